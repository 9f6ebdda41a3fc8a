@tool
extends Node
## A board's help for the player: its hints, its lessons, and the solution that plays by itself.

const Autoplay := preload("autoplay.gd")
const Lesson := preload("../lesson.gd")

## The hint on show, or null.
var hint: PuzzleHint
## The tutorial's words at the moment.
var words := ""
var autoplay := Autoplay.new()
## False for a board in the edited scene, which has no player.
var may_teach := true

var _board: PuzzleBoard
## Null on a board that has no place for words.
var _plate: Lesson
var _own_solver := Solver.new()
var _chosen_solver: Solver
## The version of the history that the hint is about.
var _hint_version := 0
var _wants_hint := false


func _init(board: PuzzleBoard, parts: Control) -> void:
	_board = board
	_plate = parts.get_node_or_null(^"%Lesson") if parts else null
	add_child(_own_solver)
	add_child(autoplay)
	_own_solver.hint_ready.connect(_on_hint_ready)
	autoplay.stopped.connect(board.solution_stopped.emit)
	autoplay.stopped.connect(_resume_teaching, CONNECT_DEFERRED)
	autoplay.gave_up.connect(board.show_hint)


## Null goes back to the tutor's own solver.
func use_solver(solver: Solver) -> void:
	autoplay.halt()
	if is_instance_valid(_chosen_solver):
		_chosen_solver.hint_ready.disconnect(_on_hint_ready)
	_chosen_solver = solver
	if solver:
		solver.hint_ready.connect(_on_hint_ready)


## Bounds the search for a solution to show. A solver that the designer chose keeps its own budget.
func set_own_budget(budget: int) -> void:
	_own_solver.budget = budget


func request_hint() -> void:
	autoplay.halt()
	_wants_hint = true
	_get_solver().request_hint()


func point_out(shown: PuzzleHint) -> void:
	hint = shown
	_hint_version = _board.history.get_version()
	_board._show_hint(hint)
	update_lesson()
	_board.hint_shown.emit(hint)


func clear_hint() -> void:
	if hint:
		hint = null
		_board._clear_hint()
		_board.hint_cleared.emit()


## Clears the hint on show, and ignores the one that is on its way.
func drop_hints() -> void:
	_wants_hint = false
	_board.show_hint(null)


func is_hint_stale() -> bool:
	return hint and not (_board.history and _board.history.get_version() == _hint_version)


func play_solution() -> void:
	drop_hints()
	autoplay.play(_board.history, _get_solver(), _board.get_style().solution_step_time)
	update_lesson()
	_board.solution_started.emit()


## In a tutorial, asks for the position's hint.
func teach() -> void:
	if _is_teaching() and not _board.history.is_solved() and not autoplay.is_playing():
		_board.request_hint()


func forget_lesson() -> void:
	words = ""


func update_lesson() -> void:
	words = _choose_words() if _is_teaching() else ""
	if _plate and _board.is_node_ready():
		_plate.visible = _is_teaching()
		if _plate.visible:
			_plate.tell(words, _board.get_style())


func _choose_words() -> String:
	if autoplay.is_playing():
		return tr("Watch the solution.") if words else ""
	if _board.history.is_solved():
		return _board._get_lesson(null)
	if hint and hint.status == &"move":
		return _board._get_lesson(hint)
	if hint and _plate:
		return PuzzleWords.of_hint(hint)
	# The last words stay until the next hint comes, so that they do not flicker.
	return words


func _is_teaching() -> bool:
	return may_teach and _board.tutorial and _board.is_node_ready() and _board.is_active()


func _get_solver() -> Solver:
	var solver := _chosen_solver if is_instance_valid(_chosen_solver) else _own_solver
	solver.history = _board.history
	return solver


func _resume_teaching() -> void:
	update_lesson()
	if is_inside_tree() and not hint and not _wants_hint:
		teach()


func _on_hint_ready(found: PuzzleHint) -> void:
	if _wants_hint:
		_wants_hint = false
		_board.show_hint(found)
