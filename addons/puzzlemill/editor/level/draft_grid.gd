@tool
extends PuzzleGridView
## Draws a draft's marks, whatever its kind, and reports the cells that are painted and picked.

signal painted(cell: Vector2i)
signal stroke_ended
signal picked(cell: Vector2i)

const Look := preload("../look.gd")
## The directions of the bits in a mark's `sides` and `walls`.
const SIDES: Array[Vector2] = [Vector2.RIGHT, Vector2.UP, Vector2.LEFT, Vector2.DOWN]
const ARROWS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
}
const ZOOM_STEP := 1.15

## Where two solutions differ.
var differences: Array[Vector2i] = []:
	set(value):
		differences = value
		queue_redraw()

var _marks := []
var _problem_cell := NO_CELL
var _is_painting := false


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	mouse_filter = MOUSE_FILTER_STOP
	readable_cell_size *= Look.get_scale()
	min_cell_size *= Look.get_scale()
	max_cell_size *= Look.get_scale()
	moved.connect(queue_redraw)


func _draw() -> void:
	cursor_color = Look.get_color(&"accent_color")
	var seen := get_visible_cells()
	for layer: Callable in [_draw_cell, _draw_walls]:
		for y in range(seen.position.y, seen.end.y):
			var row: Array = _marks[y]
			for x in range(seen.position.x, mini(seen.end.x, row.size())):
				layer.call(rect_of(Vector2i(x, y)), row[x])
	for cell in differences:
		_ring(cell, Look.get_color(&"warning_color"))
	_ring(_problem_cell, Look.get_color(&"error_color"))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		_on_button(event as InputEventMouseButton)
	elif event is InputEventMouseMotion:
		_on_motion(event as InputEventMouseMotion)
	elif event is InputEventPanGesture:
		pan((event as InputEventPanGesture).delta * -16.0)
	elif event is InputEventMagnifyGesture:
		var pinch := event as InputEventMagnifyGesture
		zoom(pinch.factor, pinch.position)
	elif not _on_key(event):
		return
	accept_event()


## Shows a draft, or nothing for null.
func show_draft(draft: PuzzleDraft) -> void:
	_marks = draft.get_marks() if draft else []
	_problem_cell = draft.get_problem_cell() if draft else NO_CELL
	show_grid(draft.get_size() if draft else Vector2i.ZERO)
	queue_redraw()


func _draw_cell(rect: Rect2, mark: Dictionary) -> void:
	var ink := Look.get_ink().lerp(Color.GRAY, 0.3)
	var fill := Color.from_string(str(mark.color), Look.get_ink(0.07))
	if mark.color:
		ink = Color.BLACK if fill.get_luminance() > 0.5 else Color.WHITE
	draw_rect(rect.grow(-1.0), fill)
	var sides: int = mark.sides
	var thickness := rect.size.x * 0.14
	for bit in SIDES.size():
		if sides & (1 << bit):
			var middle := rect.get_center()
			var end := middle + SIDES[bit] * rect.size / 2.0
			draw_line(middle - SIDES[bit] * thickness / 2.0, end, ink, thickness)
	if sides and sides == nearest_po2(sides):
		draw_circle(rect.get_center(), thickness, ink, true, -1.0, true)
	if mark.text:
		# Among lines the words move to a corner, where they can be read.
		var room := Rect2(rect.position, rect.size * 0.45) if sides else rect
		_draw_words(str(mark.text), room.grow(-1.0), ink, 0.9 if sides else 0.4)


func _draw_words(words: String, room: Rect2, ink: Color, share: float) -> void:
	var font := get_theme_default_font()
	var font_size := maxi(roundi(room.size.y * share), 1)
	var width := font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	font_size = clampi(floori(font_size * room.size.x * 0.8 / maxf(width, 1.0)), 1, font_size)
	var baseline := (room.size.y + font.get_ascent(font_size) - font.get_descent(font_size)) / 2.0
	var at := room.position + Vector2(0.0, baseline)
	draw_string(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, room.size.x, font_size, ink)


func _draw_walls(rect: Rect2, mark: Dictionary) -> void:
	var walls: int = mark.walls
	for bit in SIDES.size():
		if walls & (1 << bit):
			var middle := rect.get_center() + SIDES[bit] * rect.size / 2.0
			var half := SIDES[bit].orthogonal() * rect.size / 2.0
			draw_line(middle - half, middle + half, cursor_color, rect.size.x * 0.1)


func _ring(cell: Vector2i, color: Color) -> void:
	if has_cell(cell):
		var width := 3.0 * Look.get_scale()
		var ring := rect_of(cell).grow(-width * 1.5)
		# The dark edge shows the ring on a cell of any color.
		draw_rect(ring, Color(0.0, 0.0, 0.0, 0.8), false, width * 2.0)
		draw_rect(ring, color, false, width)


func _on_button(event: InputEventMouseButton) -> void:
	var cell := cell_at(event.position)
	if event.button_index == MOUSE_BUTTON_LEFT:
		_is_painting = event.pressed
		if not event.pressed:
			stroke_ended.emit()
		elif cell != NO_CELL:
			cursor = cell
			painted.emit(cell)
	elif event.pressed and event.button_index == MOUSE_BUTTON_RIGHT and cell != NO_CELL:
		cursor = cell
		picked.emit(cell)
	elif event.pressed and event.button_index == MOUSE_BUTTON_WHEEL_UP:
		zoom(ZOOM_STEP, event.position)
	elif event.pressed and event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
		zoom(1.0 / ZOOM_STEP, event.position)


func _on_motion(event: InputEventMouseMotion) -> void:
	var cell := cell_at(event.position)
	if event.button_mask & MOUSE_BUTTON_MASK_MIDDLE:
		pan(event.relative)
	elif _is_painting and cell != NO_CELL and cell != cursor:
		cursor = cell
		painted.emit(cell)


func _on_key(event: InputEvent) -> bool:
	for action in ARROWS:
		var next := cursor + ARROWS[action] if has_cell(cursor) else Vector2i.ZERO
		if event.is_action_pressed(action, true) and has_cell(next):
			cursor = next
			reveal(cursor)
			return true
	if has_cell(cursor) and event.is_action_pressed(&"ui_accept"):
		painted.emit(cursor)
		stroke_ended.emit()
		return true
	if has_cell(cursor) and event.is_action_pressed(&"ui_copy"):
		picked.emit(cursor)
		return true
	return false
