@tool
extends Control
## The stall: a wall and an awning in the current color, papered with its shape.

const Paint := preload("paint.gd")

const STRIPE_WIDTH := 38.0
const AWNING_HEIGHT := 34.0
const PATTERN_PITCH := 72.0
## The floor begins under the tray.
const FLOOR_TOP := 128.0
const TILE_SIDE := 64.0

var _style: PuzzleMarketStyle
var _shape: Texture2D
var _tween: Tween
var _color := Color.WHITE:
	set(value):
		_color = value
		queue_redraw()


func _draw() -> void:
	if not _style:
		return
	var wall := _color.lerp(_style.paper_color, _style.background_fade)
	draw_rect(Rect2(Vector2.ZERO, size), wall)
	if _style.backdrop_texture:
		Paint.backdrop(self, _style)
	else:
		_draw_wallpaper()
	if _style.floor_tiles:
		_draw_floor()
	var stripes := roundi(size.x / STRIPE_WIDTH) | 1
	var width := size.x / stripes
	for index in stripes:
		var stripe := Rect2(index * width, -width, width, width + AWNING_HEIGHT)
		var shadow := Rect2(stripe.position + Vector2(0, 4), stripe.size)
		Paint.panel(self, shadow, width / 2.0, Color(_style.ink_color, 0.14))
		Paint.panel(self, stripe, width / 2.0, _style.paper_color if index % 2 else _color)


func paint(style: PuzzleMarketStyle, color: Color, shape: Texture2D, seconds: float) -> void:
	_style = style
	_shape = shape
	if _tween:
		_tween.kill()
	if seconds > 0.0:
		_tween = create_tween()
		_tween.tween_property(self, ^"_color", color, seconds)
	else:
		_color = color


func _draw_wallpaper() -> void:
	for row in ceili(size.y / PATTERN_PITCH) + 1:
		for column in ceili(size.x / PATTERN_PITCH) + 1:
			var at := Vector2(column + 0.5 * (row % 2), row) * PATTERN_PITCH
			Paint.picture(self, _shape, Paint.square(at, 26.0), Color(_style.paper_color, 0.09))


func _draw_floor() -> void:
	for row in ceili((size.y - FLOOR_TOP) / TILE_SIDE):
		for column in ceili(size.x / TILE_SIDE):
			var corner := Vector2(column, row) * TILE_SIDE + Vector2(0.0, FLOOR_TOP)
			var tile := _style.floor_tile_at(Vector2i(column, row))
			Paint.cover(self, tile, Rect2(corner, Vector2.ONE * TILE_SIDE))
