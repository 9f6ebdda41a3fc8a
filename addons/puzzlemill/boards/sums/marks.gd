@tool
extends "layer.gd"
## What lies over the world: hints, sparks, and equations written out.

const SPARKS := 8
const LETTER_HEIGHT := 30.0
const BUBBLE_MARGIN := Vector2(14, 7)

## The hint to point out, or null.
var hint: PuzzleHint:
	set(value):
		hint = value
		queue_redraw()


## An equation as it is shown, such as "2 + 1 = 3".
static func words_of(equation: Dictionary) -> String:
	return "{left} {sign} {right} = {result}".format(equation)


## The direction of the hint's arrow, or zero.
func get_arrow() -> Vector2i:
	return DIRECTIONS[hint.command["direction"]] if hint and hint.command else Vector2i.ZERO


func _draw_world() -> void:
	if hint:
		for cell: Vector2i in hint.cells:
			_ring(cell, _style.hint_color if hint.status == &"move" else _style.warning_color)
	for effect in world.playing(Effect.Type.TARGET):
		_ring(effect.at, Color(_style.hint_color, 1.0 - effect.progress()))
	for effect in world.playing(Effect.Type.REFUSAL):
		if effect.at in world.floors:
			_ring(effect.at, Color(_style.warning_color, 1.0 - effect.progress()))
	var arrow := Vector2(get_arrow())
	if arrow:
		# Over a box it keeps to the edge, so that the number can be read.
		var is_push := world.player + get_arrow() in world.objects
		var place := Vector2(world.player) + arrow * (0.5 if is_push else 0.9)
		_enter(place, arrow.angle(), Vector2.ONE * (0.55 if is_push else 0.75))
		Paint.picture(self, _style.arrow, CELL, _style.hint_color.lightened(0.25))
	for effect in world.playing(Effect.Type.SPARKS):
		if effect.age > 0.0:
			_draw_sparks(effect)
	for effect in world.playing(Effect.Type.BUBBLE):
		if effect.age >= 0.0:
			_draw_bubble(effect)


func _ring(cell: Vector2i, color: Color) -> void:
	var rect := view.rect_of(cell).grow(1.0)
	var width := ceili(rect.size.x * 0.06)
	Paint.panel(self, rect, rect.size.x * 0.2, Color(color, 0.0), color, width)


func _draw_sparks(effect: Effect) -> void:
	var share := effect.progress()
	for i in SPARKS:
		var way := Vector2.from_angle(TAU * i / SPARKS) * (0.4 + ease(share, 0.4) * 0.8)
		_enter(Vector2(effect.at) + way, share * 2.0, Vector2.ONE * 0.4 * (1.0 - share * share))
		Paint.picture(self, _style.star, CELL, _style.party_color(i).darkened(0.1))


func _draw_bubble(effect: Effect) -> void:
	var text := words_of(effect.event)
	var half := Vector2(_width_of(text, LETTER_HEIGHT), LETTER_HEIGHT) / 2.0 + BUBBLE_MARGIN
	var first: Vector2i = effect.event["cells"][0]
	var last: Vector2i = effect.event["cells"][2]
	var gap := view.get_cell_size() * 0.6 + half.y
	var center := Vector2(_point_of(effect.at).x, _point_of(first).y - gap)
	var robot: Vector2i = effect.event["player"]
	# It goes below if it would hide the robot or leave the view.
	if robot.y == first.y - 1 or center.y < half.y:
		center.y = _point_of(last).y + gap
	_move_pen(Transform2D(0.0, center.clamp(half + Vector2(4, 4), size - half - Vector2(4, 4))))
	Paint.panel(self, Rect2(-half, half * 2.0), half.y, _style.paper_color, _style.ink_color, 3)
	_write(text, Vector2.ZERO, LETTER_HEIGHT, _style.ink_color)
