@tool
extends Control
## A shower of small pictures over the whole control, for a board's celebration.

const Paint := preload("paint.gd")

const PIECES := 70

var _textures: Array[Texture2D] = []
var _colors := PackedColorArray()
var _tween: Tween
var _progress := 1.0:
	set(value):
		_progress = value
		queue_redraw()


func _draw() -> void:
	if _progress >= 1.0 or _textures.is_empty() or _colors.is_empty():
		return
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for i in PIECES:
		var side := random.randf_range(14.0, 28.0)
		var fall := (_progress - random.randf() * 0.45) / random.randf_range(0.4, 0.55)
		var sway := sin(fall * 7.0 + i) * side
		var at := Vector2(random.randf() * size.x + sway, lerpf(-side, size.y + side, fall))
		draw_set_transform(at, fall * random.randf_range(-6.0, 6.0))
		if fall > 0.0 and fall < 1.0:
			var rect := Paint.square(Vector2.ZERO, side)
			Paint.picture(self, _textures[i % _textures.size()], rect, _colors[i % _colors.size()])


## Piece n has texture n and color n, each list repeating.
func shower(textures: Array[Texture2D], colors: PackedColorArray, seconds: float) -> void:
	clear()
	_textures = textures
	_colors = colors
	if seconds > 0.0:
		_tween = create_tween()
		_tween.tween_property(self, ^"_progress", 1.0, seconds).from(0.0)


func clear() -> void:
	if _tween:
		_tween.kill()
	_progress = 1.0
