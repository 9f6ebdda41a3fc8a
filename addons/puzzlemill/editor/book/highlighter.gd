@tool
extends SyntaxHighlighter
## Colors a book's text by its spans, as the editor colors scripts.

const Look := preload("../look.gd")
## The editor setting that colors each role.
const SETTINGS: Dictionary[String, String] = {
	"comment": "comment_color",
	"heading": "base_type_color",
	"keyword": "keyword_color",
	"symbol": "symbol_color",
	"value": "number_color",
	"text": "string_color",
	"paint": "comment_color",
}
## How far a sprite's color must be from the background's luminance to be read.
const LEAST_CONTRAST := 0.45
## Reading more characters than this for each key would slow typing.
const LONGEST_READ_AT_ONCE := 10_000

var kind := ""

## Null until a line is next drawn.
var _book: PuzzleBookText
## Whether the text has been edited since [member _book] was read.
var _is_behind := false
## The spans of the lines that were drawn, by their text, which still finds them once they move.
var _drawn: Dictionary[String, Array] = {}


## A short text is read again at once. A long one waits for [method read_again].
func notice_edit() -> void:
	_is_behind = true
	if get_text_edit().text.length() <= LONGEST_READ_AT_ONCE:
		_book = null


func read_again() -> void:
	_book = null
	clear_highlighting_cache()


## The spans of a line, counted from 0.
func get_spans(line: int) -> Array[Dictionary]:
	if not _book:
		_book = PuzzleBookText.create(kind, get_text_edit().text)
		_is_behind = false
		_drawn.clear()
	var words := get_text_edit().get_line(line)
	if not _is_behind or words not in _drawn:
		_drawn[words] = _book.get_spans(line + 1)
	return _drawn[words]


func _get_line_syntax_highlighting(line: int) -> Dictionary:
	var colors := {}
	for span in get_spans(line):
		var color := _get_role_color(str(span.role))
		if span.has("color"):
			color = _make_readable(Color(str(span.color)), color)
		colors[span.column - 1] = {"color": color}
	return colors


func _get_role_color(role: String) -> Color:
	if role not in SETTINGS or not Engine.is_editor_hint():
		return Look.get_ink(0.5 if role == "comment" else 1.0)
	var setting := "text_editor/theme/highlighting/" + SETTINGS[role]
	return EditorInterface.get_editor_settings().get_setting(setting)


func _make_readable(color: Color, if_clear: Color) -> Color:
	var ink := Look.get_ink()
	var paper := 1.0 - ink.get_luminance()
	var lack := LEAST_CONTRAST - (color.get_luminance() - paper) * signf(0.5 - paper)
	return Color(color.lerp(ink, clampf(lack * 1.1, 0.0, 1.0)), 1.0) if color.a > 0.0 else if_clear
