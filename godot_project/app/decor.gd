extends Control
## A soft light and the mill's sails, behind the menus.

const GLOW := preload("../theme/glow.svg")
const SAILS := preload("../theme/sails.svg")


func _draw() -> void:
	var reach := maxf(size.x, size.y)
	draw_set_transform(Vector2(size.x / 2.0, 0.0))
	draw_texture_rect(GLOW, Rect2().grow(reach * 0.8), false, Color(1, 1, 1, 0.09))
	for corner: Vector2 in [Vector2(0.04, 0.94), Vector2(0.97, 0.2)]:
		draw_set_transform(size * corner, corner.y * 2.0)
		draw_texture_rect(SAILS, Rect2().grow(reach * 0.3), false, Color(1, 1, 1, 0.03))
