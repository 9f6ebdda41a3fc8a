@tool
extends "chart.gd"
## The difficulty of a pack's levels, in their order.

signal level_clicked(index: int)

## Negative for a level that is not rated.
var difficulties := PackedFloat64Array():
	set(value):
		difficulties = value
		queue_redraw()
## The levels to mark.
var selected := PackedInt32Array():
	set(value):
		selected = value
		queue_redraw()


func _draw() -> void:
	draw_backdrop("First", "Difficulty", "Last")
	var plot := get_plot()
	var unit := Look.get_scale()
	var accent := Look.get_color(&"accent_color")
	for share: float in [0.0, 0.5, 1.0]:
		var y := plot.position.y + plot.size.y * share
		draw_line(Vector2(plot.position.x, y), Vector2(plot.end.x, y), Look.get_ink(0.12))
	var points := PackedVector2Array()
	for index in difficulties.size():
		if difficulties[index] >= 0.0:
			points.append(get_point(index))
	if points.size() > 1:
		draw_polyline(points, accent, unit, true)
	if points.size() * 8.0 * unit < plot.size.x:
		for point in points:
			draw_circle(point, 2.5 * unit, accent, true, -1.0, true)
	for index in selected:
		if index < difficulties.size():
			draw_circle(get_point(index), 5.0 * unit, Look.get_ink(), false, unit, true)


func _gui_input(event: InputEvent) -> void:
	var mouse := event as InputEventMouse
	var button := event as InputEventMouseButton
	var is_click := button and button.pressed and button.button_index == MOUSE_BUTTON_LEFT
	var is_drag := mouse and not button and mouse.button_mask & MOUSE_BUTTON_MASK_LEFT
	if (is_click or is_drag) and not difficulties.is_empty():
		var share := (mouse.position.x - get_plot().position.x) / get_plot().size.x
		level_clicked.emit(clampi(floori(share * difficulties.size()), 0, difficulties.size() - 1))


func get_point(index: int) -> Vector2:
	var share := Vector2((index + 0.5) / difficulties.size(), 1.0 - maxf(difficulties[index], 0.0))
	return get_plot().position + get_plot().size * share


func show_pack(pack: PuzzlePack) -> void:
	var values := PackedFloat64Array()
	for index in pack.get_level_count():
		values.append(pack.get_difficulty(index))
	difficulties = values
