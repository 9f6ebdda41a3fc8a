@tool
@icon("../icons/PuzzleRestartButton.svg")
class_name PuzzleRestartButton
extends PuzzleHistoryButton
## Returns to the start or the last checkpoint. It is disabled while the player is there.

## The text of a button that has none.
const LABEL_TEXT := "Restart"


func _get_label() -> String:
	return LABEL_TEXT


func _can_act(game: CommandHistory) -> bool:
	return game.can_restart()


func _act() -> void:
	_get_history().restart()
