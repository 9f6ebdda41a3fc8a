@tool
extends "document.gd"
## One puzzle. Its state has a `title`, and either a `draft` or a `source` that a level can read.
## `typed` is set if that source is the designer's own text, which is then shown as it is.
## `labels` holds its id, notes, tags and extras as JSON, which the puzzle's edits leave alone.

const Place := preload("../pack/place.gd")
const LABELS: Array[String] = ["id", "tags", "notes", "extras"]

## Where it is in the pack that it was opened from, or null.
var place: Place

## The id of a new puzzle, from when it is first saved.
var _first_id := ""
## The puzzle before typing began, and its text. Typing that text again brings it back whole.
var _untyped := {}
var _untyped_text := ""
## The puzzle that [member _goal] was found for.
var _solved_source := ""
var _goal := 0
var _is_goal_proven := false


func to_resource() -> Resource:
	return to_level()


func to_file_text() -> String:
	if not get_problem():
		return to_level().to_text("json").strip_edges() + "\n"
	# The inspector can save faulty text, which must still name its kind.
	var names_kind := RegEx.create_from_string(r'(?i)^\s*kind\s*:|"kind"\s*:').search(_source())
	return _source() if names_kind else "kind: %s\n%s" % [kind, _source()]


func get_extension() -> String:
	return "puzzle"


func get_title() -> String:
	return state.title


func get_state_of(resource: Resource) -> Dictionary:
	var level := resource as PuzzleLevel
	var labels := {}
	for label in LABELS:
		labels[label] = level.get(label)
	var read_state := {"title": level.title, "labels": JSON.stringify(labels), "typed": ""}
	if level.source.is_empty() and kind in PuzzleSettings.get_kinds():
		var sample := PuzzleDraft.create(kind)
		var draft := sample.to_json() if sample.has_pieces() else ""
		return read_state.merged({"source": "", "draft": draft})
	var source := level.to_text("json") if level.is_valid() else level.source
	return read_state.merged({"source": source, "draft": ""})


func prepare_to_save() -> void:
	_first_id = to_level().id if not get_problem() else _first_id


func get_whereabouts() -> String:
	return "In " + place.path if place and place.path and not path else super()


func get_problem() -> String:
	if state.draft:
		return to_draft().get_problem()
	return _read_source().get_error_message()


## A new level, or null while the puzzle is not valid.
func to_level() -> PuzzleLevel:
	if get_problem():
		return null
	var level := to_draft().to_level() if state.draft else PuzzleLevel.from_text(kind, _source())
	level.title = get_title()
	if _first_id:
		level.id = _first_id
	var labels: Dictionary = JSON.parse_string(str(state.get("labels", "{}")))
	for label: String in labels:
		if labels[label]:
			level.set(label, labels[label])
	if level.goal == 0 and level.source == _solved_source:
		level.goal = _goal
		level.goal_proven = _is_goal_proven
	return level


## A new draft, or null while the text is faulty.
func to_draft() -> PuzzleDraft:
	if state.draft:
		return PuzzleDraft.from_json(kind, str(state.draft))
	var level := _read_source()
	return PuzzleDraft.from_level(level) if level.is_valid() else null


## The kind's text form, or what was typed. It is empty for a draft that is not valid.
func to_text() -> String:
	var level := to_level()
	if not level or state.typed:
		return _source()
	level.title = ""
	return level.to_text()


## What is edited, apart from the title.
func get_puzzle() -> String:
	return state.draft if state.draft else state.source


func edit_draft(action: String, draft: PuzzleDraft, merges := false) -> void:
	if draft.to_json() != to_draft().to_json():
		edit(action, {"draft": draft.to_json(), "source": "", "typed": ""}, merges)


func edit_text(text: String) -> void:
	if not state.typed:
		_untyped_text = to_text()
		_untyped = {"draft": state.draft, "source": state.source, "typed": ""}
	var typed := {"draft": "", "source": text, "typed": "yes"}
	var is_as_before := text and text == _untyped_text
	edit("Edit Puzzle Text", _untyped if is_as_before else typed, true)


## Keeps a solution's length as the goal for stars, for as long as the puzzle stays the same.
func note_solution(level: PuzzleLevel, solution: PuzzleSolution) -> void:
	_solved_source = level.source
	_goal = solution.moves
	_is_goal_proven = solution.optimal


func _source() -> String:
	return state.source


# Unlike `from_text`, this warns of no fault, and half-typed text is full of them.
func _read_source() -> PuzzleLevel:
	var level := PuzzleLevel.new()
	level.kind = kind
	level.source = _source()
	return level
