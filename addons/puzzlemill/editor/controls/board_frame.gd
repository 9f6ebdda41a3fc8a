@tool
extends Control
## Shows a game on its kind's board, or as text if the kind has none.

const Look := preload("../look.gd")
## Boards are laid out for a phone at least, so a smaller frame scales its board down.
const LEAST_SIDE := 380.0
const FONT_SIZE := 32

## The board in use, or null.
var board: PuzzleBoard
var history := CommandHistory.new()

var _kind := ""
var _stage := Control.new()
var _text := Label.new()


func _init() -> void:
	clip_contents = true
	# A board must look as it does in a game, and not take the editor's fonts.
	_stage.theme = ThemeDB.get_default_theme()
	_stage.mouse_filter = MOUSE_FILTER_IGNORE
	_text.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_text.add_theme_constant_override(&"line_spacing", 0)
	for part: Node in [history, _stage, _text]:
		add_child(part)
	history.changed.connect(_show_text)
	resized.connect(_fit)
	theme_changed.connect(_show_text)


## Starts a valid level, or shows nothing for null. With [param goes_on] the moves so far are played
## again on it.
func show_level(level: PuzzleLevel, goes_on := false) -> void:
	if level and (level.kind != _kind or not board):
		_kind = level.kind
		if board:
			board.free()
		board = create_board(_kind)
		if board:
			_stage.add_child(board)
			board.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
			board.history = history
	_stage.visible = level != null
	if goes_on and level and history.has_level():
		history.continue_on(level)
	else:
		history.level = level


## The position as text, if that is how it is shown.
func get_shown_text() -> String:
	return _text.text


## A board that can run here, or null.
static func create_board(kind: String) -> PuzzleBoard:
	var created := PuzzleBoard.create(kind) if kind in PuzzleBoard.get_kinds() else null
	var script: Script = created.get_script() if created else null
	if script and Engine.is_editor_hint() and not script.is_tool():
		push_warning("Puzzlemill: %s needs @tool to run in the editor." % script.resource_path)
		created.free()
		return null
	return created


func _show_text() -> void:
	_text.text = history.get_text().trim_suffix("\n") if history.has_level() and not board else ""
	_text.add_theme_font_override(&"font", Look.get_code_font())
	_text.add_theme_font_size_override(&"font_size", roundi(FONT_SIZE * Look.get_scale()))
	_text.add_theme_color_override(&"font_color", Look.get_ink())
	_fit()


func _fit() -> void:
	var zoom := clampf(minf(size.x, size.y) / LEAST_SIDE, 0.01, Look.get_scale())
	_stage.scale = Vector2(zoom, zoom)
	_stage.size = size / zoom
	_text.reset_size()
	var room := size / _text.size.maxf(1.0)
	_text.scale = Vector2.ONE * clampf(minf(room.x, room.y), 0.01, 1.0)
	_text.position = (size - _text.size * _text.scale) / 2.0
