@tool
extends Solver
## Rates a level in the background. One with no goal is solved first, and gets its goal.

## [param rating] is null if the level cannot be won or rated, and [param cause] then says why.
signal appraised(rating: PuzzleRating, cause: String)

const CAUSES: Dictionary[StringName, String] = {
	&"unsolvable": "not solvable",
	&"unknown": "not solved within the budget",
}

var _level: PuzzleLevel


func _init() -> void:
	solution_ready.connect(_on_solution_ready)
	rating_ready.connect(_on_rating_ready)


func appraise(level: PuzzleLevel) -> void:
	cancel()
	_level = level
	if level.goal > 0:
		request_rating(level)
	else:
		request_solution(level)


func _on_solution_ready(solution: PuzzleSolution) -> void:
	if solution.is_solved():
		_level.goal = solution.moves
		_level.goal_proven = solution.optimal
		request_rating(_level)
	else:
		appraised.emit(null, CAUSES.get(solution.status, solution.error_message))


func _on_rating_ready(rating: PuzzleRating) -> void:
	appraised.emit(rating if rating.ok else null, rating.error_message)
