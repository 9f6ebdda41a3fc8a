@tool
extends PuzzleGridLayer
## Draws a state of the warehouse, with the last move part of the way done.

var style: PuzzleSokobanStyle
## The way that a hint points, or zero.
var arrow := Vector2i.ZERO:
	set(value):
		arrow = value
		queue_redraw()

var _tiles: Array = []
var _boxes: Array = []
var _keeper := Vector2i.ZERO
## The cell that each piece on the move came from, by the cell that it is in now.
var _came_from: Dictionary[Vector2i, Vector2i] = {}
var _looks_left := false
var _tween: Tween
var _progress := 1.0:
	set(value):
		_progress = value
		queue_redraw()


func _draw() -> void:
	if _tiles.is_empty():
		return
	var cells := view.get_visible_cells()
	for y in range(cells.position.y, cells.end.y):
		for x in range(cells.position.x, cells.end.x):
			_draw_tile(Vector2i(x, y))
	for box: Vector2i in _boxes:
		draw_texture_rect(style.box_home if _is(box, "goal") else style.box, _rect_of(box), false)
	var rect := _rect_of(_keeper)
	rect.position.y -= sin(_progress * PI) * rect.size.y * 0.08
	rect.size.x *= -1.0 if _looks_left else 1.0
	draw_texture_rect(style.keeper, rect, false)
	if arrow != Vector2i.ZERO:
		_enter(_keeper + arrow, Vector2(arrow).angle())
		_stamp(style.arrow)


## Shows [param state], sliding there from before [param events].
func show_state(state: Dictionary, events: Array[Dictionary] = [], seconds := 0.0) -> void:
	_tiles = state.get("tiles", [])
	_boxes = state.get("boxes", [])
	_keeper = state.get("keeper", Vector2i.ZERO)
	var first_row: Array = _tiles[0] if _tiles else []
	view.show_grid(Vector2i(first_row.size(), _tiles.size()))
	view.reveal(_keeper, seconds)
	_came_from.clear()
	for event in events:
		_came_from[event["to"]] = event["from"]
	var step: Vector2i = _keeper - _came_from.get(_keeper, _keeper)
	_looks_left = step.x < 0 or (_looks_left and step.x == 0)
	if _tween:
		_tween.kill()
	_progress = 0.0 if seconds > 0.0 else 1.0
	if seconds > 0.0:
		_tween = create_tween()
		_tween.tween_property(self, ^"_progress", 1.0, seconds)


func get_keeper() -> Vector2i:
	return _keeper


func _is(cell: Vector2i, tile: String) -> bool:
	return view.has_cell(cell) and _tiles[cell.y][cell.x] == tile


func _rect_of(piece: Vector2i) -> Rect2:
	var from: Vector2i = _came_from.get(piece, piece)
	var rect := view.rect_of(from)
	rect.position = rect.position.lerp(view.rect_of(piece).position, _progress)
	return rect


func _draw_tile(cell: Vector2i) -> void:
	var rect := view.rect_of(cell)
	if _is(cell, "wall"):
		draw_texture_rect(style.wall, rect, false)
	elif not _is(cell, "outside"):
		draw_rect(rect, style.floor_colors[(cell.x + cell.y) % style.floor_colors.size()])
		if _is(cell, "goal"):
			draw_texture_rect(style.goal, rect, false)
	if _is(cell + Vector2i.UP, "wall") and not _is(cell, "wall"):
		draw_rect(Rect2(rect.position, rect.size * Vector2(1.0, 0.14)), Color(0.0, 0.0, 0.0, 0.2))
