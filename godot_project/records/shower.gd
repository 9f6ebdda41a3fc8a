extends Control
## Stars that tumble down over the whole screen.

const STAR := preload("res://addons/puzzlemill/parts/art/star_earned.svg")
const FALL_SECONDS := 3.0

var _fall: Tween
var _star_count := 0
## How far the shower has come, from 0 to 1.
var _fallen := 1.0:
	set(value):
		_fallen = value
		queue_redraw()


func _draw() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for star in _star_count if _fallen < 1.0 else 0:
		var side := random.randf_range(12.0, 30.0)
		var fall := (_fallen - random.randf() * 0.5) / random.randf_range(0.35, 0.5)
		var across := random.randf() * size.x + sin(fall * 6.0 + star) * side
		var turn := fall * random.randf_range(-5.0, 5.0)
		draw_set_transform(Vector2(across, lerpf(-side, size.y + side, fall)), turn)
		draw_texture_rect(STAR, Rect2(-Vector2.ONE * side / 2.0, Vector2.ONE * side), false)


func drop(star_count: int) -> void:
	_star_count = star_count
	if _fall:
		_fall.kill()
	_fall = create_tween()
	_fall.tween_property(self, ^"_fallen", 1.0, FALL_SECONDS).from(0.0)
