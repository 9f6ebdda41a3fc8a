@tool
extends Timer
## Plays a solution, one step at each timeout, after undoing out of a lost position.

signal stopped
## No solution was found, and the hint says why.
signal gave_up(hint: PuzzleHint)

var _history: CommandHistory
var _solver: Solver
var _steps: Array[Callable] = []
var _version := 0
var _is_stepping := false
var _is_playing := false


func _init() -> void:
	one_shot = true
	timeout.connect(_advance)


func play(history: CommandHistory, solver: Solver, step_time: float) -> void:
	_history = history
	_solver = solver
	_version = history.get_version()
	_is_playing = true
	wait_time = maxf(step_time, 0.001)
	_solver.solution_ready.connect(_on_solution_ready)
	_solver.hint_ready.connect(_on_hint_ready)
	_solver.request_position_solution()


func halt() -> void:
	if not _is_playing:
		return
	var is_searching := is_stopped() and not _is_stepping
	_is_playing = false
	_steps.clear()
	stop()
	if is_instance_valid(_solver):
		_solver.solution_ready.disconnect(_on_solution_ready)
		_solver.hint_ready.disconnect(_on_hint_ready)
		if is_searching:
			_solver.cancel()
	stopped.emit()


func is_playing() -> bool:
	return _is_playing


## Stops if someone else has changed the position.
func notice_change() -> void:
	if _is_playing and not _is_stepping and _history.get_version() != _version:
		halt()


func _advance() -> void:
	if not is_instance_valid(_history) or not is_instance_valid(_solver):
		halt()
	elif _steps.is_empty():
		_solver.request_position_solution()
	else:
		var step: Callable = _steps.pop_front()
		_version = _history.get_version() + 1
		_is_stepping = true
		step.call()
		_is_stepping = false
		if _history.is_solved() or _history.get_version() != _version:
			halt()
		elif _is_playing:
			start()


func _play(command: Dictionary) -> void:
	_history.note_solution_shown()
	_history.execute(command)


func _on_solution_ready(solution: PuzzleSolution) -> void:
	if not solution.is_solved():
		_solver.request_hint()
		return
	_steps.clear()
	for command: Dictionary in solution.commands:
		_steps.append(_play.bind(command))
	_advance()


func _on_hint_ready(hint: PuzzleHint) -> void:
	if not _steps.is_empty():
		return
	if hint.status == &"move":
		_steps.append(_play.bind(hint.command))
	for i in hint.undo_steps:
		_steps.append(_history.undo)
	if _steps.is_empty():
		halt()
		gave_up.emit(hint)
	else:
		_advance()
