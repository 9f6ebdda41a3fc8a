@tool
extends Node2D
## One animal, around its origin: a bubble of wishes, a head, and a body that shows the reward.

const Actor := preload("../actor.gd")
const Paint := preload("paint.gd")

const SIZE := Vector2(128, 192)
const FRAME_RADIUS := 20.0
const BUBBLE_MIDDLE := Vector2(0, -62)
const WISH_ROOM := Vector2(108, 50)
const LARGEST_WISH := 40.0
const HEAD := Rect2(-50, -47, 100, 100)
## Frames may have no margin, and must not hide the wishes.
const FRAMED_HEAD := Rect2(-50, -36, 100, 86)
const BODY := Rect2(-56, 30, 112, 60)
## The part of the body that holds the reward's shapes.
const BELLY := Rect2(-42, 48, 84, 32)

var style: PuzzleMarketStyle
var head: Texture2D
## An animated species, in place of [member head].
var frames: SpriteFrames
var wishes: Array = []
var met: Array = []
var reward: Array = []
var is_gone := false
var is_sleepy := false:
	set(value):
		is_sleepy = value
		queue_redraw()
var is_lit := false:
	set(value):
		is_lit = value
		queue_redraw()
var has_cursor := false:
	set(value):
		has_cursor = value
		queue_redraw()

var _tween: Tween
var _actor := Actor.new()
var _has_bubble := true
var _is_happy := false
var _offset := Vector2.ZERO:
	set(value):
		_offset = value
		queue_redraw()


func _init() -> void:
	_actor.hide()
	_actor.redrawn.connect(queue_redraw)
	add_child(_actor)


func _draw() -> void:
	var frame := Rect2(-SIZE / 2.0, SIZE)
	if is_lit:
		Paint.panel(self, frame.grow(5.0), FRAME_RADIUS + 5.0, Color(style.paper_color, 0.45))
		Paint.panel(self, frame, FRAME_RADIUS, Color(style.paper_color, 0.65), style.paper_color, 4)
	if has_cursor:
		Paint.panel(self, frame, FRAME_RADIUS, Color(style.paper_color, 0.25), style.ink_color, 3)
	draw_set_transform(Vector2(_offset.x, BODY.end.y - 3.0), 0.0, Vector2(1.0, 0.13))
	draw_circle(Vector2.ZERO, 50.0, Color(style.ink_color, 0.16), true, -1.0, true)
	draw_set_transform(_offset)
	if _has_bubble:
		_draw_wishes()
	_draw_body()
	_draw_head()


## Takes on an entry of the state's `animals`, without touching any tween.
func read(entry: Dictionary) -> void:
	wishes = entry["wishes"]
	met = entry["met"]
	reward = entry["reward"]
	is_gone = entry["gone"]
	queue_redraw()


## Ends any tween and stands still.
func rest() -> void:
	if _tween:
		_tween.kill()
	_offset = Vector2.ZERO
	_has_bubble = not is_gone
	self_modulate.a = 0.0 if is_gone else 1.0
	_is_happy = false


## Where a wish is drawn.
func wish_rect(index: int) -> Rect2:
	var count := wishes.size()
	var columns := Paint.best_columns(count, Vector2.ONE, WISH_ROOM)
	var side := minf(Paint.zoom(count, columns, Vector2.ONE, WISH_ROOM), LARGEST_WISH)
	return Paint.square(BUBBLE_MIDDLE + Paint.place(index, count, columns) * side, side)


## Hops for joy once the gift has arrived.
func thank(delay: float, seconds: float) -> void:
	_begin(delay).tween_method(_hop.bind(1, 14.0, 0.0), 0.0, 1.0, seconds)
	_tween.tween_callback(rest)


## Bounces off to one side, by a distance in the animal's own units.
func leave(delay: float, seconds: float, distance: float) -> void:
	_begin(delay).tween_callback(func() -> void: _has_bubble = false)
	_tween.tween_method(_hop.bind(3, 36.0, distance), 0.0, 1.0, seconds)
	_tween.parallel().tween_property(self, ^"self_modulate:a", 0.0, seconds * 0.3).set_delay(
		seconds * 0.7
	)
	_tween.tween_callback(rest)


