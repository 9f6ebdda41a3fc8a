@tool
extends Control
## Three stars in a row, of which some are earned.

const MOST := 3
const GOLD := Color("ffc83d")

var count := 0:
	set(value):
		count = value
		accessibility_name = tr_n("%d star", "%d stars", count) % count
		queue_redraw()


func _draw() -> void:
	var step := size.x / MOST
	var faint := Color(get_theme_color(&"font_color", &"Label"), 0.22)
	for star in MOST:
		var points := PackedVector2Array()
		for corner in 10:
			var reach := step * (0.22 if corner % 2 else 0.46)
			var middle := Vector2((star + 0.5) * step, size.y * 0.54)
			points.append(middle + Vector2.UP.rotated(corner * TAU / 10.0) * reach)
		draw_colored_polygon(points, GOLD if star < count else faint)
		if star < count:
			draw_polyline(points + points.slice(0, 1), GOLD.darkened(0.3), 1.0, true)
