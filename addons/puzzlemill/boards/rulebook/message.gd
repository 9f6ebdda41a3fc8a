@tool
extends MarginContainer
## A plate over the board that shows a rulebook's messages, one at a time and only ever as text.

## Another message has come on show.
signal opened(text: String)
## The last message has gone.
signal closed

const FONT_SIZE := 20.0
const SMALLEST_FONT := 9
## The widest that a line grows, at a text scale of 1.
const WIDEST := 460.0
## The room for the plate's margins and for the prompt.
const FRAME := Vector2(72, 110)

var _texts: Array[String] = []
var _text_scale := 1.0

@onready var _plate: PanelContainer = $Plate
@onready var _words: Label = $Plate/Rows/Text
@onready var _prompt: Label = $Plate/Rows/Prompt


func _ready() -> void:
	get_parent_control().resized.connect(_fit)


func paint(fill: Color, ink: Color) -> void:
	var box: StyleBoxFlat = _plate.get_theme_stylebox(&"panel")
	box.bg_color = Color(fill, 0.96)
	box.border_color = Color(ink, 0.5)
	_words.add_theme_color_override(&"font_color", ink)
	_prompt.add_theme_color_override(&"font_color", Color(ink, 0.7))


func add(text: String) -> void:
	if text.strip_edges():
		_texts.append(text)
		if _texts.size() == 1:
			_open()


## The message on show, or an empty string.
func get_text() -> String:
	return _texts[0] if _texts else ""


## Goes on to the next message, if there is one.
func dismiss() -> void:
	if _texts.size() > 1:
		_texts.pop_front()
		_open()
	else:
		clear()


func clear() -> void:
	if _texts:
		_texts.clear()
		hide()
		closed.emit()


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	_fit()


func _open() -> void:
	_words.text = _texts[0]
	_prompt.text = tr("Continue")
	show()
	_fit()
	opened.emit(_texts[0])


func _fit() -> void:
	if _texts.is_empty():
		return
	var room := (get_parent_area_size() - FRAME).maxf(60.0)
	var width := minf(room.x, WIDEST * _text_scale)
	var font := _words.get_theme_font(&"font")
	var chosen := roundi(FONT_SIZE * _text_scale)
	while chosen > SMALLEST_FONT:
		var needed := font.get_multiline_string_size(
			_texts[0], HORIZONTAL_ALIGNMENT_LEFT, width, chosen
		)
		if needed.y <= room.y:
			break
		chosen -= 1
	_words.custom_minimum_size.x = width
	_words.max_lines_visible = maxi(floori(room.y / font.get_height(chosen)), 1)
	_words.add_theme_font_size_override(&"font_size", chosen)
	_prompt.add_theme_font_size_override(&"font_size", roundi(14.0 * _text_scale))
