@tool
@icon("../icons/PuzzleSolveButton.svg")
class_name PuzzleSolveButton
extends PuzzleButton
## Plays the solution on the board, and stays down until it ends or is pressed again.

## The text of a button that has none.
const LABEL_TEXT := "Solve"


func _get_label() -> String:
	return LABEL_TEXT


func _can_act(game: CommandHistory) -> bool:
	return not game.is_solved()


func _act() -> void:
	if _board.is_playing_solution():
		_board.stop_solution()
	else:
		_board.play_solution()
	_update()


func _update() -> void:
	super()
	toggle_mode = true
	set_pressed_no_signal(is_instance_valid(_board) and _board.is_playing_solution())
