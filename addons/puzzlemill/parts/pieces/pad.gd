@tool
extends RefCounted
## Lets the gamepad's bottom button press buttons, since Godot's own `ui_accept` leaves it out.


## Presses the button that has the focus, if the event asks for that and the button is in `area`.
static func press_focused(area: Control, event: InputEvent) -> void:
	var pad := event as InputEventJoypadButton
	if not pad or not pad.pressed or pad.button_index != JOY_BUTTON_A:
		return
	var button := area.get_viewport().gui_get_focus_owner() as BaseButton
	if button and area.is_ancestor_of(button) and not event.is_action(&"ui_accept"):
		area.accept_event()
		if not button.disabled:
			button.pressed.emit()


## Has a key and a gamepad's button press a button, while that is on show.
static func bind(button: BaseButton, keycode: Key, pad_button: JoyButton) -> void:
	var key := InputEventKey.new()
	key.keycode = keycode
	var pad := InputEventJoypadButton.new()
	pad.button_index = pad_button
	pad.device = -1
	button.shortcut = Shortcut.new()
	button.shortcut.events = [key, pad]
	button.shortcut_in_tooltip = false


## Names a button that shows no words.
static func name_button(button: BaseButton, words: String) -> void:
	button.tooltip_text = words
	button.accessibility_name = words
