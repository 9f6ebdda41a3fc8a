@tool
@icon("../icons/PuzzleMoveCounter.svg")
class_name PuzzleMoveCounter
extends PuzzlePart
## The moves made so far and the goal for three stars, or else why only one star is on offer.
##
## In a puzzle whose stars do not depend on moves, such as the market, it shows no numbers.

## The part's own nodes.
const SCENE := preload("move_counter.tscn")

var _count: Control = _inner.get_node("%Count")
var _moves: Label = _inner.get_node("%Moves")
var _goal: Control = _inner.get_node("%Goal")
var _limit: Label = _inner.get_node("%Limit")
var _cap: Control = _inner.get_node("%Cap")
var _reason: Label = _inner.get_node("%Reason")


func _get_scene() -> PackedScene:
	return SCENE


func _get_signals() -> Array[Signal]:
	var history := _progress.history
	if not history:
		return super()
	return [_progress.changed, history.changed, history.goal_found, history.helped]


func _show_progress() -> void:
	var score := _progress.get_score()
	_reason.text = PuzzleWords.of_star_cap(score)
	_cap.visible = not _reason.text.is_empty()
	_count.visible = score.has_move_goal
	_goal.visible = score.has_move_goal and not _cap.visible
	_show_numbers(score.moves, score.three_star_moves)


func _show_sample() -> void:
	_show_numbers(4, 12)


func _show_numbers(moves: int, goal: int) -> void:
	_moves.text = PuzzleWords.of_moves(moves)
	_limit.text = tr("in %d") % goal
	_goal.accessibility_name = tr("Three stars: %s") % PuzzleWords.of_moves(goal)
