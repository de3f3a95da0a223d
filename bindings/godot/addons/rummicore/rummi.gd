class_name Rummi
extends Object
## Rummikub tiles, checks and the solver. For a whole game, see [RummiGame].
##
## A tile is an [int], a rack or meld is a [PackedByteArray] of tiles, and a table is an [Array] of
## those. Sorted, tiles go by colour and then number, with jokers last. In place of any of them you
## may pass notation, such as [code]"r4 r5 J | k7 b7 o7"[/code], or plain arrays.
## [br][br]
## Where [code]rules[/code] is null, the standard rules apply. Any thread may call these functions.

## A box has the first [member RummiRules.colors] of these.
enum TileColor { BLACK, BLUE, ORANGE, RED, GREEN, MAGENTA, WHITE, CYAN }

## What a best move is best at.
enum Goal {
	TILES,  ## Playing the most tiles.
	COST,  ## Shedding the largest rack cost.
}

## The joker, which has neither colour nor number.
const JOKER := 255

const _PER_COLOR := 32


## The tile of this colour and number, or 0, which no function takes for a tile.
static func tile(color: TileColor, number: int) -> int:
	var packed := color * _PER_COLOR + number
	return packed if number > 0 and number < _PER_COLOR and packed != JOKER else 0


## The colour of a tile other than the joker.
static func color_of(numbered_tile: int) -> TileColor:
	@warning_ignore("integer_division")
	return (numbered_tile / _PER_COLOR) as TileColor


## The number of a tile other than the joker.
static func number_of(numbered_tile: int) -> int:
	return numbered_tile % _PER_COLOR


## Reads notation as people type it, such as [code]"red 4-6, kbo7"[/code].
static func parse(text: String) -> RummiTable:
	return RummiTable.new(RummiNative.table_parse(text))


## Writes a tile, a rack, a meld or a table in the notation. Anything else gives "" and an error in
## the log.
static func format(tiles: Variant) -> String:
	var list: Variant = [tiles] if tiles is int else tiles
	var is_flat: bool = list is Array and not list.is_empty() and list[0] is int
	if is_flat or list is PackedByteArray or list is PackedInt32Array or list is PackedInt64Array:
		list = [list]
	var answer: Dictionary = RummiNative.table_format(list)
	if answer.has("error"):
		push_error(answer.message)
	return answer.get("text", "")


## Tells whether tiles are a run or a group, and what they are worth.
static func read_meld(meld: Variant, rules: RummiRules = null) -> RummiReading:
	return RummiReading.new(RummiNative.meld_read(rules, meld))


## Judges a play from the table [param before] it, the player's [param rack], the table
## [param after] it, and whether the player has [param opened] in an earlier play.
static func check_turn(
	before: Variant, rack: Variant, after: Variant, opened: bool, rules: RummiRules = null
) -> RummiVerdict:
	return RummiVerdict.new(RummiNative.turn_check(rules, before, rack, after, opened))


## Finds the best legal play. With [param keep_table] it is, of the best, one that leaves the most
## old melds whole, which suits a hint. [param max_nodes] is the search's budget, or 0 for the
## library's own.
static func best_move(
	table: Variant,
	rack: Variant,
	opened: bool,
	rules: RummiRules = null,
	keep_table := false,
	goal := Goal.TILES,
	max_nodes := 0
) -> RummiMove:
	return RummiMove.new(
		RummiNative.move_find(rules, table, rack, opened, goal, keep_table, max_nodes)
	)
