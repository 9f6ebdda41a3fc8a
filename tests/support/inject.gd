extends RefCounted
## Sends input as a player's devices would. Points are in the given control's coordinates.


static func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


## A click, by default in the middle of the control.
static func click(control, at = control.size / 2, button = MOUSE_BUTTON_LEFT):
	mouse_move(control, at)
	mouse_button(control, at, true, button)
	mouse_button(control, at, false, button)


static func mouse_button(control, at, pressed, button = MOUSE_BUTTON_LEFT):
	var event = _placed(InputEventMouseButton.new(), control, at)
	event.button_index = button
	event.button_mask = 1 << (button - 1) if pressed else 0
	event.pressed = pressed
	send(event)


static func mouse_move(control, at):
	var event = _placed(InputEventMouseMotion.new(), control, at)
	event.button_mask = Input.get_mouse_button_mask()
	send(event)


## Presses at the first point, moves through the others and lets go.
static func mouse_drag(control, points):
	mouse_button(control, points[0], true)
	for at in points.slice(1):
		mouse_move(control, at)
	mouse_button(control, points[-1], false)


## A touch, which Godot also sends as an emulated click.
static func tap(control, at = control.size / 2):
	touch(control, at, true)
	touch(control, at, false)


static func touch(control, at, pressed, finger = 0):
	var event = _placed(InputEventScreenTouch.new(), control, at)
	event.index = finger
	event.pressed = pressed
	send(event)


static func touch_move(control, at, finger = 0):
	var event = _placed(InputEventScreenDrag.new(), control, at)
	event.index = finger
	send(event)


static func key(keycode):
	for pressed in [true, false]:
		var event = InputEventKey.new()
		event.keycode = keycode
		event.physical_keycode = keycode
		event.pressed = pressed
		send(event)


static func joy_button(button):
	for pressed in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = pressed
		send(event)


static func joy_axis(axis, value):
	var event = InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	send(event)


static func _placed(event, control, at):
	var to_window = control.get_viewport().get_final_transform()
	event.position = to_window * control.get_global_transform_with_canvas() * at
	return event
