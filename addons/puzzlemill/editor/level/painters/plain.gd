@tool
extends RefCounted
## Draws a draft's marks as colors, lines and words. Other painters do better for some kinds.

const Look := preload("../../look.gd")
## The directions of the bits in a mark's `sides` and `walls`.
const SIDES: Array[Vector2] = [Vector2.RIGHT, Vector2.UP, Vector2.LEFT, Vector2.DOWN]

## How the canvas should scale this painter's textures.
var filter := CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
## What lies behind the cells.
var backdrop := Color.TRANSPARENT


## Virtual. The marks of this draft are about to be drawn.
func meet(_draft: PuzzleDraft) -> void:
	pass


func draw_mark(on: CanvasItem, rect: Rect2, mark: Dictionary) -> void:
	var ink := Look.get_ink().lerp(Color.GRAY, 0.3)
	var fill := Color.from_string(str(mark.color), Look.get_ink(0.07))
	if mark.color:
		ink = Color.BLACK if fill.get_luminance() > 0.5 else Color.WHITE
	on.draw_rect(rect.grow(-1.0), fill)
	var sides: int = mark.sides
	var thickness := rect.size.x * 0.14
	for bit in SIDES.size():
		if sides & (1 << bit):
			var middle := rect.get_center()
			var end := middle + SIDES[bit] * rect.size / 2.0
			on.draw_line(middle - SIDES[bit] * thickness / 2.0, end, ink, thickness)
	if sides and sides == nearest_po2(sides):
		on.draw_circle(rect.get_center(), thickness, ink, true, -1.0, true)
	if mark.text:
		# Among lines the words move to a corner, where they can be read.
		var room := Rect2(rect.position, rect.size * 0.45) if sides else rect
		draw_words(on, str(mark.text), room.grow(-1.0), ink, 0.9 if sides else 0.4)


## Walls lie between cells, so they are drawn after all of those.
func draw_walls(on: CanvasItem, rect: Rect2, mark: Dictionary) -> void:
	var walls: int = mark.walls
	for bit in SIDES.size():
		if walls & (1 << bit):
			var middle := rect.get_center() + SIDES[bit] * rect.size / 2.0
			var half := SIDES[bit].orthogonal() * rect.size / 2.0
			var color := Look.get_color(&"accent_color")
			on.draw_line(middle - half, middle + half, color, rect.size.x * 0.1)


## Centers words that are at most [param share] of the room's height.
func draw_words(on: CanvasItem, words: String, room: Rect2, ink: Color, share: float) -> void:
	var font := ThemeDB.fallback_font
	var font_size := maxi(roundi(room.size.y * share), 1)
	var width := font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	font_size = clampi(floori(font_size * room.size.x * 0.8 / maxf(width, 1.0)), 1, font_size)
	var baseline := (room.size.y + font.get_ascent(font_size) - font.get_descent(font_size)) / 2.0
	var at := room.position + Vector2(0.0, baseline)
	on.draw_string(font, at, words, HORIZONTAL_ALIGNMENT_CENTER, room.size.x, font_size, ink)
