extends "../widgets/content_button.gd"
## One puzzle's daily on the home screen.

const FittedLabel := preload("../widgets/fitted_label.gd")
const Poster := preload("../widgets/poster.gd")
const Puzzle := preload("../puzzles/puzzle.gd")

const DONE_TINT := Color(0.62, 0.62, 0.7)

var puzzle: Puzzle
## The daily that a press plays, or null once all that are open are won.
var due: PuzzleSlot

@onready var _emblem: TextureRect = %Emblem
@onready var _words: Control = %Words
@onready var _title: Label = %Title
@onready var _standing: FittedLabel = %Standing
@onready var _done: Control = %Done


func _draw() -> void:
	var tint := Color.WHITE if due else DONE_TINT
	Poster.paint(self, puzzle.backdrop, tint * Poster.HOVER_TINT if is_hovered() else tint, 0.5)


func show_progress(progress: PuzzleProgress) -> void:
	var dailies := progress.get_dailies(puzzle.group)
	visible = not dailies.is_empty()
	if not visible:
		return
	due = dailies[0] if dailies[0].stars == 0 else progress.get_next(dailies[0])
	_done.visible = dailies.any(func(slot: PuzzleSlot) -> bool: return slot.stars > 0)
	_emblem.texture = puzzle.emblem
	_title.text = puzzle.title
	if dailies.size() > 1 and _done.visible:
		_standing.say(PuzzleWords.of_solved(dailies))
	elif due:
		_standing.say(PuzzleWords.of_standing(due) if due.started else tr("Play"))
	else:
		_standing.say(PuzzleWords.of_stars(dailies[0].stars))
	accessibility_name = "%s · %s" % [tr("Daily"), tr(puzzle.title)]
	accessibility_description = _standing.text
	queue_redraw()


## Shows the puzzle's name and standing beside its emblem, where there is room.
func set_worded(is_worded: bool) -> void:
	_words.visible = is_worded
