@tool
extends Control
## The hint with no words: the current color, then the animal that wants it, then a finger.

signal step_shown(step: int, animal: int)

enum Step { NONE, COLOR, ANIMAL, FINGER }

const Crowd := preload("crowd.gd")
const Paint := preload("paint.gd")
const Tray := preload("tray.gd")

const FINGER_SIDE := 58.0
## The finger comes to rest, so that an idle board draws nothing.
const BOBS := 5

@export var crowd: Crowd
@export var tray: Tray

var _style: PuzzleMarketStyle
var _step := Step.NONE
var _animal := -1
var _tween: Tween
var _bob := 0.0:
	set(value):
		_bob = value
		queue_redraw()


func _draw() -> void:
	if _step == Step.FINGER:
		Paint.picture(self, _style.finger, finger_rect())


func point_at(animal: int, style: PuzzleMarketStyle, may_move: bool) -> void:
	clear()
	_style = style
	_animal = animal
	_show_step(Step.COLOR)
	_tween = create_tween()
	for step: Step in [Step.ANIMAL, Step.FINGER]:
		_tween.tween_callback(_show_step.bind(step)).set_delay(style.hint_step_time)
	if may_move:
		_tween.tween_property(self, ^"_bob", BOBS * PI, BOBS * 0.7)


func clear() -> void:
	if _tween:
		_tween.kill()
	_bob = 0.0
	_show_step(Step.NONE)


func finger_rect() -> Rect2:
	var target := crowd.rect_of(_animal)
	var zoom := crowd.animals[_animal].scale.x
	var side := FINGER_SIDE * clampf(zoom, 0.6, 1.1)
	var tip := crowd.position + Vector2(target.get_center().x, target.position.y + 18.0 * zoom)
	return Paint.square(tip - Vector2(0, side * (0.5 + 0.2 * absf(sin(_bob)))), side)


func _show_step(step: Step) -> void:
	_step = step
	# Nothing else is dimmed, since that would falsify the colors being learned.
	tray.is_lit = step == Step.COLOR
	for index in crowd.animals.size():
		crowd.animals[index].is_lit = step >= Step.ANIMAL and index == _animal
	queue_redraw()
	if step != Step.NONE:
		step_shown.emit(step, _animal)
