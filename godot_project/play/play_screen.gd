extends "../app/screen.gd"
## The board in play, with its tools, its hints and its menu.

const Bookmarks := preload("bookmarks.gd")
const ControlsTable := preload("../guide/controls_table.gd")
const Gardens := preload("../campaign/maps/gardens.gd")
const Launcher := preload("../app/launcher.gd")
const Note := preload("note.gd")
const Teacher := preload("../guide/teacher.gd")
const Tools := preload("tools.gd")
const WaysOn := preload("ways_on.gd")

const ICON_BOOKMARK := preload("../theme/icons/bookmark.svg")
const ICON_COPY := preload("../theme/icons/copy.svg")
const ICON_HELP := preload("res://addons/puzzlemill/parts/art/help.svg")
const ICON_HINT := preload("res://addons/puzzlemill/parts/art/hint.svg")
const ICON_HOME := preload("../theme/icons/home.svg")
const ICON_SETTINGS := preload("../theme/icons/settings.svg")
const ICON_SOLVE := preload("../theme/icons/solve.svg")
const ICON_STOP := preload("../theme/icons/stop.svg")
const ICON_WARNING := preload("../theme/icons/warning.svg")
const SIDE_WIDTH := 250.0
## The room to the left and right of the board, together.
const MARGINS := 16.0
## The height kept for a note at the normal text size, under the board and beside it.
const NOTE_HEIGHT := 42.0
const SIDE_NOTE_HEIGHT := 84.0
## How far a note may reach into the gap above its space.
const NOTE_REACH := 6.0

var board: PuzzleBoard

var _slot: PuzzleSlot
## What the lookout found for this position, or null.
var _outlook: PuzzleHint
## A tutorial always points out a move, but gives its reason here only when asked.
var _has_asked_why := false
var _words := Words.new()

@onready var _history := progress.history
@onready var _bookmarks := Bookmarks.new(_history, services.sheet)
@onready var _teacher := Teacher.new(services, puzzle)
@onready var _lookout: Solver = %Lookout
@onready var _body: BoxContainer = %Body
@onready var _side: Control = %Side
@onready var _side_height := _side.custom_minimum_size.y
@onready var _controls: Control = %Controls
@onready var _guide: Control = %Guide
@onready var _note_space: Control = %NoteSpace
@onready var _rules: Label = %Rules
@onready var _controls_table: ControlsTable = %Ways
@onready var _score: PuzzleMoveCounter = %Score
@onready var _tools: Tools = %Tools
@onready var _note: Note = %Note
@onready var _win: PuzzleWinPanel = %Win
@onready var _ways_on: WaysOn = %WaysOn
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo
@onready var _restart: Button = %Restart
@onready var _solve: Button = %Solve


func _ready() -> void:
	var frame: Control = %Frame
	frame.self_modulate = puzzle.tint
	_rules.text = puzzle.guide.get_rules()
	board = puzzle.create_board()
	board.history = _history
	board.hint_shown.connect(_update.unbind(1))
	for changed: Signal in [board.hint_cleared, board.solution_started, board.solution_stopped]:
		changed.connect(_update)
	var stage: Control = %Stage
	stage.add_child(board)
	hidden.connect(board.stop_solution)
	_lookout.history = _history
	_history.changed.connect(_on_history_changed)
	_history.started.connect(_on_history_started.unbind(1))
	_bookmarks.added.connect(func() -> void: told.emit(tr("This position is saved.")))
	_score.progress = progress
	_win.progress = progress
	_win.board = board
	_win.wordless = puzzle.is_wordless
	_ways_on.set_up(services, puzzle)
	_ways_on.told.connect(told.emit)
	if puzzle.is_wordless:
		_tools.drop_words([%Bookmarks, _solve])


func _exit_tree() -> void:
	# Another kind's level may start before this screen is freed.
	_slot = null
	board.history = null


func _shortcut_input(event: InputEvent) -> void:
	if not is_visible_in_tree() or services.sheet.visible:
		return
	var actions: Dictionary[StringName, Callable] = {
		&"puzzle_undo": _use.bind(&"undo"),
		&"puzzle_redo": _use.bind(&"redo"),
		&"puzzle_restart": _use.bind(&"restart"),
		&"puzzle_hint": _on_hint_pressed,
		&"puzzle_solve": _on_solve_pressed,
		&"puzzle_bookmarks": _show_bookmarks,
		&"puzzle_menu": _show_menu,
	}
	if _tools.get_children().any(func(tool: Control) -> bool: return tool.has_focus(true)):
		actions[&"ui_cancel"] = take_focus
	for action in actions:
		if event.is_action_pressed(action, action in [&"puzzle_undo", &"puzzle_redo"], true):
			accept_event()
			actions[action].call()


func refresh() -> void:
	_slot = progress.get_current()
	services.preferences.apply_to_board(board)
	board.tutorial = Launcher.is_in(Launcher.TUTORIAL, _slot)
	if board is PuzzlePipesBoard:
		board.style = Gardens.of_level(_slot.index) if _slot.type == &"campaign" else null
	_make_room_for_notes()
	_controls_table.list(services, [puzzle.guide.controls, ControlsTable.TOOLS])
	# Deferred, since the sheet that showed the wait for this level has yet to close.
	_teacher.introduce.call_deferred()
	_ways_on.show_for(_slot)
	_on_history_changed()


