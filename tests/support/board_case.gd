extends "test_case.gd"
## The base of tests that need a board.

const Inject = preload("inject.gd")


## A focused board of phone size on a new history, which plays solutions without pausing.
func board_for(level, size = Vector2(344, 440)):
	var board = PuzzleBoard.create(level.kind)
	board.set_anchors_preset(Control.PRESET_TOP_LEFT)
	board.history = playing(level)
	hurry(board)
	adopt(board)
	board.size = size
	board.position = Vector2.ZERO
	board.grab_focus()
	return board


func hurry(board):
	board.style = board.get_style().duplicate()
	board.style.solution_step_time = 0.0


func solution_for(history):
	return solver_for(history).solve_position().commands
