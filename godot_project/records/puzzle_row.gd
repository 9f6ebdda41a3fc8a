extends "entry.gd"
## One puzzle's statistics, on its own backdrop.

const Figure := preload("figure.gd")
const Poster := preload("../widgets/poster.gd")
const Puzzle := preload("../puzzles/puzzle.gd")

var _puzzle: Puzzle

@onready var _emblem: TextureRect = %Emblem
@onready var _title: Label = %Title
@onready var _figures: Container = %Figures


func _draw() -> void:
	if _puzzle:
		Poster.paint(self, _puzzle.backdrop, Color.WHITE, 0.5)


func show_puzzle(puzzle: Puzzle, progress: PuzzleProgress) -> void:
	var statistics := progress.get_statistics(puzzle.group)
	_puzzle = puzzle
	_emblem.texture = puzzle.emblem
	_title.text = puzzle.title
	Figure.add(_figures, null, str(statistics.solved), tr("Solved"))
	Figure.add(_figures, null, str(statistics.perfect), tr("Perfect"))
	Figure.add(_figures, null, str(statistics.best_streak), tr("Best streak"))
	accessibility_name = tr(puzzle.title)
	queue_redraw()
