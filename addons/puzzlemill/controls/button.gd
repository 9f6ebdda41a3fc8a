@tool
@icon("../icons/PuzzleButton.svg")
@abstract class_name PuzzleButton
extends Button
## The base of the ready-made buttons, which act on a board and keep their own enabled state.
##
## One with neither text nor icon labels itself.

const Link := preload("link.gd")

## The board to act on. It may stay empty in a scene with exactly one board.
@export var board: PuzzleBoard:
	set(value):
		board = value
		_attach()

var _board: PuzzleBoard
var _signals: Array[Signal] = []


func _notification(what: int) -> void:
	if what != NOTIFICATION_READY:
		return
	if text.is_empty() and not icon:
		text = _get_label()
	if is_part_of_edited_scene():
		Link.watch_boards(self)
	elif text.is_empty() and accessibility_name.is_empty():
		accessibility_name = _get_label()
	_attach()


func _pressed() -> void:
	if _is_possible():
		_act()
	# After a click, the arrow keys still belong to the board.
	var was_clicked := has_focus() and not has_focus(true)
	if was_clicked and is_instance_valid(_board) and _board.focus_mode != FOCUS_NONE:
		_board.grab_focus()


func _gui_input(event: InputEvent) -> void:
	# Godot's own `ui_accept` has no gamepad button.
	var button := event as InputEventJoypadButton
	if button and button.button_index == JOY_BUTTON_A and not event.is_action(&"ui_accept"):
		accept_event()
		if button.pressed and not disabled:
			_pressed()
			pressed.emit()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "disabled":
		property["usage"] = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	return [] if Link.find_board(self, board) else [Link.WARNING]


## Virtual. The English text of a button that has none.
@abstract func _get_label() -> String

## Virtual. Whether the button is enabled for a game that has a level.
@abstract func _can_act(history: CommandHistory) -> bool

## Virtual. Does what the button is for.
@abstract func _act() -> void


## The game to act on, or null.
func _get_history() -> CommandHistory:
	return _board.history if is_instance_valid(_board) else null


## The signals after which [method _update] is due.
func _get_signals() -> Array[Signal]:
	if not _board:
		return []
	return [_board.state_changed, _board.solution_started, _board.solution_stopped]


func _is_possible() -> bool:
	var history := _get_history()
	return history != null and history.has_level() and _can_act(history)


func _attach() -> void:
	if is_part_of_edited_scene():
		update_configuration_warnings()
	elif is_node_ready():
		_board = Link.find_board(self, board)
		_signals = Link.rewire(_signals, _get_signals(), _update)
		_update()


func _update() -> void:
	disabled = not _is_possible()
