@tool
extends Button
## One puzzle on a sheet: its picture, difficulty and quality.

const Look := preload("../look.gd")
const Meter := preload("../controls/meter.gd")
const Picture := preload("../controls/picture.gd")

## Null until it is made.
var level: PuzzleLevel

## Takes the level, and says whether it could.
var _keeper: Callable

@onready var caption: Label = %Caption
@onready var difficulty: Meter = %Difficulty
@onready var quality: Meter = %Quality
@onready var picture: Picture = %Picture
@onready var _note: Label = %Note
@onready var _keep: Button = %Keep


## Empties the card while its level is being made.
func show_waiting(words: String) -> void:
	caption.text = words
	accessibility_name = words
	show_level(null)
	_note.text = "…"
	_keep.hide()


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


## Shows a button that gives the level to [param keeper], once.
func offer_keeping(tip: String, keeper: Callable) -> void:
	_keeper = keeper
	_keep.tooltip_text = tip
	_keep.show()


func _on_keep_pressed() -> void:
	var is_kept: bool = _keeper.call(level)
	_keep.visible = not is_kept
