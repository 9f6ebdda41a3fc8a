@tool
extends Control
## Fireflies that rise after a win, and then hang still so that the board can rest.

const Paint := preload("../paint.gd")

const PIXELS_PER_FLY := 4200.0

var style: PuzzlePipesStyle
## From 0, when there are none, to 1.
var progress := 0.0:
	set(value):
		progress = value
		queue_redraw()


func _draw() -> void:
	if progress == 0.0:
		return
	var random := RandomNumberGenerator.new()
	random.seed = 2
	var left := pow(1.0 - progress, 2.0)
	var color := style.color_of("yellow")
	for i in int(size.x * size.y / PIXELS_PER_FLY):
		var at := Vector2(random.randf(), random.randf()) * size
		at += Vector2(sin(left * 6.0 + i) * 18.0, left * random.randf_range(60.0, 220.0))
		var side := random.randf_range(14.0, 30.0)
		var alpha := minf(progress * 4.0, 1.0)
		Paint.picture(self, style.glow, Paint.square(at, side), Color(color, alpha * 0.4))
		Paint.picture(
			self, style.glow, Paint.square(at, side * 0.28), Color(style.text_color, alpha)
		)
