extends "board_case.gd"
## The base of the tests of the hands board.

var board


func open(level):
	board = board_for(PuzzleLevel.from_text("hands", level) if level is String else level)
	await frames(2)


func middle(cell):
	return board.get_cell_rect(cell).get_center()


func drag(cells):
	Inject.mouse_drag(board, cells.map(middle))


func links():
	return board.history.get_state().links


func part(part_name):
	return board.get_node("%" + part_name)
