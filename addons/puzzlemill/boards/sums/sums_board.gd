@tool
@icon("../../icons/PuzzleSumsBoard.svg")
class_name PuzzleSumsBoard
extends PuzzleGridBoard
## The board for [code]sums[/code] puzzles.
##
## Keys, the gamepad and swipes move the robot by one step, and a tap walks it to a cell.

const Backdrop := preload("../backdrop.gd")
const Confetti := preload("../confetti.gd")
const Effect := preload("effect.gd")
const Marks := preload("marks.gd")
const Notice := preload("../notice.gd")
const Robot := preload("robot.gd")
const Words := preload("words.gd")
const World := preload("world.gd")

## The board's own nodes.
const PARTS := preload("parts.tscn")
## The usual look and sound.
const DEFAULT_STYLE := preload("sums_style.tres")
## The level that teaches the puzzle.
const TUTORIAL := preload("tutorial.tres")
## The step for each direction's name.
const DIRECTIONS := PuzzleStepInput.DIRECTIONS
## The step for each of W, A, S and D.
const LETTERS := PuzzleStepInput.LETTERS

## How far a press must move to be a swipe.
@export_range(8.0, 128.0, 1.0, "suffix:px") var swipe_distance := 22.0

var _is_walking := false
var _look: PuzzleSumsStyle:
	get:
		return get_style()

@onready var _backdrop: Backdrop = _parts.get_node("%Backdrop")
@onready var _world: World = _parts.get_node("%World")
@onready var _robot: Robot = _parts.get_node("%Robot")
@onready var _marks: Marks = _parts.get_node("%Marks")
@onready var _notice: Notice = _parts.get_node("%Notice")
@onready var _confetti: Confetti = _parts.get_node("%Confetti")


## Walks to a cell as one undo step. Returns false if no walk leads there.
func walk_to(cell: Vector2i) -> bool:
	if not is_active() or history.is_solved() or not _world.last_step_to(cell):
		return false
	var steps: Array[Dictionary] = []
	var from := cell
	while _world.last_step_to(from):
		steps.push_front({"type": "move", "direction": _world.last_step_to(from)})
		from -= DIRECTIONS[_world.last_step_to(from)]
	play_sound(_look.step_sound)
	_world.play(Effect.Type.TARGET, cell, motion_time(_look.spark_time))
	_is_walking = true
	_execute_together(steps)
	_is_walking = false
	return true


## The way that the robot faces once it stands still.
func get_facing() -> Vector2i:
	return _robot.facing


## The equations that are written out at this moment, such as "2 + 1 = 3".
func get_shown_equations() -> PackedStringArray:
	var shown := PackedStringArray()
	for bubble in _world.playing(Effect.Type.BUBBLE):
		if bubble.age >= 0.0:
			shown.append(Marks.words_of(bubble.event))
	return shown


## Whether the board offers to undo, because the robot cannot move or a hint found it lost.
func is_asking_for_undo() -> bool:
	return _notice.visible


## A room with one sum, one lock and the exit.
func get_tutorial_level() -> PuzzleLevel:
	return TUTORIAL


func _get_kind() -> String:
	return "sums"


func _get_parts() -> PackedScene:
	return PARTS


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	_backdrop.paint(_look, _look.background_color)
	_world.style = _look
	_world.end_all()
	_confetti.clear()
	_read(state)
	var width: int = state.get("width", 0)
	var height: int = state.get("height", 0)
	view.show_grid(Vector2i(width, height))
	if _meets_new_level(state):
		_robot.facing = Vector2i.DOWN
		view.reset()
	_robot.jump_to(_world.player)


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	_read(state)
	var step_time := motion_time(_look.move_time)
	var spark_time := motion_time(_look.spark_time)
	var delay := 0.0
	for event in events:
		var at: Vector2i = event.get("at", Vector2i.ZERO)
		match event["type"]:
			"moved":
				_show_step(event)
			"lock_opened":
				_world.play(Effect.Type.UNLOCK, at, spark_time, event, step_time)
				_world.play(Effect.Type.SPARKS, at, spark_time, {}, step_time)
				play_sound(_look.lock_sound)
			"equation":
				delay += _show_equation(event, delay, event == events[-1])
			"checkpoint":
				_world.play(Effect.Type.SPARKS, at, spark_time, {}, step_time)
				play_sound(_look.checkpoint_sound)


