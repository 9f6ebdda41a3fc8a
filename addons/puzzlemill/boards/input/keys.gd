@tool
extends RefCounted
## Reads directions and "accept" from the keyboard and the gamepad.

enum Device { POINTER, KEYBOARD, GAMEPAD }

const DIRECTIONS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN,
}

## What the player last pressed.
var device := Device.POINTER

## A tilted stick keeps sending events, and only the first counts.
var _tilted: Dictionary[StringName, bool] = {}


## Returns whether the event is the first from another device.
func notice(event: InputEvent) -> bool:
	var before := device
	if event.is_pressed():
		if event is InputEventKey:
			device = Device.KEYBOARD
		elif event is InputEventJoypadButton or event is InputEventJoypadMotion:
			device = Device.GAMEPAD
		else:
			device = Device.POINTER
	return device != before


## The keys for "accept" and "mark" by name, for a sentence. It is empty for a pointer.
func names() -> Dictionary:
	if device == Device.GAMEPAD:
		return {"accept": "A", "mark": "X"}
	return {"accept": tr("Enter"), "mark": "L"} if device == Device.KEYBOARD else {}


## Lets go of the stick, whose return to the middle only the focused control hears.
func release() -> void:
	_tilted.clear()


## Whether a key or button that moves the focus is down.
func is_navigating() -> bool:
	var actions := DIRECTIONS.keys() + [&"ui_focus_next", &"ui_focus_prev"]
	return actions.any(Input.is_action_pressed)


func is_way_out(event: InputEvent) -> bool:
	var button := event as InputEventJoypadButton
	return button != null and button.pressed and button.button_index == JOY_BUTTON_BACK


## The direction that the event asks for, or zero.
func direction_of(event: InputEvent) -> Vector2i:
	var found := Vector2i.ZERO
	for action in DIRECTIONS:
		var is_down := event.is_action_pressed(action, true)
		if event is InputEventJoypadMotion and event.is_action(action):
			var was_down: bool = _tilted.get(action, false)
			_tilted[action] = is_down
			is_down = is_down and not was_down
		if is_down:
			found = DIRECTIONS[action]
	return found


## Whether the event is from a stick that is still tilted, which must not move the focus.
func is_held_stick(event: InputEvent) -> bool:
	return event is InputEventJoypadMotion and true in _tilted.values()


func is_accept(event: InputEvent) -> bool:
	var button := event as InputEventJoypadButton
	if button and button.pressed and button.button_index == JOY_BUTTON_A:
		return true
	return event.is_action_pressed(&"ui_accept")
