extends Control
## The table and the rack, whose tiles the mouse can drag. It knows no rule.

## The player has dropped tiles somewhere.
signal rearranged

const Piece := preload("piece.gd")

const _RACK := -1
const _RACK_HEIGHT := 166.0
const _MARGIN := 16.0
const _TILE_GAP := 2.0
const _MELD_GAP := Vector2(34, 18)

## Whether tiles can be put on the table or taken from it. The rack can always be ordered.
var editable := false
## Rows to underline as wrong.
var faulty_rows: Array[int] = []:
	set(value):
		faulty_rows = value
		queue_redraw()
## Arrays of pieces. A row that is emptied stays, as the steps of a move expect.
var rows: Array[Array] = []
var rack: Array = []

var _held: Array = []
var _grip: Vector2


func _ready() -> void:
	resized.connect(_lay_out)


func _draw() -> void:
	_draw_panel(_table_area(), Color("1f5c45"))
	_draw_panel(_rack_area(), Color("6b4526"))
	for row in faulty_rows:
		var area := _area_of(rows[row])
		var below := area.end.y + 7
		draw_dashed_line(
			Vector2(area.position.x, below), Vector2(area.end.x, below), Color.WHITE, 3, 7
		)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		if event.pressed:
			_lift(event.position, event.shift_pressed)
		elif not _held.is_empty():
			_drop(event.position)
	elif event is InputEventMouseMotion:
		for piece: Piece in _held:
			piece.position = piece.home.position + event.position - _grip


## The tiles on the table, row by row.
func table() -> Array:
	return rows.map(_tiles_of)


## Shows a position. Pieces that are already on the screen glide to their places, and those on the
## rack keep the player's order.
func show_position(new_table: Array[PackedByteArray], new_rack: PackedByteArray) -> void:
	_let_go()
	faulty_rows = []
	var spare := get_children()
	var wanted := Array(new_rack)
	var kept := []
	for piece: Piece in rack:
		if piece.tile in wanted:
			wanted.erase(piece.tile)
			spare.erase(piece)
			kept.append(piece)
	# A meld that stands unchanged keeps its own pieces, not those of their twins.
	var old_rows := rows.duplicate()
	rows = []
	for meld in new_table:
		var same := old_rows.map(_tiles_of).find(meld)
		rows.append(old_rows.pop_at(same) if same >= 0 else [])
		for piece: Piece in rows[-1]:
			spare.erase(piece)
	for row in rows.size():
		if rows[row].is_empty():
			rows[row] = _pieces_for(Array(new_table[row]), spare)
	rack = kept + _pieces_for(wanted, spare)
	for piece: Piece in spare:
		remove_child(piece)
		piece.queue_free()
	_lay_out()


## Makes one step of a move: the player's, or else an opponent's, whose rack is off the screen.
func make_step(step: RummiStep, is_own: bool) -> void:
	var pieces: Array
	if step.source.x != _RACK:
		pieces = rows[step.source.x].slice(step.source.y, step.source.y + step.tiles.size())
	else:
		pieces = _pieces_for(Array(step.tiles), rack.duplicate() if is_own else [])
	if is_own:
		_let_go()
	_move(pieces, step.target)


## Frames one piece of the rack for each of these tiles, and no other piece.
func mark_on_rack(tiles: PackedByteArray) -> void:
	for piece: Piece in get_children():
		piece.marked = false
	for piece: Piece in _pieces_for(Array(tiles), rack.duplicate()):
		piece.marked = true


## Orders the rack by a number that [param key] gives for each tile.
func sort_rack(key: Callable) -> void:
	rack.sort_custom(func(a: Piece, b: Piece) -> bool: return key.call(a.tile) < key.call(b.tile))
	_lay_out()


func _tiles_of(pieces: Array) -> PackedByteArray:
	return PackedByteArray(pieces.map(func(piece: Piece) -> int: return piece.tile))


# Takes a piece for each tile out of `spare`, or else makes one that comes in from above.
func _pieces_for(tiles: Array, spare: Array) -> Array:
	var pieces := []
	for tile: int in tiles:
		var found := _tiles_of(spare).find(tile)
		if found >= 0:
			pieces.append(spare.pop_at(found))
			continue
		var piece := Piece.new(tile)
		piece.position = Vector2(size.x / 2, -2 * Piece.SIZE.y)
		piece.marked = true
		add_child(piece)
		pieces.append(piece)
	return pieces


