@tool
extends RefCounted
## The shapes that the parts of the hands board share.

const Paint := preload("../paint.gd")

const USUAL_RANKS := preload("art/ranks.svg")
const RANK_COUNT := 9


## A rectangle with its corners cut off.
static func octagon(rect: Rect2, cut: float) -> PackedVector2Array:
	var near := rect.position
	var far := rect.end
	return [
		Vector2(near.x + cut, near.y),
		Vector2(far.x - cut, near.y),
		Vector2(far.x, near.y + cut),
		Vector2(far.x, far.y - cut),
		Vector2(far.x - cut, far.y),
		Vector2(near.x + cut, far.y),
		Vector2(near.x, far.y - cut),
		Vector2(near.x, near.y + cut),
	]


static func outline(on: CanvasItem, points: PackedVector2Array, color: Color, width: float) -> void:
	# Closed in the middle of a side, where the joint does not show.
	var joint := PackedVector2Array([(points[0] + points[-1]) / 2.0])
	on.draw_polyline(joint + points + joint, color, width, true)


static func plate(on: CanvasItem, rect: Rect2, cut: float, fill: Color, edge: Color) -> void:
	var points := octagon(rect, cut)
	on.draw_colored_polygon(points, fill)
	outline(on, points, edge, 0.75)


## A card's suit, with its rank inside. A card is (suit, rank), and rank 0 is left blank.
## On gold it is dark, so that finished hands draw the eye less than open cards.
static func emblem(
	on: CanvasItem, style: PuzzleHandsStyle, card: Vector2i, rect: Rect2, gilding := 0.0
) -> void:
	var color := style.color_of(card.x)
	var enamel := Color.from_hsv(color.h, minf(color.s * 1.5, 1.0), color.v * 0.56)
	# White would only turn grey.
	var depth := gilding if color.s > 0.15 else 0.0
	var ink := style.ink_color.lerp(style.text_color, depth)
	Paint.picture(on, style.shape_of(card.x), rect, color.lerp(enamel, depth))
	if card.y == 0:
		return
	var place := Paint.square(rect.get_center(), rect.size.x * 0.58)
	var has_own_sheet := style.ranks != null and style.ranks != USUAL_RANKS
	if style.text_font and not has_own_sheet:
		Paint.letter(on, style.text_font, str(card.y), place, ink)
	elif style.ranks:
		Paint.frame(on, style.ranks, card.y - 1, RANK_COUNT, place, ink)


## One line around a point, made smaller if it is wider than `room`.
static func text(
	on: CanvasItem, font: Font, line: String, at: Vector2, height: int, room: float, color: Color
) -> void:
	var width := font.get_string_size(line, HORIZONTAL_ALIGNMENT_LEFT, -1, height).x
	var fitting := height if width <= room else maxi(floori(height * room / width), 1)
	var start := at + Vector2(-room, fitting * 0.37)
	on.draw_string(font, start, line, HORIZONTAL_ALIGNMENT_CENTER, room * 2.0, fitting, color)
