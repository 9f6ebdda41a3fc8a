@tool
extends Timer
## Repeats a step while its key, button or stick is held, at one pace for every device.

signal repeated(direction: Vector2i)

## The time before the first repeat.
@export_range(0.05, 1.0, 0.01, "suffix:s") var delay := 0.28
## The time between repeats.
@export_range(0.02, 1.0, 0.01, "suffix:s") var interval := 0.12

var _latest: InputEvent
var _held: InputEvent
var _direction := Vector2i.ZERO


func _ready() -> void:
	timeout.connect(_on_timeout)


## Takes each of the board's events, before the board acts on it.
func watch(event: InputEvent) -> void:
	_latest = event


## Steps for the latest event, and again while it is held. The system's own repeats are ignored.
func hold(direction: Vector2i) -> void:
	if _latest and _latest.is_echo():
		return
	_held = _latest
	_direction = direction
	start(delay)
	repeated.emit(direction)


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
		repeated.emit(_direction)