func _lift(at: Vector2, with_those_after: bool) -> void:
	_let_go()
	for line: Array in [rack] + (rows if editable else []):
		for index in line.size():
			if line[index].home.has_point(at):
				_held = line.slice(index, line.size() if with_those_after else index + 1)
	for piece: Piece in _held:
		piece.held = true
	_grip = at


func _let_go() -> void:
	for piece: Piece in _held:
		piece.held = false
	_held = []


func _drop(at: Vector2) -> void:
	var pieces := _held
	_let_go()
	var to_rack := _rack_area().has_point(at)
	if at.distance_to(_grip) < 4 or not (to_rack or editable and _table_area().has_point(at)):
		return
	var stays_on_rack: bool = to_rack and pieces[0] in rack
	var row := _RACK if to_rack else _row_at(at)
	var line: Array = rack if to_rack else rows[row] if row < rows.size() else []
	var ahead := line.filter(
		func(piece: Piece) -> bool: return piece not in pieces and _comes_before(piece, at, to_rack)
	)
	_move(pieces, Vector2i(row, ahead.size()))
	if not stays_on_rack:
		rearranged.emit()


func _comes_before(piece: Piece, at: Vector2, wraps: bool) -> bool:
	if wraps and absf(at.y - piece.home.get_center().y) > piece.home.size.y * 0.6:
		return piece.home.get_center().y < at.y
	return piece.home.get_center().x < at.x


# The row that is nearest within a tile's reach, or else a new one.
func _row_at(at: Vector2) -> int:
	var nearest := rows.size()
	var least := Piece.SIZE.x
	for row in rows.size():
		if rows[row].is_empty():
			continue
		var area := _area_of(rows[row])
		var distance := ((at - at.clamp(area.position, area.end)) * Vector2(1, 4)).length()
		if distance < least:
			nearest = row
			least = distance
	return nearest


func _move(pieces: Array, to: Vector2i) -> void:
	for line: Array in [rack] + rows:
		for piece: Piece in pieces:
			line.erase(piece)
	while rows.size() <= to.x:
		rows.append([])
	for offset in pieces.size():
		(rack if to.x == _RACK else rows[to.x]).insert(to.y + offset, pieces[offset])
	_lay_out()


func _lay_out() -> void:
	queue_redraw()
	# The table keeps a strip free, so that there is always room to begin a meld.
	_fit(rows, _table_area().grow(-_MARGIN).grow_side(SIDE_BOTTOM, -Piece.SIZE.y / 2), _MELD_GAP)
	var singles := rack.map(func(piece: Piece) -> Array: return [piece])
	_fit(singles, _rack_area().grow(-_MARGIN * 0.75), Vector2(3, 8))


func _fit(lines: Array, area: Rect2, gap: Vector2) -> void:
	var zoom := 1.0
	while not _flow(lines, area, gap, zoom) and zoom > 0.3:
		zoom *= 0.95


# Sets the lines of pieces like words on a page, and tells whether they fit.
func _flow(lines: Array, area: Rect2, gap: Vector2, zoom: float) -> bool:
	var tile_size := Piece.SIZE * zoom
	var pitch := tile_size.x + _TILE_GAP
	var pen := area.position
	var fits := true
	for line: Array in lines:
		if line.is_empty():
			continue
		if pen.x > area.position.x and pen.x + line.size() * pitch > area.end.x:
			pen = Vector2(area.position.x, pen.y + tile_size.y + gap.y * zoom)
		for piece: Piece in line:
			piece.home = Rect2(pen, tile_size)
			fits = fits and area.encloses(piece.home)
			pen.x += pitch
		pen.x += gap.x * zoom
	return fits


func _area_of(row: Array) -> Rect2:
	return row[0].home.merge(row[-1].home)


func _table_area() -> Rect2:
	return Rect2(0, 0, size.x, size.y - _RACK_HEIGHT - 10)


func _rack_area() -> Rect2:
	return Rect2(0, size.y - _RACK_HEIGHT, size.x, _RACK_HEIGHT)


func _draw_panel(area: Rect2, color: Color) -> void:
	var panel := StyleBoxFlat.new()
	panel.bg_color = color
	panel.set_corner_radius_all(12)
	draw_style_box(panel, area)
