extends "../widgets/content_button.gd"
## One puzzle on the home screen: its picture, its name and how far the player has come.

const Poster := preload("../widgets/poster.gd")
const Puzzle := preload("../puzzles/puzzle.gd")

## The share of the card that the emblem takes, against 1 for the words.
const EMBLEM_RATIO := 0.58
const UPRIGHT_EMBLEM_RATIO := 1.6

var puzzle: Puzzle
## Whether there is room for only one line under the title. Progress then replaces the tagline.
var is_short := false

@onready var _layout: BoxContainer = %Layout
@onready var _text: BoxContainer = %Words
@onready var _emblem: TextureRect = %Emblem
@onready var _title: Label = %Title
@onready var _tagline: Label = %Tagline
@onready var _standing: Control = %Standing
@onready var _tally: Control = %Tally
@onready var _count: Label = %Count
@onready var _streak: Control = %Streak
@onready var _days: Label = %Days
@onready var _bar: ProgressBar = %Bar


func _draw() -> void:
	Poster.paint(self, puzzle.backdrop, Poster.HOVER_TINT if is_hovered() else Color.WHITE)


func show_progress(progress: PuzzleProgress) -> void:
	var slots := progress.get_campaign(puzzle.group)
	var stars := progress.get_campaign_stars(puzzle.group)
	var streak := progress.get_streak(puzzle.group)
	_emblem.texture = puzzle.emblem
	_title.text = puzzle.title
	_tagline.text = puzzle.tagline
	_count.text = str(stars)
	_tally.visible = stars > 0
	_days.text = str(streak)
	_streak.visible = streak > 0 and not _layout.vertical
	_bar.max_value = slots.size()
	_bar.value = slots.filter(func(slot: PuzzleSlot) -> bool: return slot.stars > 0).size()
	_bar.visible = stars > 0
	_standing.visible = stars > 0 or _streak.visible
	_tagline.visible = not (is_short and _standing.visible)
	accessibility_name = tr(puzzle.title)
	accessibility_description = "%s %s" % [tr(puzzle.tagline), PuzzleWords.of_stars(stars)]


## Puts the picture above the words, or beside them. An upright card has no room for the streak.
func set_upright(is_upright: bool) -> void:
	_layout.vertical = is_upright
	_emblem.size_flags_stretch_ratio = UPRIGHT_EMBLEM_RATIO if is_upright else EMBLEM_RATIO
	_text.alignment = BoxContainer.ALIGNMENT_BEGIN if is_upright else BoxContainer.ALIGNMENT_CENTER
	_text.add_theme_constant_override(&"separation", 8 if is_upright else 0)
	for label: Label in [_title, _tagline]:
		label.horizontal_alignment = (
			HORIZONTAL_ALIGNMENT_CENTER if is_upright else HORIZONTAL_ALIGNMENT_LEFT
		)
