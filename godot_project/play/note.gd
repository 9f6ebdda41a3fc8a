extends PanelContainer
## A line or two of plain text on a light card.

const FittedLabel := preload("../widgets/fitted_label.gd")

const ICON_INFO := preload("../theme/icons/info.svg")

var _timer: Tween

@onready var _symbol: TextureRect = %Symbol
@onready var _text: FittedLabel = %Text


## Shows the text until it is replaced. Empty text hides the note.
func say(text: String, symbol: Texture2D = ICON_INFO) -> void:
	_text.say(text)
	_symbol.texture = symbol
	visible = not text.is_empty()


## Shows the text for a while.
func flash(text: String, seconds: float, symbol: Texture2D = ICON_INFO) -> void:
	say(text, symbol)
	if _timer:
		_timer.kill()
	_timer = create_tween()
	_timer.tween_callback(hide).set_delay(seconds)


## Keeps the card within a height, by making long text smaller.
func limit_height(height: float) -> void:
	_text.room = height - get_theme_stylebox(&"panel").get_minimum_size().y


## The text on show, or an empty string.
func get_text() -> String:
	return _text.text if visible else ""