func take_focus() -> void:
	if _win.visible:
		focus(_win.get_next_button())
	else:
		focus(board)


func _lay_out(is_wide: bool) -> void:
	_body.vertical = not is_wide
	_guide.visible = is_wide
	_side.custom_minimum_size.x = SIDE_WIDTH if is_wide else 0.0
	_ways_on.lay_out(is_wide)
	_make_room_for_notes()


## The room is kept whether or not a note shows, so that the board never changes its size.
func _make_room_for_notes() -> void:
	var height := NOTE_HEIGHT if _body.vertical else SIDE_NOTE_HEIGHT
	var growth := roundf(height * (services.preferences.get_text_scale() - 1.0))
	_note_space.custom_minimum_size.y = height + growth
	_side.custom_minimum_size.y = _side_height + growth
	_note.limit_height(height + growth + NOTE_REACH)
	var width := get_viewport_rect().size.x - MARGINS if _body.vertical else SIDE_WIDTH
	_tools.fit(width, not _body.vertical, services.preferences.get_text_scale())
	_side.custom_minimum_size.y += _tools.get_extra_height() if _body.vertical else 0.0


func _update() -> void:
	if not _slot:
		return
	var hint := board.get_hint()
	var needs_undo := _history.needs_undo(hint if hint else _outlook)
	_undo.disabled = not _history.has_undo()
	_undo.theme_type_variation = &"UrgentTool" if needs_undo else &"ToolButton"
	_redo.disabled = not _history.has_redo()
	_restart.disabled = not _history.can_restart()
	_solve.icon = ICON_STOP if board.is_playing_solution() else ICON_SOLVE
	_solve.text = tr("Stop") if board.is_playing_solution() else tr("Solve")
	if hint and (_has_asked_why or not board.tutorial):
		_note.say(PuzzleWords.of_hint(hint), ICON_WARNING if needs_undo else ICON_HINT)
	elif needs_undo:
		_note.say(tr("This can no longer be won. Undo to try another way."), ICON_WARNING)
	else:
		_note.say("")
	_score.visible = not _note.visible
	_show_heading()


## While a note stands in the move counter's place, the count is in the heading.
func _show_heading() -> void:
	var place := tr(board.style.resource_name if board.style != puzzle.style else puzzle.title)
	if _note.visible and progress.get_score().has_move_goal:
		place = "%s · %s" % [place, PuzzleWords.of_moves(_history.get_move_count())]
	_set_heading(_words.of_slot(_slot), place)


## Calls one of the history's methods.
func _use(method: StringName) -> void:
	_history.call(method)
	_hand_back_focus()


## After a click, the keys should play on.
func _hand_back_focus() -> void:
	if services.is_pointing:
		take_focus()


func _show_bookmarks() -> void:
	board.stop_solution()
	_bookmarks.open()


func _show_menu() -> void:
	board.stop_solution()
	var sheet := services.sheet
	var level := _history.level
	var about := PackedStringArray([tr(level.title)] if level.title else [])
	if level.share_code:
		about.append(tr("Share code: %s") % level.share_code)
	sheet.open(_words.of_slot(_slot), "\n".join(about))
	sheet.add_action(tr("How to play"), ICON_HELP, _show_guide)
	if puzzle.is_wordless and not _history.is_solved():
		sheet.add_action(tr("Saved positions"), ICON_BOOKMARK, _show_bookmarks)
		sheet.add_action(tr("Play the solution"), ICON_SOLVE, _on_solve_pressed)
	if level.share_code:
		sheet.add_action(tr("Copy the share code"), ICON_COPY, _copy_code)
	sheet.add_action(tr("Settings"), ICON_SETTINGS, open.bind(&"settings"))
	sheet.add_action(tr("All puzzles"), ICON_HOME, open.bind(&"home"))


func _show_guide() -> void:
	board.stop_solution()
	_teacher.show_all()


func _copy_code() -> void:
	DisplayServer.clipboard_set(_history.level.share_code)
	told.emit(tr("The share code is copied."))


func _play_solution() -> void:
	take_focus()
	board.play_solution()


func _on_history_started() -> void:
	_slot = null


func _on_history_changed() -> void:
	_outlook = null
	_has_asked_why = false
	if _slot and services.preferences.is_on(&"lost_warning") and _history.has_undo():
		_lookout.request_hint()
	_update()


func _on_lookout_hint_ready(hint: PuzzleHint) -> void:
	_outlook = hint
	_update()


func _on_win_visibility_changed() -> void:
	if is_node_ready() and _controls.visible == _win.visible:
		_controls.visible = not _win.visible
		take_focus.call_deferred()


func _on_hint_pressed() -> void:
	if not _history.is_solved():
		_has_asked_why = true
		board.request_hint()
		take_focus()


func _on_solve_pressed() -> void:
	if board.is_playing_solution() or _history.is_solved():
		board.stop_solution()
	elif _history.was_solution_shown() or board.tutorial:
		_play_solution()
	else:
		services.sheet.open(tr("Play the solution?"), tr("This try will earn one star at most."))
		services.sheet.add_action(tr("Play the solution"), ICON_SOLVE, _play_solution)
		services.sheet.add_action(tr("Just a hint"), ICON_HINT, _on_hint_pressed)


func _on_left(list: StringName) -> void:
	close()
	if list:
		open(list)
