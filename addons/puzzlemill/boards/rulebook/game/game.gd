@tool
@icon("../../../icons/PuzzleRulebookBoard.svg")
class_name PuzzleRulebookGame
extends Control
## A whole game from one rulebook, with no code: its levels in order, undo, hints, stars and saves.
##
## Set [member rulebook], and give this node the whole screen. Its buttons take the rulebook's
## colors, unless it has a [member Control.theme]. The gamepad's top button asks for a hint.

## The last level has been won, and the rulebook's ending has been read.
signal finished

const Parts := preload("parts.gd")

## The game's own nodes.
const PARTS := preload("parts.tscn")

## The game: a .rulebook file.
@export var rulebook: PuzzlePack:
	set(value):
		if rulebook:
			rulebook.changed.disconnect(_reopen)
		rulebook = value
		if rulebook:
			rulebook.changed.connect(_reopen)
		_reopen()
## Other looks and sounds than the rulebook's own.
@export var style: PuzzleRulebookStyle:
	set(value):
		style = value
		get_board().style = value
		if is_node_ready():
			_update()
## Stars and saves are kept under this name. While it is empty, the rulebook's file name serves.
@export var save_name := ""
## Where saves are kept, as in [member PuzzleProgress.folder].
@export var save_folder := "user://puzzlemill"

var _parts: Parts = PARTS.instantiate()
var _slots: Array[PuzzleSlot] = []
## The place in the campaign of the level in play, or -1.
var _index := -1
var _is_win_shown := false


func _init() -> void:
	add_child(_parts, false, INTERNAL_MODE_FRONT)


# Not `_ready` and `_process`, which a subclass would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and not _parts.turned.has_connections():
		_parts.turned.connect(func(by: int) -> void: play_level(_index + by))
		get_board().win_shown.connect(_on_win_shown)
		get_board().state_changed.connect(_update)
		if not Engine.is_editor_hint():
			get_board().history.goal_found.connect(_update)
		get_progress().slot_started.connect(_on_slot_started)
		get_progress().changed.connect(_on_progress_changed)
		get_progress().failed.connect(_parts.show_problem)
		get_progress().save_notice.connect(_parts.show_notice)
		_parts.poller.timeout.connect(_open)
		_reopen()


func _get_minimum_size() -> Vector2:
	return _parts.get_combined_minimum_size()


func _get_configuration_warnings() -> PackedStringArray:
	var is_known := rulebook == null or rulebook.is_ready()
	return [_get_problem()] if is_known and _get_problem() else []


## The board, whose signals tell of each turn.
func get_board() -> PuzzleRulebookBoard:
	return _parts.get_node("%Board")


## What keeps the stars and the saves.
func get_progress() -> PuzzleProgress:
	return _parts.get_node("%Progress")


## Starts or resumes a level, counted from 0. Returns false if there is none such, or it is locked.
func play_level(index: int) -> bool:
	if _is_open(index):
		get_progress().play(_slots[index])
	return _is_open(index)


func _is_open(index: int) -> bool:
	return index >= 0 and index < _slots.size() and _slots[index].unlocked


func _get_problem() -> String:
	if not rulebook or rulebook.get_kind() not in ["rulebook", ""]:
		return "Assign a .rulebook file to Rulebook."
	return "" if rulebook.is_valid() else rulebook.get_error_message()


func _get_campaign() -> String:
	var file := rulebook.resource_path.get_file().get_basename()
	return save_name if save_name else (file if file else rulebook.get_title())


func _reopen() -> void:
	if is_node_ready():
		_parts.poller.start()


## No frame waits for the compiler, so this is tried until that is done.
func _open() -> void:
	if rulebook and not rulebook.is_ready():
		return
	_parts.poller.stop()
	_slots = []
	_index = -1
	_parts.show_problem(_get_problem())
	update_configuration_warnings()
	if _get_problem():
		get_board().history.level = null
	elif Engine.is_editor_hint():
		get_board().history.level = rulebook.get_level(0)
		_parts.show_game(rulebook.get_title())
	else:
		_resume()
	_update()


func _resume() -> void:
	var progress := get_progress()
	var campaigns: Dictionary[String, PuzzlePack] = {_get_campaign(): rulebook}
	progress.folder = save_folder
	progress.campaigns = campaigns
	_slots = progress.get_campaign(_get_campaign())
	var current := progress.get_current()
	if not current or not _slots.any(func(slot: PuzzleSlot) -> bool: return slot.id == current.id):
		current = progress.get_next_in_campaign(_get_campaign())
	if _slots:
		progress.play(current if current else _slots[0])
	else:
		_parts.show_problem(progress.get_error_message())


func _update() -> void:
	var board := get_board()
	_is_win_shown = _is_win_shown and board.history.is_solved()
	_parts.paint(board.get_background_color(), board.get_text_color(), theme == null)
	_parts.show_moves(board.history.get_move_count(), board.history.get_goal())
	var slot := _slots[_index] if _index >= 0 else null
	_parts.show_place(slot, _slots.size(), _is_open(_index - 1), slot and _is_open(_index + 1))
	_parts.show_win(get_progress().get_stars() if _is_win_shown else 0)


func _on_slot_started(slot: PuzzleSlot) -> void:
	_index = slot.index
	_parts.show_game(rulebook.get_title())
	get_board().grab_focus()
	_is_win_shown = get_board().history.is_solved()


func _on_progress_changed() -> void:
	_slots = get_progress().get_campaign(_get_campaign())
	_update()


func _on_win_shown() -> void:
	_is_win_shown = true
	_update()
	if _index == _slots.size() - 1:
		finished.emit()
