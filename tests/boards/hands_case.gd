extends "parts_case.gd"
## The base of the tests of the hands board.

const STEPS = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]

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


## Every connected set of five cells, and for each some links that join it.
func pentominoes(grid):
	var shapes = {}
	for index in grid.get_area():
		shapes[[Vector2i(index % grid.size.x, index / grid.size.x)]] = []
	for i in 4:
		var grown = {}
		for cells in shapes:
			for from in cells:
				for step in STEPS:
					var to = from + step
					if grid.has_point(to) and to not in cells:
						var more = cells + [to]
						more.sort()
						grown[more] = shapes[cells] + [{"type": "link", "from": from, "to": to}]
		shapes = grown
	return shapes
