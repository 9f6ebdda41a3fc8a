extends RefCounted
## The Art Deco shapes of the salon and the shelf.

const LOOK: PuzzleHandsStyle = preload("res://addons/puzzlemill/boards/hands/hands_style.tres")


## A panel with cut corners and a double rim.
static func plaque(item: CanvasItem, area: Rect2, fill: Color, rim := LOOK.gold_color) -> void:
	var outer := _outline(area.grow(-1.0), 9.0)
	item.draw_colored_polygon(outer.slice(1), fill)
	item.draw_polyline(outer, rim, 1.2, true)
	var inner_rim := LOOK.ink_color if fill.get_luminance() > 0.5 else rim
	item.draw_polyline(_outline(area.grow(-5.0), 7.0), Color(inner_rim, 0.55), 0.5, true)


static func diamond(item: CanvasItem, center: Vector2, radius: float, color: Color) -> void:
	var corners := PackedVector2Array()
	for corner in 5:
		corners.append(center + Vector2.from_angle(corner * PI / 2.0) * radius)
	item.draw_colored_polygon(corners.slice(1), color)
	item.draw_polyline(corners, color, 0.5, true)


static func _outline(area: Rect2, cut: float) -> PackedVector2Array:
	var corners := PackedVector2Array()
	var half := area.size / 2.0
	for way: Vector2 in [Vector2.UP, Vector2.RIGHT, Vector2.DOWN, Vector2.LEFT]:
		for along: Vector2 in [way.orthogonal(), -way.orthogonal()]:
			corners.append(area.get_center() + way * half + along * (half - Vector2(cut, cut)))
	return corners + corners.slice(0, 1)
