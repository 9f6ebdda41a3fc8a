@tool
extends RefCounted
## Draws a drop of one color, with its pattern.

const Paint := preload("../paint.gd")


static func draw(
	on: CanvasItem, style: PuzzleFloodStyle, color: int, center: Vector2, side: float
) -> void:
	var fill := style.color_of(color)
	Paint.picture(on, style.drop, Paint.square(center, side), fill)
	Paint.picture(on, style.sheen, Paint.square(center, side))
	if style.patterns:
		var tile := style.patterns.get_size() / Vector2(PuzzleFloodStyle.COLOR_COUNT, 1.0)
		var ink := fill.lightened(0.8) if fill.get_luminance() < 0.5 else fill.darkened(0.6)
		var region := Rect2(Vector2(tile.x * color, 0.0), tile)
		var rect := Paint.fit(tile, Paint.square(center, side))
		on.draw_texture_rect_region(style.patterns, rect, region, ink)