func _show_refusal(command: Dictionary, reason: PuzzleReason) -> void:
	match reason.code:
		&"wrong_key", &"needs_key":
			play_sound(_look.wrong_key_sound)
		&"blocker", &"flag":
			play_sound(_look.blocker_sound)
		_:
			super(command, reason)
	if "at" in reason.args:
		var at: Vector2i = reason.args["at"]
		_robot.facing = (at - _world.player).sign()
		_world.play(Effect.Type.REFUSAL, at, motion_time(_look.spark_time))


func _show_hint(hint: PuzzleHint) -> void:
	_marks.hint = hint
	_offer_undo()


func _clear_hint() -> void:
	_marks.hint = null
	_offer_undo()


func _get_lesson(shown: PuzzleHint) -> String:
	return Words.lesson(shown, _keys.names())


func _describe() -> String:
	return Words.describe(_world)


func _celebrate() -> void:
	super()
	var seconds := motion_time(_look.celebration_time)
	_world.play(Effect.Type.WIN, _world.player, seconds)
	if _look.star:
		_confetti.shower([_look.star], _look.party_colors, seconds)


func _press(at: Vector2) -> void:
	_step_input.swipe_distance = swipe_distance
	super(at)


func _release(at: Vector2) -> void:
	_drag(at)
	if _gesture == Gesture.TAP and _notice.covers(get_global_transform() * at):
		_cancel_press()
		_back_out()
	else:
		super(at)


func _tap_cell(cell: Vector2i) -> void:
	if walk_to(cell) or cell == _world.player or history.is_solved():
		return
	if cell - _world.player in DIRECTIONS.values():
		_take_step(cell - _world.player)
	elif cell in _world.floors:
		play_sound(_look.refused_sound)
		_world.play(Effect.Type.REFUSAL, cell, motion_time(_look.spark_time))


func _accept() -> void:
	if is_asking_for_undo():
		_back_out()
	else:
		super()


func _take_step(direction: Vector2i) -> void:
	history.execute({"type": "move", "direction": PuzzleStepInput.name_of(direction)})


## There is no play after the exit, whatever [member PuzzleBoard.locks_when_solved] says.
func _is_locked() -> bool:
	return history.is_solved()


func _read(state: Dictionary) -> void:
	_world.is_won = is_active() and history.is_solved()
	_world.read(state)
	_offer_undo()


func _show_step(event: Dictionary) -> void:
	var from: Vector2i = event["from"]
	var to: Vector2i = event["to"]
	var seconds := motion_time(_look.move_time)
	if event["pushed"]:
		_robot.catch_up(from)
		_world.end(Effect.Type.COLLAPSE)
		_world.play(Effect.Type.PUSH, to, seconds, event)
		play_sound(_look.push_sound)
	elif not _is_walking:
		play_sound(_look.step_sound)
	for collapse in _world.playing(Effect.Type.COLLAPSE):
		if to in collapse.event["cells"]:
			_world.end(Effect.Type.COLLAPSE)
	_robot.facing = to - from
	_robot.step_to(to, seconds)


## Returns the time after which the next equation of the same move may show.
func _show_equation(event: Dictionary, delay: float, is_last: bool) -> float:
	var at: Vector2i = event["cells"][1]
	var seconds := _look.move_time + _look.equation_time
	if delay == 0.0:
		_world.end(Effect.Type.BUBBLE)
		play_sound(_look.equation_sound)
	# The words do not move, so they show under reduced motion too.
	var words := event.merged({"player": _world.player})
	_world.play(Effect.Type.BUBBLE, at, seconds * (1.7 if is_last else 1.0), words, delay)
	_world.play(Effect.Type.COLLAPSE, at, motion_time(seconds), event, delay)
	_world.play(Effect.Type.SPARKS, at, motion_time(_look.spark_time), {}, delay + seconds)
	return seconds


func _offer_undo() -> void:
	var problem := tr("No way to win") if _position_needs_undo() else ""
	_notice.tell(problem, _look.background_color, _look.paper_color, _look.warning_color)
	var is_low := get_cell_rect(_world.player).get_center().y > size.y * 0.6
	_notice.size_flags_vertical = SIZE_SHRINK_BEGIN if is_low else SIZE_SHRINK_END
