extends PanelContainer
## A line or two of plain text on a light card.

const ICON_INFO := preload("../theme/icons/info.svg")

var _timer: Tween

@onready var _symbol: TextureRect = %Symbol
@onready var _text: Label = %Text


## Shows the text until it is replaced. Empty text hides the note.
func say(text: String, symbol: Texture2D = ICON_INFO) -> void:
	_text.text = text
	_symbol.texture = symbol
	visible = not text.is_empty()


## Shows the text for a while.
func flash(text: String, seconds: float) -> void:
	say(text)
	if _timer:
		_timer.kill()
	_timer = create_tween()
	_timer.tween_callback(hide).set_delay(seconds)


## The text on show, or an empty string.
func get_text() -> String:
	return _text.text if visible else ""