## Comes back for the party.
func cheer(delay: float, seconds: float) -> void:
	rest()
	_is_happy = true
	self_modulate.a = 1.0
	if seconds > 0.0:
		self_modulate.a = 0.0
		_begin(delay).tween_property(self, ^"self_modulate:a", 1.0, seconds * 0.1)
		_tween.parallel().tween_method(_hop.bind(4, 26.0, 0.0), 0.0, 1.0, seconds)


## A small shake of the head, which is meant to be no fun.
func decline(seconds: float) -> void:
	if seconds > 0.0 and not (_tween and _tween.is_running()):
		_tween = create_tween()
		var shake := func(t: float) -> void: _offset.x = sin(t * TAU) * 2.5
		_tween.tween_method(shake, 0.0, 1.0, seconds)


func _begin(delay: float) -> Tween:
	if _tween:
		_tween.kill()
	_is_happy = true
	_tween = create_tween()
	_tween.tween_interval(delay)
	return _tween


func _hop(t: float, hops: int, height: float, distance: float) -> void:
	_offset = Vector2(distance * t * t, -absf(sin(t * PI * hops)) * height)


func _draw_head() -> void:
	_actor.sprite_frames = frames
	if frames:
		_actor.act(["happy" if _is_happy else ("sleepy" if is_sleepy else "default")])
		Paint.picture(self, _actor.get_picture(), FRAMED_HEAD)
	else:
		Paint.picture(self, head, HEAD)
		var face := style.sleepy_face if is_sleepy else style.waiting_face
		Paint.picture(self, style.happy_face if _is_happy else face, HEAD)


func _draw_body() -> void:
	var body := Paint.fit(style.body.get_size(), BODY) if style.body else BODY
	Paint.picture(self, style.body, BODY, style.plain_color)
	var count := reward.size()
	var columns := Paint.best_columns(count, Vector2.ONE, BELLY.size)
	var rows := Paint.rows(count, columns)
	for index in count:
		var color: String = reward[index]
		var row := floori(float(index) / columns)
		var in_row := mini(columns, count - row * columns)
		var cell := BELLY.size / Vector2(in_row, rows)
		var patch := Rect2(BELLY.position + cell * Vector2(index % columns, row), cell)
		# The outer patches run on to the edge of the body.
		var paint := (
			patch
			. grow_individual(
				SIZE.x if index % columns == 0 else 0.0,
				SIZE.y if row == 0 else 0.0,
				SIZE.x if index % columns == in_row - 1 else 0.0,
				SIZE.y if row == rows - 1 else 0.0
			)
			. intersection(body)
		)
		if style.body:
			var texels := style.body.get_size() / body.size
			var source := Rect2((paint.position - body.position) * texels, paint.size * texels)
			draw_texture_rect_region(style.body, paint, source, style.color_of(color))
		var mark := Paint.square(patch.get_center(), minf(cell.x, cell.y) * 0.92)
		Paint.picture(self, style.shape_of(color), mark, style.paper_color)
	Paint.picture(self, style.body_outline, BODY)


func _draw_wishes() -> void:
	var bubble := wish_rect(0)
	for index in wishes.size():
		bubble = bubble.merge(wish_rect(index))
	bubble = bubble.grow_individual(7, 4, 7, 4)
	var tail := Vector2(0, bubble.end.y)
	draw_set_transform(_offset + tail - Vector2(0, 2), PI / 4.0)
	Paint.panel(self, Paint.square(Vector2.ZERO, 15.0), 3, style.paper_color)
	draw_set_transform(_offset)
	Paint.panel(self, bubble, 17, style.paper_color)
	for index in wishes.size():
		var color: String = wishes[index]
		var rect := wish_rect(index)
		if met[index]:
			Paint.picture(self, style.tick, rect, Color(style.ink_color, 0.35))
		else:
			Paint.token(self, style, color, rect)
