@tool
@icon("../icons/PuzzleRedoButton.svg")
class_name PuzzleRedoButton
extends PuzzleHistoryButton
## Plays again the step that was last undone. It is disabled while there is none.

## The text of a button that has none.
const LABEL_TEXT := "Redo"


func _get_label() -> String:
	return LABEL_TEXT


func _can_act(game: CommandHistory) -> bool:
	return game.has_redo()


func _act() -> void:
	_get_history().redo()
