@tool
extends MarginContainer
## The plate that holds the tutorial's words.

const Caption := preload("caption.gd")

const MARGIN := 8
## The greatest width at a text scale of 1. A plate this wide needs a line less.
const WIDEST := 520.0

## The lines to keep room for on a narrow board.
@export var lines := 3

var _text_scale := 1.0

@onready var _caption: Caption = $Words


func _ready() -> void:
	var parts: Control = owner
	parts.resized.connect(_fit)


func tell(words: String, style: PuzzleBoardStyle) -> void:
	var plate: StyleBoxFlat = _caption.get_theme_stylebox(&"normal")
	plate.bg_color = style.lesson_color
	_caption.add_theme_color_override(&"font_color", style.lesson_text_color)
	_caption.say(words)


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	_fit()


func _fit() -> void:
	var parts: Control = owner
	var spare := floori((parts.size.x - WIDEST * _text_scale) / 2.0)
	_caption.lines = maxi(lines - 1, 1) if spare > 0 else lines
	_caption.set_text_scale(_text_scale)
	for side: StringName in [&"margin_left", &"margin_right"]:
		add_theme_constant_override(side, maxi(spare, MARGIN))
