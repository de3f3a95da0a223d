class_name RummiRules
extends Resource
## The settings of a rule sheet. A new one has the standard rules.

@export_group("Box")
## Tiles run from 1 to this.
@export var numbers: int = RummiNative.STANDARD_NUMBERS
## How many colours there are, from the start of [enum Rummi.TileColor].
@export var colors: int = RummiNative.STANDARD_COLORS
## Copies of each numbered tile.
@export var copies: int = RummiNative.STANDARD_COPIES
## Jokers in the box.
@export var jokers: int = RummiNative.STANDARD_JOKERS
## The most players.
@export var max_players: int = RummiNative.STANDARD_MAX_PLAYERS
## Tiles dealt to each player.
@export var rack_size: int = RummiNative.STANDARD_RACK_SIZE

@export_group("Play")
## The shortest meld.
@export var min_meld: int = RummiNative.STANDARD_MIN_MELD
## The least value of a player's first play.
@export var opening_points: int = RummiNative.STANDARD_OPENING_POINTS
## If not, the opener may play once more on the same clock.
@export var opening_ends_turn: bool = RummiNative.STANDARD_OPENING_ENDS_TURN != 0
## If so, a run must be laid rising or falling, each joker in the place it fills.
@export var strict_order: bool = RummiNative.STANDARD_STRICT_ORDER != 0
## The time for a turn, or 0 for no clock.
@export var turn_seconds: float = RummiNative.STANDARD_TURN_MILLIS / 1000.0

@export_group("Penalties")
## What a joker left on a rack costs.
@export var joker_penalty: int = RummiNative.STANDARD_JOKER_PENALTY
## Tiles drawn when time runs out.
@export var timeout_draw: int = RummiNative.STANDARD_TIMEOUT_DRAW
## Tiles drawn on giving up a rearrangement.
@export var failed_turn_draw: int = RummiNative.STANDARD_FAILED_TURN_DRAW


## The English rule sheet.
static func classic() -> RummiRules:
	return _of(RummiNative.rules_classic())


## The box of 160 tiles, for up to six players.
static func xp() -> RummiRules:
	return _of(RummiNative.rules_xp())


## Fails if the settings make no game, and names the one at fault. Whatever takes rules does this.
func check() -> RummiAnswer:
	return RummiAnswer.new(RummiNative.rules_check(self))


static func _of(answer: Dictionary) -> RummiRules:
	var rules := RummiRules.new()
	for setting: String in answer.rules:
		rules.set(setting, answer.rules[setting])
	return rules
