@tool
extends Button
## One puzzle on a sheet: its picture, difficulty and quality.

const Look := preload("../look.gd")
const Meter := preload("../controls/meter.gd")
const Picture := preload("../controls/picture.gd")

## Null until it is made.
var level: PuzzleLevel

@onready var caption: Label = %Caption
@onready var difficulty: Meter = %Difficulty
@onready var quality: Meter = %Quality
@onready var picture: Picture = %Picture
@onready var _note: Label = %Note


## Empties the card while its level is being made.
func show_waiting(words: String) -> void:
	caption.text = words
	accessibility_name = words
	show_level(null)
	_note.text = "…"


func show_level(new_level: PuzzleLevel) -> void:
	level = new_level
	disabled = level == null
	picture.show_level(level)
	difficulty.value = -1.0
	quality.value = -1.0
	_note.text = ""
	tooltip_text = "Click to play, edit or save this puzzle." if level else ""


func show_failure(message: String) -> void:
	_note.text = "No puzzle"
	tooltip_text = Look.wrap_tooltip(Look.to_sentence(message))


## Shows a rating, or for null why there is none.
func show_rating(rating: PuzzleRating, cause: String) -> void:
	if rating:
		difficulty.value = rating.difficulty
		quality.value = rating.quality
	else:
		caption.text += ": " + cause
		tooltip_text = Look.wrap_tooltip(Look.to_sentence(cause))
