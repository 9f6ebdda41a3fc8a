@tool
extends Solver
## Solves a book's levels in the background, one by one, and again whenever the rules change.

## A verdict has come, or all have been dropped.
signal progressed

const Edition := preload("edition.gd")
## Every level gets a short search before any gets a long one.
const BUDGETS: Array[int] = [200_000, 10_000_000]


class Verdict:
	var solution: PuzzleSolution
	## The rules that the solution uses, each by its place among all rules.
	var rules := PackedInt32Array()
	## How many of the budgets have been tried.
	var tries := 0

	func is_final() -> bool:
		return solution.status != &"unknown" or solution.reason != null or tries == BUDGETS.size()


var _edition: Edition
var _rules_key := 0
## Verdicts by their maps, under the present rules and under those that they are compared with.
var _verdicts: Dictionary[String, Verdict] = {}
var _earlier: Dictionary[String, Verdict] = {}
var _is_settled := true
## The level that is being solved, with its map and the lines of its rules.
var _asked: PuzzleLevel
var _asked_map := ""
var _asked_rules := PackedInt32Array()


func _init() -> void:
	solution_ready.connect(_on_solution_ready)


## Takes a valid edition. Verdicts are kept if it has the same rules as the last.
func check(edition: Edition) -> void:
	_edition = edition
	if edition.outline.get_rules_key() != _rules_key:
		_rules_key = edition.outline.get_rules_key()
		_earlier.merge(_verdicts, _is_settled)
		_verdicts.clear()
		_is_settled = false
		cancel()
	if not is_busy() or _asked_map not in edition.get_maps():
		_ask_next()
	progressed.emit()


## Makes the present rules those that the next change is compared with.
func settle() -> void:
	_is_settled = true


## Drops all that the library made, after that was reloaded.
func forget() -> void:
	_edition = null
	_verdicts.clear()
	_earlier.clear()


## Null while it is not known.
func get_solution(index: int) -> PuzzleSolution:
	var verdict: Verdict = _verdicts.get(_edition.get_maps()[index])
	return verdict.solution if verdict and verdict.is_final() else null


func count_solved() -> int:
	var solved := 0
	for map in _edition.get_maps():
		solved += int(map in _verdicts and _verdicts[map].solution.is_solved())
	return solved


## What the level had before the rules changed, or null.
func get_earlier_solution(index: int) -> PuzzleSolution:
	var verdict: Verdict = _earlier.get(_edition.get_maps()[index])
	return verdict.solution if verdict else null


## The lines of the rules that no solution uses. There are none until every level has been tried.
func get_unused_rules() -> PackedInt32Array:
	var used := PackedInt32Array()
	var has_solution := false
	for map in _edition.get_maps() if _edition else PackedStringArray():
		if map not in _verdicts:
			return []
		used.append_array(_verdicts[map].rules)
		has_solution = has_solution or _verdicts[map].solution.is_solved()
	var unused := PackedInt32Array()
	var lines := _edition.outline.get_rule_lines() if has_solution else PackedInt32Array()
	for rule in lines.size():
		if rule not in used:
			unused.append(lines[rule])
	return unused


func _ask_next() -> void:
	cancel()
	var maps := _edition.get_maps()
	for tries in BUDGETS.size():
		for index in mini(maps.size(), _edition.pack.get_level_count()):
			var verdict: Verdict = _verdicts.get(maps[index])
			if not verdict or (verdict.tries == tries and not verdict.is_final()):
				_asked = _edition.get_level(index)
				_asked_map = maps[index]
				_asked_rules = _edition.outline.get_rule_lines()
				budget = BUDGETS[verdict.tries if verdict else 0]
				request_solution(_asked)
				return


func _on_solution_ready(solution: PuzzleSolution) -> void:
	var verdict: Verdict = _verdicts.get_or_add(_asked_map, Verdict.new())
	verdict.solution = solution
	verdict.tries += 1
	verdict.rules.clear()
	for line in PuzzleBookText.get_rules_used(_asked, solution.commands):
		verdict.rules.append(_asked_rules.find(line))
	_ask_next()
	progressed.emit()
