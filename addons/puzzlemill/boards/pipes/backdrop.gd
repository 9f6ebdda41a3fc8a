@tool
extends Control
## The night: a sky with stars and a moon, and two rows of ferns.

const Paint := preload("../paint.gd")

const PIXELS_PER_STAR := 2600.0
const FERN_PITCH := 64.0

var style: PuzzlePipesStyle:
	set(value):
		style = value
		queue_redraw()


func _draw() -> void:
	if not style:
		return
	var corners := PackedVector2Array([Vector2.ZERO, Vector2(size.x, 0), size, Vector2(0, size.y)])
	var sky := style.sky_color
	draw_polygon(corners, PackedColorArray([sky, sky, style.horizon_color, style.horizon_color]))
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for i in int(size.x * size.y / PIXELS_PER_STAR):
		var at := Vector2(random.randf(), random.randf() * random.randf()) * size
		var star := Paint.square(at, random.randf_range(2.5, 6.0))
		Paint.picture(self, style.glow, star, Color(style.text_color, random.randf_range(0.3, 0.9)))
	if size.x > size.y * 1.6:
		var moon := Vector2(size.x * 0.89, size.y * 0.24)
		Paint.picture(self, style.glow, Paint.square(moon, 240.0), Color(style.text_color, 0.16))
		Paint.picture(self, style.petal_of("white"), Paint.square(moon, 60.0), style.text_color)
	for depth: float in [0.55, 0.15]:
		var color := style.ink_color.lerp(style.horizon_color, depth)
		for i in ceili(size.x / FERN_PITCH) + 1:
			var side := random.randf_range(0.7, 1.2) * (70.0 + 170.0 * depth)
			var at := Vector2((i + random.randf() - 0.5) * FERN_PITCH, size.y - side * 0.48)
			Paint.picture(self, style.fern, Paint.square(at, side), color)
