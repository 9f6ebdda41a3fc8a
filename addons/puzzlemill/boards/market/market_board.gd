@tool
@icon("../../icons/PuzzleMarketBoard.svg")
class_name PuzzleMarketBoard
extends PuzzleBoard
## The board for [code]market[/code] puzzles.
##
## A tap on an animal gives it the current color. When there is no way on, the animals doze and the
## plate shows an arrow, which undoes when it is tapped.

## A hint has reached a step: 1 lights the current color, 2 the animal, and 3 shows the finger.
signal hint_step_shown(step: int, animal: int)

const Animal := preload("animal.gd")
const Backdrop := preload("backdrop.gd")
const Confetti := preload("../confetti.gd")
const Crowd := preload("crowd.gd")
const Flights := preload("flights.gd")
const Guide := preload("guide.gd")
const Paint := preload("paint.gd")
const Tray := preload("tray.gd")
const Words := preload("words.gd")

## The board's own nodes.
const PARTS := preload("parts.tscn")
## The usual look and sound.
const DEFAULT_STYLE := preload("market_style.tres")
## The level that teaches the puzzle.
const TUTORIAL := preload("tutorial.tres")
## A pentatonic scale, so that any order of colors makes a tune.
const SEMITONES: PackedInt32Array = [-5, -3, 0, 2, 4, 7, 9, 12]

var _cursor := -1
var _look: PuzzleMarketStyle:
	get:
		return get_style()

@onready var _backdrop: Backdrop = _parts.get_node("Backdrop")
@onready var _tray: Tray = _parts.get_node("Tray")
@onready var _crowd: Crowd = _parts.get_node("Crowd")
@onready var _flights: Flights = _parts.get_node("Flights")
@onready var _guide: Guide = _parts.get_node("Guide")
@onready var _confetti: Confetti = _parts.get_node("Confetti")


func _ready() -> void:
	_guide.step_shown.connect(hint_step_shown.emit)
	focus_exited.connect(_move_cursor.bind(-1))


## Where an animal stands, in the board's coordinates.
func get_animal_rect(animal: int) -> Rect2:
	return _crowd.get_transform() * _crowd.rect_of(animal)


## Where the current color is shown, in the board's coordinates.
func get_plate_rect() -> Rect2:
	return _tray.get_transform() * _tray.plate_rect()


## Whether the board is showing that a move must be taken back.
func is_asking_for_undo() -> bool:
	return _position_needs_undo()


## A market in which two animals want one color, and only the one with a reward must get it.
func get_tutorial_level() -> PuzzleLevel:
	return TUTORIAL


func _get_kind() -> String:
	return "market"


func _get_parts() -> PackedScene:
	return PARTS


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	_flights.clear()
	_confetti.clear()
	_tray.awaited = 0
	for part: Control in [_backdrop, _tray]:
		part.visible = not state.is_empty()
	_read(state, 0.0)
	for animal in _crowd.animals:
		animal.rest()
		if history.is_solved():
			animal.cheer(0.0, 0.0)
	_show_outlook(0.0)


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	var seconds := motion_time(_look.move_time)
	if seconds > 0.0:
		_read(state, seconds)
		_show_outlook(seconds)
	else:
		_show_state(state)
	for event in events:
		var animal: int = event["animal"]
		if event["type"] == "gave" and animal < _crowd.animals.size():
			_animate_gift(_crowd.animals[animal], event, seconds)
		elif event["type"] == "left" and animal < _crowd.animals.size():
			_animate_leaving(_crowd.animals[animal], seconds)


func _show_refusal(command: Dictionary, reason: PuzzleReason) -> void:
	super(command, reason)
	if reason.code == &"not_wanted":
		var animal: int = reason.args["animal"]
		_crowd.animals[animal].decline(motion_time(_look.move_time))


func _show_hint(hint: PuzzleHint) -> void:
	if hint.status == &"move" and hint.cells and hint.cells[0].x < _crowd.animals.size():
		_guide.point_at(hint.cells[0].x, _look, not reduced_motion)
	elif is_asking_for_undo():
		_show_outlook(motion_time(_look.move_time))


func _clear_hint() -> void:
	_guide.clear()
	_show_outlook(0.0)


func _get_lesson(_shown: PuzzleHint) -> String:
	return ""


func _describe() -> String:
	return Words.describe(_tray.queue, _crowd.animals, _cursor, history.is_solved())


