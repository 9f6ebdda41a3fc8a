@tool
extends Control
## The night: a sky with stars, haze and a moon, two rows of plants, and what drifts in the air.

const Paint := preload("../paint.gd")

const PIXELS_PER_STAR := 2600.0
const PIXELS_PER_DRIFT := 3400.0
const HAZE_PITCH := 70.0
const PLANT_PITCH := 64.0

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
	if style.backdrop_texture:
		Paint.backdrop(self, style)
		return
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for i in int(size.x * size.y * style.star_density / PIXELS_PER_STAR):
		var at := Vector2(random.randf(), random.randf() * random.randf()) * size
		var star := Paint.square(at, random.randf_range(2.5, 6.0))
		Paint.picture(self, style.glow, star, Color(style.text_color, random.randf_range(0.3, 0.9)))
	if style.glow and style.haze_color.a > 0.0:
		_draw_haze()
	if size.x > size.y * 1.6:
		var moon := Vector2(size.x * 0.89, size.y * 0.24)
		Paint.picture(self, style.glow, Paint.square(moon, 240.0), Color(style.text_color, 0.16))
		Paint.picture(self, style.petal_of("white"), Paint.square(moon, 60.0), style.text_color)
	for depth: float in [0.55, 0.15]:
		var color := style.ink_color.lerp(style.horizon_color, depth)
		for i in ceili(size.x / PLANT_PITCH) + 1:
			var side := random.randf_range(0.7, 1.2) * (70.0 + 170.0 * depth)
			var at := Vector2((i + random.randf() - 0.5) * PLANT_PITCH, size.y - side * 0.48)
			Paint.picture(self, style.plant, Paint.square(at, side), color)
	if style.drift:
		_draw_drift(random)


func _draw_haze() -> void:
	for i in ceili(size.x / HAZE_PITCH) + 1:
		var middle := Vector2(i * HAZE_PITCH, size.y * (0.2 + 0.1 * sin(i * 0.6)))
		var extent := Vector2(HAZE_PITCH * 4.5, size.y * 0.55)
		draw_texture_rect(style.glow, Rect2(middle - extent / 2.0, extent), false, style.haze_color)


func _draw_drift(random: RandomNumberGenerator) -> void:
	for i in int(size.x * size.y / PIXELS_PER_DRIFT):
		var nearness := random.randf_range(0.4, 1.0)
		var tint := Color(style.drift_color, style.drift_color.a * nearness)
		draw_set_transform(Vector2(random.randf(), random.randf()) * size, random.randf() * TAU)
		Paint.picture(self, style.drift, Paint.square(Vector2.ZERO, 13.0 * nearness), tint)
