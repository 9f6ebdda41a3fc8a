extends "../app/screen.gd"
## A month's puzzles, in a row for each difficulty.

@onready var _shelf: PuzzleShelf = %Shelf


func _ready() -> void:
	_shelf.group = puzzle.group
	_shelf.progress = progress
	_shelf.chosen.connect(services.launcher.play)
	_shelf.refused.connect(
		func(_slot: PuzzleSlot) -> void: told.emit(tr("This puzzle is not open yet."))
	)


func refresh() -> void:
	_set_heading(tr("Monthly shelf"), tr(puzzle.title))
	_shelf.refresh()


func _get_main_control() -> Control:
	return _shelf.get_main_control()