func _celebrate() -> void:
	super()
	var seconds := motion_time(_look.celebration_time)
	_confetti.shower(_look.shapes, _look.colors, seconds)
	for index in _crowd.animals.size():
		var animal := _crowd.animals[index]
		var is_last_served := animal.self_modulate.a == 1.0
		animal.cheer(0.0 if is_last_served else _look.move_time + index % 4 * 0.08, seconds * 0.6)


func _press(at: Vector2) -> void:
	_move_cursor(-1)
	var animal := _crowd.animal_at(at - _crowd.position)
	if is_asking_for_undo() and get_plate_rect().has_point(at):
		_back_out()
	elif animal >= 0 and not _crowd.animals[animal].is_gone:
		history.execute({"type": "give", "animal": animal})


func _step(direction: Vector2i) -> bool:
	var next := _crowd.nearest(0) if _cursor < 0 else _crowd.neighbor(_cursor, direction)
	if next >= 0:
		_move_cursor(next)
	return next >= 0


func _accept() -> void:
	if is_asking_for_undo():
		_back_out()
	elif _cursor < 0:
		_move_cursor(_crowd.nearest(0))
	else:
		history.execute({"type": "give", "animal": _cursor})


func _move_cursor(to: int) -> void:
	_cursor = to
	for index in _crowd.animals.size():
		_crowd.animals[index].has_cursor = index == to
	_announce()


func _read(state: Dictionary, seconds: float) -> void:
	var animals: Array = state.get("animals", [])
	var queue: Array = state.get("queue", [])
	_crowd.read(animals, _look)
	_tray.style = _look
	_tray.show_queue(queue, seconds)
	if _cursor >= 0:
		_move_cursor(_crowd.nearest(_cursor))


## Shows whether play goes on, is won, or needs an undo.
func _show_outlook(seconds: float) -> void:
	if not is_active():
		return
	var needs_undo := is_asking_for_undo()
	for animal in _crowd.animals:
		if not animal.is_gone:
			animal.is_sleepy = needs_undo
	if history.is_solved():
		_tray.plate_sign = _look.solved_sign
		_backdrop.paint(_look, _look.solved_color, _look.shape_of("yellow"), seconds)
	elif needs_undo or _tray.queue.is_empty():
		_tray.plate_sign = _look.undo_sign if needs_undo else null
		_backdrop.paint(_look, _look.stuck_color, null, seconds)
	else:
		var color: String = _tray.queue[0]
		_tray.plate_sign = null
		_backdrop.paint(_look, _look.color_of(color), _look.shape_of(color), seconds)
	_tray.is_lit = needs_undo


func _animate_gift(animal: Animal, event: Dictionary, seconds: float) -> void:
	var color: String = event["color"]
	var wish: int = event["wish"]
	var note := SEMITONES[PuzzleMarketStyle.COLOR_NAMES.find(color)]
	play_sound(_look.give_sound, pow(2.0, note / 12.0))
	if seconds > 0.0:
		var to := _crowd.get_transform() * animal.transform * animal.wish_rect(wish)
		_fly(color, _tray.get_transform() * _tray.slot_rect(0), to, 0.0, seconds)
		animal.thank(seconds, seconds)


func _animate_leaving(animal: Animal, seconds: float) -> void:
	if not history.is_solved():
		play_sound(_look.leave_sound)
	if seconds == 0.0:
		return
	var side := 1.0 if animal.position.x >= _crowd.size.x / 2.0 else -1.0
	animal.leave(seconds, _look.leave_time, side * Animal.SIZE.x * 1.6)
	var belly := Paint.square(Animal.BELLY.get_center(), Animal.BELLY.size.y)
	var from := _crowd.get_transform() * animal.transform * belly
	var count := animal.reward.size()
	_tray.awaited += count
	for index in count:
		var color: String = animal.reward[index]
		var slot := maxi(_tray.queue.size() - count + index, 0)
		var to := _tray.get_transform() * _tray.slot_rect(slot)
		var flight := _fly(color, from, to, seconds * (0.7 + float(index) / count), seconds * 1.3)
		flight.tween_callback(func() -> void: _tray.awaited -= 1)


func _fly(color: String, from: Rect2, to: Rect2, delay: float, seconds: float) -> Tween:
	return _flights.fly(_look.shape_of(color), _look.color_of(color), from, to, delay, seconds)
