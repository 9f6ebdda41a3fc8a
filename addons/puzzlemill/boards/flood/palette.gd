@tool
extends Control
## The colors to pick from. A color's place in the list is its slot.

const Drop := preload("drop.gd")
const Paint := preload("../paint.gd")

const NONE := -1
const PITCH := 54.0
## With less room than this for a finger, the colors take two rows.
const LEAST_PITCH := 46.0
const LABEL_SIZE := 10

var style: PuzzleFloodStyle
var colors: Array[int] = []:
	set(value):
		colors = value
		_fit()
## The colors that are still on the board.
var colors_left: Array[int] = []:
	set(value):
		colors_left = value
		queue_redraw()
var chosen := NONE:
	set(value):
		chosen = value
		queue_redraw()
var hinted := NONE:
	set(value):
		hinted = value
		queue_redraw()
## The slot with the cursor.
var cursor := NONE:
	set(value):
		cursor = value
		queue_redraw()

var _columns := 1
var _text_scale := 1.0
var _pitch := Vector2.ONE * PITCH


func _ready() -> void:
	resized.connect(_fit)


func _draw() -> void:
	for slot in colors.size():
		var color := colors[slot]
		var rect := rect_of(slot)
		var center := rect.get_center()
		var radius := minf(_pitch.x, _pitch.y) / 2.0 - 2.5
		if slot == cursor:
			Paint.panel(self, rect, 10.0, style.rim_color, style.text_color, 2)
		if color == chosen:
			draw_circle(center, radius, style.text_color, false, 2.0, true)
		var share := 1.7 if color in colors_left or color == chosen else 1.15
		Drop.draw(self, style, color, center, radius * share)
		_draw_digit(slot, center + Vector2.ONE * radius * 0.68)
		if color == hinted:
			_draw_arrow(center + Vector2.UP * radius * 0.55)


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	queue_redraw()


func rect_of(slot: int) -> Rect2:
	var row := floori(float(slot) / _columns)
	var in_row := mini(_columns, colors.size() - row * _columns)
	var left := (size.x - in_row * _pitch.x) / 2.0
	return Rect2(Vector2(left, 0.0) + Vector2(slot % _columns, row) * _pitch, _pitch)


func slot_at(point: Vector2) -> int:
	for slot in colors.size():
		if rect_of(slot).has_point(point):
			return slot
	return NONE


## The slot that a step from the cursor leads to, or NONE above and below the palette.
func slot_toward(direction: Vector2i) -> int:
	if direction.x != 0:
		return posmod(cursor + direction.x, colors.size())
	var slot := cursor + direction.y * _columns
	var has_row := slot >= 0 and slot - slot % _columns < colors.size()
	return mini(slot, colors.size() - 1) if has_row else NONE


func _fit() -> void:
	var rows := 1 if colors.size() * LEAST_PITCH <= size.x else 2
	_columns = maxi(ceili(float(colors.size()) / rows), 1)
	_pitch = Vector2(minf(size.x / _columns, PITCH), PITCH if rows == 1 else LEAST_PITCH)
	custom_minimum_size.y = rows * _pitch.y
	queue_redraw()


func _draw_digit(slot: int, center: Vector2) -> void:
	draw_circle(center, 6.5 * _text_scale, style.tray_color, true, -1.0, true)
	draw_string(
		get_theme_default_font(),
		center + Vector2(-6.0, 3.6) * _text_scale,
		str((slot + 1) % 10),
		HORIZONTAL_ALIGNMENT_CENTER,
		12.0 * _text_scale,
		roundi(LABEL_SIZE * _text_scale),
		style.text_color
	)


func _draw_arrow(tip: Vector2) -> void:
	var points := PackedVector2Array([tip, tip + Vector2(-11, -15), tip + Vector2(11, -15)])
	draw_colored_polygon(points, style.mark_color)
	points.append(tip)
	draw_polyline(points, style.tray_color, 1.5, true)
