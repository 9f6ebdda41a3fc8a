@tool
extends "chart.gd"
## How many puzzles fall in each band of difficulty.

## What is counted.
@export var caption := ""

var counts := PackedInt64Array():
	set(value):
		counts = value
		accessibility_name = "Puzzles in each band of difficulty: %s" % counts
		queue_redraw()


func _draw() -> void:
	draw_backdrop("Easy", caption, "Hard")
	var plot := get_plot()
	var most := 1
	for count in counts:
		most = maxi(most, count)
	for band in counts.size():
		var width := plot.size.x / counts.size()
		var height := maxf((plot.size.y - get_line_height()) * counts[band] / most, 1.0)
		var bar := Rect2(plot.position.x + band * width, plot.end.y - height, width, height)
		draw_rect(bar.grow_individual(-1.0, 0.0, -1.0, 0.0), Look.get_color(&"accent_color"))
		bar.position.y -= get_line_height()
		draw_words(str(counts[band]), bar, HORIZONTAL_ALIGNMENT_CENTER)
