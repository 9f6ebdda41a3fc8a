extends "content_button.gd"
## A wide button with a symbol, a title, a line of detail and perhaps a tally.

## The picture on the left.
@export var symbol: Texture2D

@onready var _symbol: TextureRect = %Symbol
@onready var _title: Label = %Title
@onready var _detail: Label = %Detail
@onready var _tally: Control = %Tally
@onready var _count: Label = %Count


func show_words(title: String, detail: String) -> void:
	_symbol.texture = symbol
	_title.text = title
	_detail.text = detail
	accessibility_name = title
	accessibility_description = detail


## Shows a picture and a number, unless that is 0.
func show_tally(picture: Texture2D, count: int) -> void:
	var mark: TextureRect = _tally.get_node("Row/Icon")
	mark.texture = picture
	_count.text = str(count)
	_tally.visible = count > 0
