@tool
extends VBoxContainer
## A [PuzzleGame]'s screen of play: the board, its tools and the win.

signal back_pressed

const Pad := preload("../pieces/pad.gd")
const Paint := preload("../../boards/paint.gd")

const SIDE_WIDTH := 250.0
const CORNER_RADIUS := 18.0

var board: PuzzleBoard
## The kind that [member board] was made for.
var kind := ""
## The color around the board, with which its corners are rounded.
var page_color := Color.TRANSPARENT:
	set(value):
		page_color = value
		_frame.queue_redraw()

@onready var _back: Button = %Back
@onready var _place: Label = %Place
@onready var _title: Label = %Title
@onready var _best: PuzzleStars = %Best
@onready var _frame: Control = %Frame
@onready var _controls: Control = %Controls
@onready var _counter: PuzzleMoveCounter = %Counter
@onready var _reason: PuzzleHintLabel = %Reason
@onready var _tools: GridContainer = %Tools
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo
@onready var _restart: Button = %Restart
@onready var _hint: Button = %Hint
@onready var _win: PuzzleWinPanel = %Win


func _ready() -> void:
	_back.pressed.connect(back_pressed.emit)
	_frame.draw.connect(_draw_corners)
	_win.visibility_changed.connect(func() -> void: _controls.visible = not _win.visible)
	for tool: Button in _tools.get_children():
		tool.accessibility_name = tool.text
	Pad.bind(_back, KEY_ESCAPE, JOY_BUTTON_B)
	Pad.bind(_undo, KEY_Z, JOY_BUTTON_LEFT_SHOULDER)
	Pad.bind(_redo, KEY_Y, JOY_BUTTON_RIGHT_SHOULDER)
	Pad.bind(_restart, KEY_R, JOY_BUTTON_LEFT_STICK)
	Pad.bind(_hint, KEY_H, JOY_BUTTON_Y)


## Makes the board for a kind, in place of any other. It is null if the kind has none.
func set_up(new_kind: String, history: CommandHistory) -> void:
	kind = new_kind
	if board:
		board.free()
	board = PuzzleBoard.create(kind)
	if not board:
		return
	board.history = history
	var stage: Control = %Stage
	stage.add_child(board)
	for control: Control in _tools.get_children() + [_reason, _win]:
		control.set(&"board", board)
	board.hint_shown.connect(_show_reason.unbind(1))
	board.hint_cleared.connect(_show_reason)
	_show_reason()


func follow(progress: PuzzleProgress) -> void:
	_best.progress = progress
	_counter.progress = progress
	_win.progress = progress


func set_wordless(is_wordless: bool) -> void:
	_win.wordless = is_wordless
	for tool: PuzzleButton in _tools.get_children():
		tool.text = "" if is_wordless else tool.accessibility_name
		tool.vertical_icon_alignment = (
			VERTICAL_ALIGNMENT_CENTER if is_wordless else VERTICAL_ALIGNMENT_TOP
		)


func show_level(place: String, title: String, level: PuzzleLevel) -> void:
	var prelude: Dictionary = level.get_assets().get("prelude", {})
	_place.text = place
	_title.text = title
	_title.visible = not title.is_empty()
	_undo.visible = not prelude.get("noundo", false)
	_redo.visible = _undo.visible
	_restart.visible = not prelude.get("norestart", false)
	_hint.visible = level.why_unsearchable() == null
	Pad.name_button(_back, tr("Back"))


func lay_out(is_wide: bool) -> void:
	var body: BoxContainer = %Body
	var side: Control = %Side
	body.vertical = not is_wide
	side.custom_minimum_size.x = SIDE_WIDTH if is_wide else 0.0
	_reason.custom_minimum_size.y = 90.0 if is_wide else 56.0
	_tools.columns = 2 if is_wide else _tools.get_child_count()
	_win.upright = is_wide


## The reason keeps its room, so that the board keeps its size. A tutorial has words of its own.
func _show_reason() -> void:
	var has_reason := board.get_hint() != null and not board.tutorial
	_reason.modulate.a = 1.0 if has_reason or Engine.is_editor_hint() else 0.0


func _draw_corners() -> void:
	const RIM := 8
	var around := Rect2(Vector2.ZERO, _frame.size).grow(RIM - 0.5)
	var clear := Color(page_color, 0.0)
	Paint.panel(_frame, around, CORNER_RADIUS + RIM, clear, page_color, RIM)
