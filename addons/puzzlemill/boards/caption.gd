@tool
extends Label
## A label that follows the board's text scale, and can fit its text into a fixed height.

const SMALLEST_FONT := 8

## The size of the text at a scale of 1.
@export var font_size := 14
## The lines to keep room for, so that new text never moves the puzzle under a finger. Text that
## needs more is made smaller. At 0 the label grows instead.
@export var lines := 0

var _text_scale := 1.0


func _ready() -> void:
	resized.connect(_fit)
	_fit()


func say(words: String) -> void:
	if words != text:
		text = words
		_fit()


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	_fit()


func _fit() -> void:
	var chosen := roundi(font_size * _text_scale)
	if lines > 0:
		var margins := get_theme_stylebox(&"normal").get_minimum_size()
		var room := _height_of(lines, chosen)
		custom_minimum_size.y = room + margins.y + 1.0
		while chosen > SMALLEST_FONT and _text_height(size.x - margins.x, chosen) > room:
			chosen -= 1
	if (
		chosen != get_theme_font_size(&"font_size")
		or not has_theme_font_size_override(&"font_size")
	):
		add_theme_font_size_override(&"font_size", chosen)


func _text_height(width: float, at_size: int) -> float:
	var paragraph := TextParagraph.new()
	paragraph.break_flags |= TextServer.BREAK_ADAPTIVE
	paragraph.width = width
	paragraph.add_string(text, get_theme_font(&"font"), at_size)
	return _height_of(paragraph.get_line_count(), at_size)


func _height_of(line_count: int, at_size: int) -> float:
	var spacing := get_theme_constant(&"line_spacing")
	return line_count * (get_theme_font(&"font").get_height(at_size) + spacing) - spacing
