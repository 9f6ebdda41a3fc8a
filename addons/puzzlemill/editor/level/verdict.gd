@tool
extends HFlowContainer
## What a background solver makes of a level: solvable, shortest, unique and how hard.

signal solved(level: PuzzleLevel, solution: PuzzleSolution)
## Two solutions differ in these cells, as hints name them.
signal ambiguous(cells: Array[Vector2i])

const Look := preload("../look.gd")
const Meter := preload("../controls/meter.gd")
const Pause := preload("../controls/pause.gd")
const Status := preload("../controls/status.gd")

var _level: PuzzleLevel

@onready var _solvable: Status = %Solvable
@onready var _unique: Status = %Unique
@onready var _difficulty: Meter = %Difficulty
@onready var _quality: Meter = %Quality
@onready var _solver: Solver = %Solver
@onready var _pause: Pause = %Pause


## Drops the last verdict and works on this level's, once the edits pause. Null only drops it.
func judge(level: PuzzleLevel) -> void:
	_level = level
	_solver.cancel()
	_pause.drop()
	visible = level != null
	_solvable.say("Solving…", Status.Tone.BUSY)
	_unique.say("")
	_show_rating(null)
	if level:
		_pause.begin()


func is_busy() -> bool:
	return _pause.is_waiting or _solver.is_busy()


func _show_rating(rating: PuzzleRating) -> void:
	var is_rated := rating != null and rating.ok
	_difficulty.value = rating.difficulty if is_rated else -1.0
	_quality.value = rating.quality if is_rated else -1.0
	var lines := PackedStringArray()
	if is_rated:
		for metric: String in rating.metrics:
			var value: float = rating.metrics[metric]
			lines.append("%s: %s" % [metric.capitalize(), String.num(value, 3).trim_suffix(".0")])
	elif rating:
		lines.append(Look.to_sentence(rating.error_message))
	_difficulty.tooltip_text = "\n".join(lines)
	_quality.tooltip_text = _difficulty.tooltip_text


func _on_pause_timeout() -> void:
	_solver.request_solution(_level)


func _on_solution_ready(solution: PuzzleSolution) -> void:
	match solution.status:
		&"solved":
			var words := "Solvable. Shortest: %s" if solution.optimal else "Solvable in %s or fewer"
			_solvable.say(words % Look.count(solution.moves, "move"), Status.Tone.GOOD)
			solved.emit(_level, solution)
			_solver.request_rating(_level)
			if Solver.can_count(_level):
				_unique.say("Counting…", Status.Tone.BUSY)
				_solver.request_count(_level)
		&"unsolvable":
			_solvable.say("Not solvable", Status.Tone.ERROR)
		&"unknown":
			_solvable.say("Unknown: the search ran out of budget", Status.Tone.WARNING)
		_:
			_solvable.complain(solution.error_message)


func _on_count_ready(count: PuzzleCount) -> void:
	if not count.ok:
		_unique.complain(count.error_message)
	elif count.solutions > 1:
		var where := Look.count(count.differences.size(), "place")
		var detail := ": two solutions differ in " + where if count.differences else ""
		_unique.say("Not unique" + detail, Status.Tone.WARNING)
		ambiguous.emit(count.differences)
	elif count.complete:
		_unique.say("Unique", Status.Tone.GOOD)
	else:
		_unique.say("Not proven unique", Status.Tone.WARNING)
