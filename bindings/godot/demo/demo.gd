extends Control
## A person plays the solver. Every judgement here comes from the add-on.

const Board := preload("board.gd")

const YOU := 0
const SOLVER := 1
const HELP := (
	"Drag tiles to the table and submit, or draw.\n"
	+ "Drop a tile beside a meld to join it, or on free space to begin one.\n"
	+ "Hold Shift to take the tiles to the right too."
)

var _totals := PackedInt32Array([0, 0])
var _sorts_by_number := true
# The move that the solver is making or the hint is showing, and how far it has got.
var _move: RummiMove
var _steps_made := 0

@onready var game: RummiGame = %Game
@onready var board: Board = %Board


func _ready() -> void:
	_on_new_game_pressed()


func _process(_delta: float) -> void:
	var left := game.view().time_left
	%Clock.text = "" if is_inf(left) else "%d s" % ceili(left)
	%ClockBar.value = 0.0 if is_inf(left) else left / game.rules.turn_seconds


func _on_game_turn_started(seat: int) -> void:
	_show_game()
	%Turn.text = "Your turn" if seat == YOU else "Solver's turn"
	if seat == SOLVER:
		_begin_move(SOLVER, "The solver plays")
		%Pace.start()


func _on_game_event_occurred(event: RummiEvent) -> void:
	var who := "You" if event.seat == YOU else "The solver"
	if event.kind == &"play":
		%Message.text = "%s played %s." % [who, Rummi.format(event.played)]
	elif event.kind == &"draw":
		%Message.text = "%s %s." % [who, "drew a tile" if event.drawn > 0 else "passed"]
	elif event.kind == &"timeout":
		%Message.text = "%s ran out of time and drew %d." % [who, event.drawn]
	if event.seat == YOU:
		%Steps.text = HELP
		board.mark_on_rack([])


func _on_game_game_over(winner: int, scores: PackedInt32Array) -> void:
	for seat in scores.size():
		_totals[seat] += scores[seat]
	_show_game()
	%Turn.text = "You win" if winner == YOU else "The solver wins"
	var how := "No more tiles can be played" if game.view().ending == &"blocked" else "Game over"
	%Message.text = "%s: you score %+d, the solver %+d." % [how, scores[YOU], scores[SOLVER]]


# The solver makes one step at each beat, so that the player can follow.
func _on_pace_timeout() -> void:
	if not _move.found:
		game.draw(SOLVER)
	elif _steps_made == _move.steps.size():
		game.play(SOLVER, _move.table)
	else:
		_make_step(SOLVER)
		%Pace.start()


func _on_board_rearranged() -> void:
	_forget_move()
	_show_verdict()


func _on_submit_pressed() -> void:
	var event := game.play(YOU, board.table())
	if event.error:
		%Message.text = "Not played: %s." % event.message


func _on_draw_pressed() -> void:
	game.draw(YOU)


func _on_reset_pressed() -> void:
	_show_game()
	%Message.text = "The tiles are back as they were."


func _on_sort_pressed() -> void:
	_sorts_by_number = not _sorts_by_number
	board.sort_rack(_sort_key)


func _on_hint_pressed() -> void:
	if _move:
		_make_step(YOU)
		_show_verdict()
		if _steps_made == _move.steps.size():
			_forget_move()
		return
	_show_game()
	_begin_move(YOU, "Hint")
	board.mark_on_rack(_move.played)
	if _move.found:
		%Hint.text = "Next step"
		%Message.text = "You can play %s." % Rummi.format(_move.played)
	else:
		%Message.text = "Nothing can be played: draw a tile."
		_forget_move()


func _on_new_game_pressed() -> void:
	%Message.text = "A new game is dealt."
	%Steps.text = HELP
	board.show_position([], [])
	var dealt := game.deal(2)
	if dealt.error:
		%Message.text = dealt.message
	board.sort_rack(_sort_key)
	board.mark_on_rack([])


func _sort_key(tile: int) -> int:
	if not _sorts_by_number:
		return tile
	return 1 << 16 if tile == Rummi.JOKER else Rummi.number_of(tile) << 8 | tile


func _show_game() -> void:
	var view := game.view(YOU)
	_forget_move()
	board.show_position(view.table, view.rack)
	board.editable = view.current == YOU and not view.is_over
	for button: Button in [%Submit, %Draw, %Reset, %Hint]:
		button.disabled = not board.editable
	%YourTiles.text = str(view.rack_sizes[YOU])
	%SolverTiles.text = str(view.rack_sizes[SOLVER])
	%PoolTiles.text = str(view.pool_size)
	%YourScore.text = str(_totals[YOU])
	%SolverScore.text = str(_totals[SOLVER])


func _show_verdict() -> void:
	var view := game.view(YOU)
	var table := board.table()
	var verdict := Rummi.check_turn(view.table, view.rack, table, view.opened[YOU], game.rules)
	%Message.text = "Ready to submit." if verdict.legal else "Not yet: %s." % verdict.message
	var faulty: Array[int] = []
	for row in table.size():
		if not table[row].is_empty() and not Rummi.read_meld(table[row], game.rules).valid:
			faulty.append(row)
	board.faulty_rows = faulty


func _begin_move(seat: int, title: String) -> void:
	var view := game.view(seat)
	_move = Rummi.best_move(view.table, view.rack, view.opened[seat], game.rules, true)
	_steps_made = 0
	%Steps.text = title if _move.found else HELP
	for index in _move.steps.size():
		var words := _move.steps[index].message
		if seat == SOLVER:
			words = words.replace("your rack", "its rack")
		%Steps.text += "\n%d. %s" % [index + 1, words]


func _make_step(seat: int) -> void:
	board.make_step(_move.steps[_steps_made], seat == YOU)
	_steps_made += 1


func _forget_move() -> void:
	_move = null
	%Pace.stop()
	%Hint.text = "Hint"
