@tool
@icon("../icons/PuzzleButton.svg")
@abstract class_name PuzzleHistoryButton
extends PuzzleButton
## The base of the buttons that need only a [CommandHistory], and so suit a puzzle that you draw.

## The game to act on, if there is no board.
@export var history: CommandHistory:
	set(value):
		history = value
		_attach()


func _get_configuration_warnings() -> PackedStringArray:
	if is_instance_valid(history) or super().is_empty():
		return []
	return [Link.WARNING + " With no board, assign a CommandHistory to History."]


func _get_history() -> CommandHistory:
	return history if is_instance_valid(history) else super()


func _get_signals() -> Array[Signal]:
	if is_instance_valid(history):
		return [history.changed]
	return super()
