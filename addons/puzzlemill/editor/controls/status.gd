@tool
extends HBoxContainer
## A line of plain text with an icon for its tone. It hides while it is empty.

enum Tone { PLAIN, BUSY, GOOD, WARNING, ERROR }

const Look := preload("../look.gd")
const ICONS: Array[StringName] = [
	&"NodeInfo", &"Time", &"StatusSuccess", &"StatusWarning", &"StatusError"
]
const COLORS: Array[StringName] = [&"", &"", &"success_color", &"warning_color", &"error_color"]

## Whether long text takes more lines. The status must then be given its width.
@export var wraps := true:
	set(value):
		wraps = value
		_label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART if wraps else TextServer.AUTOWRAP_OFF

var tone := Tone.PLAIN
var text: String:
	get:
		return _label.text

var _icon := TextureRect.new()
var _label := Label.new()


func _init() -> void:
	wraps = true
	_icon.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	_label.size_flags_horizontal = SIZE_EXPAND_FILL
	_label.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_label.accessibility_live = DisplayServer.LIVE_POLITE
	_label.max_lines_visible = 6
	add_child(_icon)
	add_child(_label)
	theme_changed.connect(_restyle)


func say(message: String, new_tone := Tone.PLAIN) -> void:
	tone = new_tone
	_label.text = message
	visible = not message.is_empty()
	_restyle()


## Shows one of the library's messages as an error, or nothing if it is empty.
func complain(message: String) -> void:
	say(Look.to_sentence(message), Tone.ERROR)


func _restyle() -> void:
	_icon.texture = Look.get_icon(ICONS[tone])
	var color := Look.get_color(COLORS[tone]) if COLORS[tone] else Look.get_ink()
	_label.add_theme_color_override(&"font_color", color)
