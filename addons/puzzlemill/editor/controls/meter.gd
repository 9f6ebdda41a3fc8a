@tool
extends Control
## A named number from 0 to 1, above a thin bar.

const Look := preload("../look.gd")

## What is measured.
@export var caption := ""

## Negative while it is not known.
var value := -1.0:
	set(new_value):
		value = new_value
		accessibility_name = "%s %s" % [caption, _get_figure()]
		queue_redraw()


func _get_minimum_size() -> Vector2:
	var font := get_theme_default_font()
	var words := font.get_string_size(
		caption + "  0.00", HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size()
	)
	return words + Vector2(0.0, 7.0 * Look.get_scale())


func _draw() -> void:
	var font := get_theme_default_font()
	var at := Vector2(0.0, font.get_ascent(_font_size()))
	draw_string(font, at, caption, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size(), Look.get_ink(0.7))
	draw_string(
		font, at, _get_figure(), HORIZONTAL_ALIGNMENT_RIGHT, size.x, _font_size(), Look.get_ink()
	)
	var bar := Rect2(0.0, font.get_height(_font_size()), size.x, 3.0 * Look.get_scale())
	draw_rect(bar, Look.get_ink(0.15))
	bar.size.x *= clampf(value, 0.0, 1.0)
	draw_rect(bar, Look.get_color(&"accent_color"))


func _get_figure() -> String:
	return "%.2f" % value if value >= 0.0 else "–"


func _font_size() -> int:
	return roundi(get_theme_default_font_size() * 0.9)
