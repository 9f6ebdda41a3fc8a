@tool
@icon("../icons/PuzzleHintButton.svg")
class_name PuzzleHintButton
extends PuzzleButton
## Shows a hint on the board. It is disabled after a win. A [PuzzleHintLabel] gives the reason.

## The text of a button that has none.
const LABEL_TEXT := "Hint"


func _get_label() -> String:
	return LABEL_TEXT


func _can_act(game: CommandHistory) -> bool:
	return not game.is_solved()


func _act() -> void:
	_board.request_hint()
