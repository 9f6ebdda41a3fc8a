@tool
extends "layer.gd"
## The robot, which catches up with the state along the way it went, and takes the view with it.

const Actor := preload("../actor.gd")

## With more steps than this to go, the robot hurries.
const EASY_STEPS := 2.0
const SIZE := 1.08

var facing := Vector2i.DOWN:
	set(value):
		facing = value
		queue_redraw()

var _place := Vector2.ZERO
var _path: Array[Vector2] = []
## In cells a second.
var _speed := 0.0
var _actor: Actor


func _ready() -> void:
	super()
	view.resized.connect(_center_view)
	_actor = Actor.new()
	_actor.hide()
	_actor.redrawn.connect(queue_redraw)
	add_child(_actor)


func _process(delta: float) -> void:
	var reach := _speed * delta
	while _path and reach >= _place.distance_to(_path[0]):
		reach -= _place.distance_to(_path[0])
		_place = _path.pop_front()
	if _path:
		_place = _place.move_toward(_path[0], reach)
		_center_view()
	else:
		jump_to(Vector2i(_place))
	queue_redraw()


func jump_to(cell: Vector2i) -> void:
	_place = cell
	_path.clear()
	set_process(false)
	_center_view()
	queue_redraw()


func step_to(cell: Vector2i, seconds: float) -> void:
	if seconds <= 0.0:
		jump_to(cell)
		return
	_path.append(Vector2(cell))
	_speed = sqrt(maxf(_path.size() / EASY_STEPS, 1.0)) / seconds
	set_process(true)


## Skips what is left of a walk, so that a box never moves before the robot is behind it.
func catch_up(cell: Vector2i) -> void:
	if _path.size() > 1:
		jump_to(cell)


func _draw_world() -> void:
	var way := Vector2i((_path[0] - _place).sign()) if _path else facing
	var place := _place - Vector2(0.0, 0.06 + absf(sin((_place.x + _place.y) * PI)) * 0.05)
	var bump := minf(world.progress(Effect.Type.REFUSAL) * 3.0, 1.0)
	place += Vector2(facing) * sin(bump * PI) * 0.12
	var picture := _style.robot_back if way.y < 0 else _style.robot_front
	var zoom := Vector2.ONE * SIZE
	if world.is_won and _path.is_empty():
		picture = _style.robot_happy
		place.y -= absf(sin(world.progress(Effect.Type.WIN) * PI * 5.0)) * 0.35
		zoom *= 1.15
	elif way.x != 0:
		picture = _style.robot_side
		zoom.x *= way.x
	_direct_actor(way)
	if _style.robot_frames:
		picture = _actor.get_picture()
		zoom.x = -zoom.y if _actor.flip_h else zoom.y
	_enter(place, 0.0, zoom)
	Paint.figure(self, picture, CELL)


func _direct_actor(way: Vector2i) -> void:
	_actor.sprite_frames = _style.robot_frames
	if _path and way:
		_actor.walk(PuzzleStepInput.step_along(way))
	elif world.is_won:
		_actor.act(["win"])
	else:
		_actor.stand(PuzzleStepInput.step_along(facing) if facing else Vector2i.DOWN)


func _center_view() -> void:
	view.pan(view.size / 2.0 - _point_of(_place))
