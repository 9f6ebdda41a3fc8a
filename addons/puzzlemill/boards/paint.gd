@tool
extends RefCounted
## Drawing that all boards share.


static func square(center: Vector2, side: float) -> Rect2:
	return Rect2(center - Vector2.ONE * side / 2.0, Vector2.ONE * side)


## The largest shape of these proportions that fits in the middle of a rectangle.
static func fit(shape: Vector2, rect: Rect2) -> Rect2:
	var zoom := rect.size / shape.maxf(0.001)
	var extent := shape * minf(zoom.x, zoom.y)
	return Rect2(rect.get_center() - extent / 2.0, extent)


## A shape as wide as a rectangle and standing on its lower edge, so that a tall one rises above it.
static func stand(shape: Vector2, rect: Rect2) -> Rect2:
	var height := rect.size.x * shape.y / maxf(shape.x, 0.001)
	return Rect2(rect.position.x, rect.end.y - height, rect.size.x, height)


## Draws a texture in proportion, or nothing for one that the style leaves empty.
static func picture(on: CanvasItem, texture: Texture2D, rect: Rect2, tint := Color.WHITE) -> void:
	if texture:
		on.draw_texture_rect(texture, fit(texture.get_size(), rect), false, tint)


## Draws a character or a wall where [method stand] puts it.
static func figure(on: CanvasItem, texture: Texture2D, rect: Rect2) -> void:
	if texture:
		on.draw_texture_rect(texture, stand(texture.get_size(), rect), false)


## Fills a rectangle with the middle of a texture, in proportion.
static func cover(on: CanvasItem, texture: Texture2D, rect: Rect2) -> void:
	if texture:
		var whole := Rect2(Vector2.ZERO, texture.get_size())
		on.draw_texture_rect_region(texture, rect, fit(rect.size, whole))


## Draws the style's picture over the whole of a control.
static func backdrop(on: Control, style: PuzzleBoardStyle) -> void:
	var whole := Rect2(Vector2.ZERO, on.size)
	if style.backdrop_texture and style.backdrop_fit == PuzzleBoardStyle.BackdropFit.TILE:
		on.draw_texture_rect(style.backdrop_texture, whole, true)
	else:
		cover(on, style.backdrop_texture, whole)


## Draws one of a row of `count` frames, which are squares unless the sheet is too short for that.
static func frame(
	on: CanvasItem, sheet: Texture2D, index: int, count: int, rect: Rect2, tint: Color
) -> void:
	var height := float(sheet.get_height())
	var shape := Vector2(minf(float(sheet.get_width()) / count, height), height)
	var source := Rect2(Vector2(index * shape.x, 0.0), shape)
	on.draw_texture_rect_region(sheet, fit(shape, rect), source, tint)


## Writes a digit or a sign as a frame of a sheet would show it. `pen` is the transform in use.
static func letter(
	on: CanvasItem, font: Font, text: String, rect: Rect2, color: Color, pen := Transform2D()
) -> void:
	# A few sizes serve all zooms, since a font keeps every size that it has drawn.
	var pixels := maxi(snappedi(rect.size.y * pen.y.length(), 4), 4)
	var zoom := Vector2.ONE * rect.size.y / pixels
	on.draw_set_transform_matrix(pen * Transform2D(0.0, zoom, 0.0, rect.get_center()))
	var start := Vector2(-pixels, pixels * 0.36)
	on.draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, pixels * 2.0, pixels, color)
	on.draw_set_transform_matrix(pen)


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
