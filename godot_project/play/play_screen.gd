extends Control
## Plays generated and designed puzzles of every kind that has a board.
##
## `-- --kind=K --preset=P --seed=N` on the command line picks the first.

const Boards := preload("boards.gd")
const ChoiceBar := preload("choice_bar.gd")
const PresetMenu := preload("preset_menu.gd")
const Status := preload("status.gd")

const FIRST_KIND := "market"
const FIRST_PRESET := "easy"
## From this width the title shows, and the bar below the board takes one row.
const WIDE := 800.0

## The arguments that pick the first puzzle. Set them before the screen enters the tree.
var arguments := OS.get_cmdline_user_args()
## The board in play, or null until the first puzzle is made.
var board: PuzzleBoard

var _kind := FIRST_KIND
var _preset := FIRST_PRESET
var _board_kind := ""
var _teaches := true
## The designed level that waits for its goal.
var _designed: PuzzleLevel
var _met_kinds := PackedStringArray()

## The game in play.
@onready var history: CommandHistory = %History
@onready var _generator: PuzzleGenerator = %Generator
@onready var _goal_solver: Solver = %GoalSolver
@onready var _header: BoxContainer = %Header
@onready var _footer: BoxContainer = %Footer
@onready var _kinds: ChoiceBar = %Kinds
@onready var _presets: PresetMenu = %Presets
@onready var _stage: Control = %Stage
@onready var _status: Status = %Status
@onready var _code: Button = %Code
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo
@onready var _restart: Button = %Restart
@onready var _hint: Button = %Hint
@onready var _solve: Button = %Solve


func _ready() -> void:
	for kind in Boards.kinds():
		_kinds.add_choice(kind, Boards.icon(kind))
	_kinds.visible = _kinds.get_child_count() > 1
	_generator.next_seed = randi_range(1, 999_999)
	_read_arguments()
	_met_kinds.append(_kind)
	resized.connect(_fit)
	_fit()
	_update_buttons()
	next_puzzle()


## Makes another puzzle of the chosen kind and difficulty, in the background.
func next_puzzle() -> void:
	_goal_solver.cancel()
	_show_choices()
	if board:
		board.stop_solution()
	_status.show_message(tr("Making a puzzle…"))
	_generator.settings = PuzzleSettings.preset(_kind, _preset)
	_generator.request_next()


func _show_choices() -> void:
	_kinds.select(_kind)
	_presets.show_presets(_kind, _preset)


func _read_arguments() -> void:
	for argument in arguments:
		var value := argument.get_slice("=", 1)
		match argument.get_slice("=", 0):
			"--kind":
				if _is_one_of(value, Boards.kinds()):
					_kind = value
			"--preset":
				_preset = value
			"--seed":
				if value.is_valid_int():
					_generator.next_seed = value.to_int()
				else:
					push_warning("--seed takes a whole number, not '%s'." % value)
	_teaches = _kind == FIRST_KIND


func _is_one_of(value: String, choices: PackedStringArray) -> bool:
	if value not in choices:
		push_warning("'%s' is not one of: %s." % [value, ", ".join(choices)])
	return value in choices


func _fit() -> void:
	_footer.vertical = size.x < WIDE
	_header.theme_type_variation = &"" if size.x < WIDE else &"WideHeader"
	_kinds.size_flags_horizontal = SIZE_EXPAND_FILL if size.x < WIDE else SIZE_FILL
	var title: Control = %Title
	title.visible = size.x >= WIDE


func _swap_board() -> void:
	if board:
		board.history = null
		board.queue_free()
	_board_kind = _kind
	board = Boards.instantiate(_kind)
	board.reduced_motion = DisplayServer.accessibility_should_reduce_animation() == 1
	board.hint_shown.connect(_on_hint_shown)
	board.hint_cleared.connect(_update_status)
	board.solution_started.connect(_update_buttons)
	board.solution_stopped.connect(_update_buttons)
	_stage.add_child(board)


func _update_status() -> void:
	if history.is_solved():
		_status.show_win(history.get_stars())
	else:
		_status.show_message(tr("There is no way on. Undo a move.") if history.is_stuck() else "")
	_update_buttons()


func _update_buttons() -> void:
	var is_open := history.has_level() and not history.is_solved()
	var hint := board.get_hint() if board else null
	var needs_undo := history.is_stuck() or (hint != null and hint.status == &"lost")
	_undo.disabled = not history.has_undo()
	_undo.theme_type_variation = &"AccentButton" if needs_undo else &""
	_redo.disabled = not history.has_redo()
	_restart.disabled = not history.can_restart()
	_hint.disabled = not is_open
	_solve.disabled = not is_open
	var is_playing := board != null and board.is_playing_solution()
	_solve.set_pressed_no_signal(is_playing)
	_solve.icon = get_theme_icon(&"stop" if is_playing else &"play", &"Solve")


func _focus_board() -> void:
	if board and board.focus_mode != FOCUS_NONE and not history.is_solved():
		board.grab_focus()


func _start(level: PuzzleLevel) -> void:
	if level.kind != _board_kind:
		_swap_board()
	board.tutorial = _teaches
	_teaches = false
	history.start(level)
	if not board.history:
		board.history = history
	_code.text = level.share_code
	_code.disabled = level.share_code.is_empty()
	_focus_board()


func _on_generated(level: PuzzleLevel) -> void:
	if level:
		_start(level)
	else:
		_status.show_message(_generator.get_error_message())


func _on_history_changed() -> void:
	_update_status()
	_focus_board()


func _on_hint_shown(hint: PuzzleHint) -> void:
	_status.show_hint(hint)
	_update_buttons()


func _on_kind_chosen(kind: String) -> void:
	_kind = kind
	if _preset not in PuzzleSettings.get_presets(kind):
		_preset = FIRST_PRESET
	var lesson: PuzzleLevel = null
	if kind not in _met_kinds:
		_met_kinds.append(kind)
		lesson = Boards.tutorial(kind)
	_teaches = lesson != null
	if lesson:
		_generator.cancel()
		_goal_solver.cancel()
		_show_choices()
		_start(lesson)
	else:
		next_puzzle()


func _on_preset_chosen(preset: String) -> void:
	_preset = preset
	next_puzzle()


func _on_level_chosen(level: PuzzleLevel) -> void:
	_generator.cancel()
	_designed = level
	_teaches = false
	if level.is_valid():
		_status.show_message(tr("Opening the puzzle…"))
		_goal_solver.request_solution(level)
	else:
		_goal_solver.cancel()
		_status.show_message(level.get_error_message())


func _on_goal_found(solution: PuzzleSolution) -> void:
	if solution.is_solved():
		_designed.goal = solution.moves
	_start(_designed)


func _on_hint_pressed() -> void:
	board.request_hint()
	_focus_board()


func _on_solve_toggled(is_on: bool) -> void:
	if is_on:
		board.play_solution()
	else:
		board.stop_solution()


func _on_code_pressed() -> void:
	DisplayServer.clipboard_set(_code.text)
	if not history.is_solved():
		_status.show_message(tr("The share code is copied."))
	_focus_board()
