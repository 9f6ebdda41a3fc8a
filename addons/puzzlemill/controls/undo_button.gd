@tool
@icon("../icons/PuzzleUndoButton.svg")
class_name PuzzleUndoButton
extends PuzzleHistoryButton
## Takes back a step. It is disabled while there is none.

## The text of a button that has none.
const LABEL_TEXT := "Undo"


func _get_label() -> String:
	return LABEL_TEXT


func _can_act(game: CommandHistory) -> bool:
	return game.has_undo()


func _act() -> void:
	_get_history().undo()
