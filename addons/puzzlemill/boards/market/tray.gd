@tool
extends Control
## The queue: the current color on a plate, and the coming colors beside it.

const Paint := preload("paint.gd")

const WIDEST := 520.0
const LARGEST_TOKEN := 40.0
const SMALLEST_TOKEN := 18.0

var style: PuzzleMarketStyle
var queue: Array = []
## Shown on the plate instead of the current color, if it is set.
var plate_sign: Texture2D:
	set(value):
		plate_sign = value
		queue_redraw()
var is_lit := false:
	set(value):
		is_lit = value
		queue_redraw()
## How many colors at the back are still flying here.
var awaited := 0:
	set(value):
		awaited = maxi(value, 0)
		queue_redraw()

var _tween: Tween
## How far the colors still are from their places: 1 is a whole place.
var _lag := 0.0:
	set(value):
		_lag = value
		queue_redraw()


func _draw() -> void:
	if not style:
		return
	var plate := plate_rect()
	var middle := plate.get_center()
	var radius := plate.size.x / 2.0
	var belt := _belt().grow_individual(radius, 4, 12, 4)
	Paint.panel(self, belt.grow_side(SIDE_BOTTOM, 4), 26, Color(style.ink_color, 0.12))
	Paint.panel(self, belt, 26, style.paper_color.darkened(0.04))
	if is_lit:
		draw_circle(middle, radius + 14.0, Color(style.paper_color, 0.6), true, -1.0, true)
		draw_circle(middle, radius + 5.0, style.ink_color, true, -1.0, true)
	draw_circle(
		middle + Vector2(0, 3), radius + 1.0, Color(style.ink_color, 0.16), true, -1.0, true
	)
	draw_circle(middle, radius, style.paper_color, true, -1.0, true)
	Paint.picture(self, plate_sign, slot_rect(0))
	var shown := mini(queue.size() - awaited, _capacity() + 1)
	for index in range(1 if plate_sign else 0, shown):
		var color: String = queue[index]
		var rect := slot_rect(index)
		var from := slot_rect(index + 1)
		rect = Rect2(rect.position.lerp(from.position, _lag), rect.size.lerp(from.size, _lag))
		if index == _capacity() and queue.size() > _capacity() + 1:
			_draw_more(slot_rect(index))
		else:
			Paint.token(self, style, color, rect)


## Shows a queue, which slides up by one place if that is given any time.
func show_queue(colors: Array, seconds: float) -> void:
	queue = colors
	if _tween:
		_tween.kill()
	_lag = 1.0 if seconds > 0.0 else 0.0
	if seconds > 0.0:
		_tween = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		_tween.tween_property(self, ^"_lag", 0.0, seconds)


func plate_rect() -> Rect2:
	return Rect2(maxf(size.x - WIDEST, 0.0) / 2.0, 0, size.y, size.y)


## Where a color of the queue is drawn. Those that do not fit share the last place.
func slot_rect(index: int) -> Rect2:
	if index == 0:
		return plate_rect().grow(-size.y * 0.13)
	var belt := _belt()
	var side := _token_side()
	var columns := _columns()
	var place := mini(index, _capacity()) - 1
	var rows := clampi(Paint.rows(queue.size() - 1, columns), 1, int(belt.size.y / side))
	var cell := Vector2(place % columns + 0.5, floori(float(place) / columns) - (rows - 1) / 2.0)
	return Paint.square(Vector2(belt.position.x, size.y / 2.0) + cell * side, side * 0.94)


func _belt() -> Rect2:
	var width := maxf(minf(size.x, WIDEST) - size.y - 18.0, 44.0)
	return Rect2(plate_rect().end.x + 6.0, size.y / 2.0 - 22.0, width, 44.0)


func _token_side() -> float:
	var count := maxi(queue.size() - 1, 1)
	var room := _belt().size
	var columns := Paint.best_columns(count, Vector2.ONE, room)
	return clampf(Paint.zoom(count, columns, Vector2.ONE, room), SMALLEST_TOKEN, LARGEST_TOKEN)


func _columns() -> int:
	return int(_belt().size.x / _token_side() + 0.01)


func _capacity() -> int:
	return _columns() * int(_belt().size.y / _token_side() + 0.01)


func _draw_more(rect: Rect2) -> void:
	for dot: float in [-0.3, 0.0, 0.3]:
		var at := rect.get_center() + Vector2(dot * rect.size.x, 0)
		draw_circle(at, 1.6, style.ink_color, true, -1.0, true)
