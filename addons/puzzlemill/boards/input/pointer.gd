@tool
extends RefCounted
## Turns mouse and touch events into one stream of presses, drags and releases.

signal pressed(at: Vector2)
signal dragged(at: Vector2)
signal released(at: Vector2)
signal cancelled
signal pinched(center: Vector2, factor: float, pan: Vector2)

const MOUSE := -1
const NOBODY := -2

## Whether a second finger begins a pinch instead of a new press.
var pinches := false

var _holder := NOBODY
var _fingers: Dictionary[int, Vector2] = {}


## Returns true if the event was a pointer's.
func feed(event: InputEvent) -> bool:
	var button := event as InputEventMouseButton
	var motion := event as InputEventMouseMotion
	var touch := event as InputEventScreenTouch
	var drag := event as InputEventScreenDrag
	var is_click := button != null and button.button_index == MOUSE_BUTTON_LEFT
	if not (is_click or touch or drag or (motion and _holder != NOBODY)):
		return false
	# Godot sends each touch again as a click, and can send each click again as a touch.
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return true
	if is_click:
		_change(MOUSE, button.position, event)
	elif touch:
		_change(touch.index, touch.position, event)
	elif drag:
		_move(drag.index, drag.position)
	else:
		_move(MOUSE, motion.position)
	return true


func _change(id: int, at: Vector2, event: InputEvent) -> void:
	if event.is_pressed():
		if id != MOUSE:
			_fingers[id] = at
		if _holder != NOBODY:
			_holder = NOBODY
			cancelled.emit()
		if not pinches or _fingers.size() < 2:
			_holder = id
			pressed.emit(at)
		return
	_fingers.erase(id)
	if id == _holder:
		_holder = NOBODY
		if event.is_canceled():
			cancelled.emit()
		else:
			released.emit(at)


func _move(id: int, at: Vector2) -> void:
	if id in _fingers:
		var before := _fingers[id]
		_fingers[id] = at
		if pinches and _fingers.size() == 2:
			var other: Vector2 = _fingers.values()[1 - _fingers.keys().find(id)]
			var factor := maxf(at.distance_to(other), 1.0) / maxf(before.distance_to(other), 1.0)
			pinched.emit((at + other) / 2.0, factor, (at - before) / 2.0)
	if id == _holder:
		dragged.emit(at)
