extends "content_button.gd"
## A wide button with a symbol, a title, a line of detail and perhaps stars.

## The picture on the left.
@export var symbol: Texture2D

@onready var _symbol: TextureRect = %Symbol
@onready var _title: Label = %Title
@onready var _detail: Label = %Detail
@onready var _stars: PuzzleStars = %Stars
@onready var _tally: Control = %Tally
@onready var _count: Label = %Count


func show_words(title: String, detail: String) -> void:
	_symbol.texture = symbol
	_title.text = title
	_detail.text = detail
	accessibility_name = title
	accessibility_description = detail


## Makes the tile gold, as the screen's main button.
func set_accented(is_accented: bool) -> void:
	theme_type_variation = &"AccentButton" if is_accented else &""
	for part: Control in [_symbol, _title, _detail, %Arrow]:
		part.self_modulate = get_theme_color(&"font_color")


## Shows up to three stars of one puzzle.
func show_stars(count: int) -> void:
	_stars.count = count
	_stars.show()


## Shows a picture and a number, unless that is 0.
func show_tally(picture: Texture2D, count: int) -> void:
	var mark: TextureRect = _tally.get_node("Row/Icon")
	mark.texture = picture
	_count.text = str(count)
	_tally.visible = count > 0
