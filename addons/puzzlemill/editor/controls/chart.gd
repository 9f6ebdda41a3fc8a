@tool
extends Control
## The base of the charts: a backdrop, and small print.

const Look := preload("../look.gd")


## The room for the data, inside a margin and above one line of print.
func get_plot() -> Rect2:
	var margin := 6.0 * Look.get_scale()
	return Rect2(Vector2.ZERO, size).grow(-margin).grow_side(SIDE_BOTTOM, -get_line_height())


func get_line_height() -> float:
	return get_theme_default_font().get_height(_get_font_size())


## Draws the backdrop, with words under the start, the middle and the end of the plot.
func draw_backdrop(start: String, middle: String, end: String) -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Look.get_ink(0.05))
	var plot := get_plot()
	var line := Rect2(plot.position.x, plot.end.y + 2.0, plot.size.x, 0.0)
	draw_words(start, line, HORIZONTAL_ALIGNMENT_LEFT)
	draw_words(middle, line, HORIZONTAL_ALIGNMENT_CENTER)
	draw_words(end, line, HORIZONTAL_ALIGNMENT_RIGHT)


func draw_words(words: String, box: Rect2, alignment: HorizontalAlignment) -> void:
	var font := get_theme_default_font()
	var at := box.position + Vector2(0.0, font.get_ascent(_get_font_size()))
	draw_string(font, at, words, alignment, box.size.x, _get_font_size(), Look.get_ink(0.75))


func _get_font_size() -> int:
	return roundi(get_theme_default_font_size() * 0.85)
