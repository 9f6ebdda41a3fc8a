@tool
extends RefCounted
## Drawing that all boards share.


static func square(center: Vector2, side: float) -> Rect2:
	return Rect2(center - Vector2.ONE * side / 2.0, Vector2.ONE * side)


## Draws nothing for a texture that the style leaves empty.
static func picture(on: CanvasItem, texture: Texture2D, rect: Rect2, tint := Color.WHITE) -> void:
	if texture:
		on.draw_texture_rect(texture, rect, false, tint)


static func panel(
	on: CanvasItem, rect: Rect2, radius: float, fill: Color, edge := Color.WHITE, width := 0
) -> void:
	var box := StyleBoxFlat.new()
	box.bg_color = fill
	box.border_color = edge
	box.corner_detail = 16
	box.set_border_width_all(width)
	box.set_corner_radius_all(int(radius))
	on.draw_style_box(box, rect)
