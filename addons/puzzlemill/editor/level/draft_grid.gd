@tool
extends Control
## A draft on its kind's own art. It reports the cells that are painted and picked.

signal painted(cell: Vector2i)
signal stroke_ended
signal picked(cell: Vector2i)

const DraftArt := preload("draft_art.gd")
const Keys := preload("../../boards/input/keys.gd")
const Look := preload("../look.gd")
const Overlay := preload("../lab/overlay.gd")
const NO_CELL := PuzzleGridView.NO_CELL
const ZOOM_STEP := 1.15

var art := DraftArt.new()
var overlay := Overlay.new()
## Where two solutions differ.
var differences: Array[Vector2i] = []:
	set(value):
		differences = value
		queue_redraw()

## The cell under the pointer, or the one that the arrows have reached.
var _cursor := NO_CELL:
	set(value):
		_cursor = value
		queue_redraw()
var _problem_cell := NO_CELL
var _is_painting := false


func _init() -> void:
	clip_contents = true
	art.show_behind_parent = true
	add_child(art)
	art.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	overlay.show_behind_parent = true
	add_child(overlay)
	art.moved.connect(queue_redraw)
	art.moved.connect(overlay.queue_redraw)
	mouse_exited.connect(func() -> void: _cursor = NO_CELL)


func _draw() -> void:
	for cell in differences:
		_ring(cell, Look.get_color(&"warning_color"))
	_ring(_problem_cell, Look.get_color(&"error_color"))
	_ring(_cursor, Look.get_color(&"accent_color"))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		_on_button(event as InputEventMouseButton)
	elif event is InputEventMouseMotion:
		_on_motion(event as InputEventMouseMotion)
	elif event is InputEventPanGesture:
		art.view.pan((event as InputEventPanGesture).delta * -16.0)
	elif event is InputEventMagnifyGesture:
		var pinch := event as InputEventMagnifyGesture
		art.view.zoom(pinch.factor, art.to_view(pinch.position))
	elif not _on_key(event):
		return
	accept_event()


## Shows a draft, or nothing for null.
func show_draft(draft: PuzzleDraft) -> void:
	_problem_cell = draft.get_problem_cell() if draft else NO_CELL
	art.show_draft(draft)
	overlay.lie_over(art.view, art.board)


func rect_of(cell: Vector2i) -> Rect2:
	return art.rect_of(cell)


func _ring(cell: Vector2i, color: Color) -> void:
	if art.view.has_cell(cell):
		Overlay.ring(self, rect_of(cell), color)


func _on_button(event: InputEventMouseButton) -> void:
	var at := art.to_view(event.position)
	_cursor = art.view.cell_at(at)
	if event.button_index == MOUSE_BUTTON_LEFT:
		_is_painting = event.pressed
		if not event.pressed:
			stroke_ended.emit()
		elif _cursor != NO_CELL:
			painted.emit(_cursor)
	elif event.pressed and event.button_index == MOUSE_BUTTON_RIGHT and _cursor != NO_CELL:
		picked.emit(_cursor)
	elif event.pressed and event.button_index == MOUSE_BUTTON_WHEEL_UP:
		art.view.zoom(ZOOM_STEP, at)
	elif event.pressed and event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
		art.view.zoom(1.0 / ZOOM_STEP, at)


func _on_motion(event: InputEventMouseMotion) -> void:
	var cell := art.view.cell_at(art.to_view(event.position))
	if event.button_mask & MOUSE_BUTTON_MASK_MIDDLE:
		art.view.pan(event.relative)
	elif cell != _cursor:
		var from := cell if _cursor == NO_CELL else _cursor
		_cursor = cell
		if _is_painting and cell != NO_CELL:
			_paint_line(from, cell)


## A quick pointer skips cells.
func _paint_line(from: Vector2i, to: Vector2i) -> void:
	var distance := (to - from).abs()
	var steps := maxi(maxi(distance.x, distance.y), 1)
	for step in steps:
		painted.emit(Vector2i(Vector2(from).lerp(to, (step + 1.0) / steps).round()))


func _on_key(event: InputEvent) -> bool:
	var has_cursor := art.view.has_cell(_cursor)
	for action in Keys.DIRECTIONS:
		var next := _cursor + Keys.DIRECTIONS[action] if has_cursor else Vector2i.ZERO
		if event.is_action_pressed(action, true) and art.view.has_cell(next):
			_cursor = next
			art.view.reveal(_cursor)
			return true
	if has_cursor and event.is_action_pressed(&"ui_accept"):
		painted.emit(_cursor)
		stroke_ended.emit()
		return true
	if has_cursor and event.is_action_pressed(&"ui_copy"):
		picked.emit(_cursor)
		return true
	return false
