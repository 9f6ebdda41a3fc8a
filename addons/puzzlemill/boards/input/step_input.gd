@tool
@icon("../../icons/PuzzleGridBoard.svg")
class_name PuzzleStepInput
extends Timer
## Makes the [PuzzleGridBoard] above it one in which the player walks, and has no cursor.
##
## Arrows, WASD, the D-pad, the stick and swipes all reach [method PuzzleGridBoard._take_step].
## What is held repeats, at one pace for every device. Any other board can [method watch] itself,
## call [method hold] and [method swipe], and act on [signal stepped].

## The player asks for one step.
signal stepped(direction: Vector2i)

## The step for each direction's name, as commands and events spell it.
const DIRECTIONS: Dictionary[String, Vector2i] = {
	"up": Vector2i.UP, "right": Vector2i.RIGHT, "down": Vector2i.DOWN, "left": Vector2i.LEFT
}
## By their place on the keyboard, whatever its layout.
const LETTERS: Dictionary[int, Vector2i] = {
	KEY_W: Vector2i.UP, KEY_A: Vector2i.LEFT, KEY_S: Vector2i.DOWN, KEY_D: Vector2i.RIGHT
}

## The time before the first repeat.
@export_range(0.05, 1.0, 0.01, "suffix:s") var delay := 0.28
## The time between repeats.
@export_range(0.02, 1.0, 0.01, "suffix:s") var interval := 0.12
## How far a press must move to be a swipe.
@export_range(8.0, 128.0, 1.0, "suffix:px") var swipe_distance := 22.0

var _latest: InputEvent
var _held: InputEvent
var _direction := Vector2i.ZERO


func _init() -> void:
	one_shot = true
	timeout.connect(_on_timeout)


## The name of a step, such as [code]up[/code].
static func name_of(direction: Vector2i) -> String:
	return DIRECTIONS.find_key(direction)


## The step that goes most nearly along [param way], or zero if that is zero.
static func step_along(way: Vector2) -> Vector2i:
	way[way.abs().min_axis_index()] = 0.0
	return Vector2i(way.sign())


## The step that an event asks for with W, A, S or D, or zero.
static func step_of_letter(event: InputEvent) -> Vector2i:
	var key := event as InputEventKey
	if key and key.pressed and key.get_modifiers_mask() == 0:
		return LETTERS.get(key.physical_keycode, Vector2i.ZERO)
	return Vector2i.ZERO


## Follows a board's input, to know what is held, and lets go when the board loses the focus.
func watch(board: Control) -> void:
	board.gui_input.connect(func(event: InputEvent) -> void: _latest = event)
	board.focus_exited.connect(stop)


## Steps for the latest event, and again while it is held. The system's own repeats are ignored.
func hold(direction: Vector2i) -> void:
	if _latest and _latest.is_echo():
		return
	_held = _latest
	_direction = direction
	start(delay)
	stepped.emit(direction)


## Steps if a press has moved far enough to be a swipe, and returns whether it has.
func swipe(way: Vector2) -> bool:
	if way.length() < swipe_distance:
		return false
	stepped.emit(step_along(way))
	return true


func _is_held() -> bool:
	var key := _held as InputEventKey
	var button := _held as InputEventJoypadButton
	var stick := _held as InputEventJoypadMotion
	if key:
		return Input.is_physical_key_pressed(key.physical_keycode)
	if button:
		return Input.is_joy_button_pressed(button.device, button.button_index)
	if stick:
		return Input.get_joy_axis(stick.device, stick.axis) * signf(stick.axis_value) >= 0.5
	return false


func _on_timeout() -> void:
	if _is_held():
		start(interval)
		stepped.emit(_direction)
