class_name RummiGame
extends Node
## The referee of one game of Rummikub.
##
## Start with [method deal], [method arrange] or [method load_bytes]. Seats count from 0, and tiles
## are as in [Rummi]. A refused action has an [member RummiAnswer.error] and changes nothing.
## [br][br]
## In the scene tree, the node applies timeouts itself, and its clock stops while it is paused.
## Outside the tree, call [method tick].
## [br][br]
## A signal's handler may act on the game. Signals still arrive one after another, in order.

## [param seat] is to act: at the start, after each turn, and when an opener may play once more.
signal turn_started(seat: int)
## Something happened, of any [member RummiEvent.kind]. It comes before the other signals.
signal event_occurred(event: RummiEvent)
## A player's time ran out, and they drew the penalty.
signal timed_out(event: RummiEvent)
## The game has ended. [method view] tells how.
signal game_over(winner: int, scores: PackedInt32Array)

const _NO_GAME := {"error": &"no_game", "message": "no game has been dealt or loaded"}
const _SEED_BYTES := 32

# Wall time at the start plus steady time since: it survives a restart and a change of the date.
static var _epoch := roundi(Time.get_unix_time_from_system() * 1000.0) - Time.get_ticks_msec()

## The rules for the next game, or null for the standard ones. [method load_bytes] sets them.
@export var rules: RummiRules

## Returns the time in milliseconds, as an [int]. If unset, it is the time since 1970.
var clock: Callable

var _snapshot: PackedByteArray
var _paused_with_node := false
var _pending_signals: Array[Callable] = []


func _notification(what: int) -> void:
	# Unlike _process(), a notification also reaches this class when a subclass has its own.
	match what:
		NOTIFICATION_READY:
			set_process(true)
		NOTIFICATION_PROCESS:
			tick()
		NOTIFICATION_ENTER_TREE, NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED:
			_follow_node_pause()


## Shuffles and deals. With no [param game_seed], it comes from the system, and no player can guess
## it. An [int] or 32 bytes deal the same game in every language and release. If [param first] is
## -1, the seed picks who starts.
func deal(players: int, game_seed: Variant = null, first := -1) -> RummiAnswer:
	return _start(RummiNative.game_deal(rules, _or_random(game_seed), _now(), players, first))


## Starts from a position. [param racks] and [param opened] have an item for each seat.
## [param pool] is in drawing order; null is the rest of the box, shuffled.
func arrange(
	table: Variant,
	racks: Array,
	opened: Array,
	current := 0,
	pool: Variant = null,
	game_seed: Variant = null
) -> RummiAnswer:
	var chance: Variant = _or_random(game_seed)
	return _start(
		RummiNative.game_arrange(rules, chance, _now(), table, racks, opened, current, pool)
	)


## The whole game, seed and pool included, so keep it from the players. Empty if there is no game.
## A running clock keeps running while the game is saved: [method pause] first where it should not.
func save_bytes() -> PackedByteArray:
	return _snapshot.duplicate()


## Continues a game from [method save_bytes], or from a snapshot made in Python or C. If its clock
## was paused, it stays so until [method resume].
func load_bytes(saved: PackedByteArray) -> RummiAnswer:
	var answer: Dictionary = RummiNative.game_rules(saved)
	if answer.has("error"):
		return RummiAnswer.new(answer)
	rules = RummiRules._of(answer)
	return _start({"snapshot": saved.duplicate()})


## What [param seat] may know now. -1 is a spectator.
func view(seat := -1) -> RummiView:
	return RummiView.new(_ask(RummiNative.game_view, [seat]))


## Lays [param after] as the new table. For this and the other actions, [param expect] is the
## [member RummiView.revision] that the action is meant for, so that a late one is refused, or -1.
func play(seat: int, after: Variant, expect := -1) -> RummiEvent:
	return _act(RummiNative.game_play, [seat, expect, after])


## Draws a tile and ends the turn.
func draw(seat: int, expect := -1) -> RummiEvent:
	return _act(RummiNative.game_draw, [seat, expect])


## Gives up a rearrangement, and draws the penalty. [param restored] is for a table of real tiles:
## the table as far as the player could put it back. Never offer it to a remote player.
func give_up(seat: int, expect := -1, restored: Variant = null) -> RummiEvent:
	return _act(RummiNative.game_give_up, [seat, expect, restored])


## Leaves the game, on any player's turn.
func resign(seat: int, expect := -1) -> RummiEvent:
	return _act(RummiNative.game_resign, [seat, expect])


## Applies one timeout, if one is due. [param restored] is as for [method give_up].
func tick(restored: Variant = null) -> RummiEvent:
	return _act(RummiNative.game_tick, [restored])


## Stops the clock until [method resume]. Players may still act.
func pause() -> RummiEvent:
	_paused_with_node = false
	return _act(RummiNative.game_pause)


## Starts the clock again.
func resume() -> RummiEvent:
	_paused_with_node = false
	return _act(RummiNative.game_resume)


func _now() -> Variant:
	if clock.is_null():
		return _epoch + Time.get_ticks_msec()
	# With its object freed, a clock must fail the call: another clock's time could end the turn.
	return clock.call() if clock.is_valid() else null


func _or_random(game_seed: Variant) -> Variant:
	return Crypto.new().generate_random_bytes(_SEED_BYTES) if game_seed == null else game_seed


func _ask(method: Callable, arguments: Array) -> Dictionary:
	return _NO_GAME if _snapshot.is_empty() else method.callv([_snapshot, _now()] + arguments)


func _start(answer: Dictionary) -> RummiAnswer:
	if answer.has("snapshot"):
		_snapshot = answer.snapshot
		_paused_with_node = false
		_announce([_next_signal()])
		_follow_node_pause()
	return RummiAnswer.new(answer)


func _act(method: Callable, arguments: Array = []) -> RummiEvent:
	var answer := _ask(method, arguments)
	var event := RummiEvent.new(answer)
	if not answer.has("snapshot"):
		return event
	var was_current := view().current
	_snapshot = answer.snapshot
	var signals: Array[Callable] = [event_occurred.emit.bind(event)]
	if event.kind == &"timeout":
		signals.append(timed_out.emit.bind(event))
	if view().is_over or (event.seat == was_current and event.kind not in [&"pause", &"resume"]):
		signals.append(_next_signal())
	_announce(signals)
	return event


func _next_signal() -> Callable:
	var seen := view()
	if seen.is_over:
		return game_over.emit.bind(seen.winner, seen.scores)
	return turn_started.emit.bind(seen.current)


# A queue, as two bots that answer turn_started would otherwise nest calls for the whole game.
func _announce(signals: Array[Callable]) -> void:
	var is_nested := not _pending_signals.is_empty()
	_pending_signals.append_array(signals)
	if is_nested:
		return
	while not _pending_signals.is_empty():
		_pending_signals[0].call()
		_pending_signals.pop_front()


func _follow_node_pause() -> void:
	if not is_inside_tree():
		return
	if can_process():
		if _paused_with_node:
			resume()
	elif not _paused_with_node:
		_paused_with_node = pause().kind == &"pause"
