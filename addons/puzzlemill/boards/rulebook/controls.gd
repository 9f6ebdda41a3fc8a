@tool
extends RefCounted
## Turns what the player does on a rulebook's board into commands.

signal commanded(command: Dictionary)
## The player has taken up the offer to undo out of a lost position.
signal undo_accepted
signal cursor_moved

const Keys := preload("keys.gd")
const Marks := preload("marks.gd")
const Notice := preload("../notice.gd")
const Playback := preload("playback.gd")
const Prelude := preload("prelude.gd")
const Screen := preload("screen.gd")

const NO_CELL := Screen.World.NO_CELL

var _board: PuzzleRulebookBoard
var _steps: Keys
var _marks: Marks
var _notice: Notice
var _playback: Playback
var _screen: Screen
var _prelude := Prelude.new()
var _has_taps := false
## Where the press began, unless it is over or was used up by a swipe.
var _pressed_at := Vector2.INF


func _init(board: PuzzleRulebookBoard, parts: Control) -> void:
	_board = board
	_steps = parts.get_node("%Keys")
	_marks = parts.get_node("%Marks")
	_notice = parts.get_node("%Notice")
	_playback = parts.get_node("%Playback")
	_screen = parts.get_node("%Screen")
	_steps.stepped.connect(_on_stepped)
	_steps.watch(board)


func obey(prelude: Prelude, has_taps: bool) -> void:
	_prelude = prelude
	_has_taps = has_taps
	_steps.obey(prelude)


## Stops a held key from repeating.
func let_go() -> void:
	_steps.stop()


func press(at: Vector2) -> void:
	_pressed_at = at
	_marks.cursor = NO_CELL


func drag(at: Vector2) -> void:
	var swipes := _pressed_at.is_finite() and not _board.get_message() and not _has_cursor()
	if swipes and _steps.swipe(at - _pressed_at):
		cancel_press()


func release(at: Vector2) -> void:
	drag(at)
	if not _pressed_at.is_finite():
		return
	cancel_press()
	if _board.get_message():
		_board.dismiss_message()
	elif _notice.covers(_board.get_global_transform() * at):
		undo_accepted.emit()
	elif not _has_taps:
		_on_stepped(_meaning_of_tap(at))
	elif _board.get_cell_at(at) != NO_CELL:
		commanded.emit({"type": "tap", "at": _board.get_cell_at(at)})


func cancel_press() -> void:
	_pressed_at = Vector2.INF


func step(direction: Vector2i) -> bool:
	if _board.get_message():
		return true
	if _board.history.is_solved():
		return false
	if _has_cursor():
		return _move_cursor(direction)
	_steps.press(direction)
	return true


func accept() -> void:
	if _board.get_message():
		_board.dismiss_message()
	elif _notice.visible:
		undo_accepted.emit()
	elif _has_cursor() and _marks.cursor == NO_CELL:
		_move_cursor(Vector2i.ZERO)
	elif _has_cursor():
		commanded.emit({"type": "tap", "at": _marks.cursor})
	else:
		_steps.press(Keys.ACTION)


func take_other(event: InputEvent) -> bool:
	var meaning := _steps.meaning_of(event)
	var direction := Keys.step_of_letter(event)
	if meaning.is_empty() and direction == Vector2i.ZERO:
		return false
	_board.stop_solution()
	match meaning:
		"action":
			accept()
		"undo" when not _prelude.is_on("noundo"):
			_board.history.undo()
		"restart" when not _prelude.is_on("norestart"):
			_board.history.restart()
		"":
			return step(direction)
	return true


## A tap is the action. In a game that has none, it is a step toward the tapped cell.
func _meaning_of_tap(at: Vector2) -> Vector2i:
	var player := _screen.world.get_player_cell()
	if not _prelude.is_on("noaction") or player == NO_CELL:
		return Keys.ACTION
	var rect := _board.get_cell_rect(player)
	return Keys.ACTION if rect.has_point(at) else PuzzleStepInput.step_along(at - rect.get_center())


func _has_cursor() -> bool:
	return _has_taps and _screen.world.get_player_cell() == NO_CELL


func _move_cursor(direction: Vector2i) -> bool:
	var seen := _screen.get_visible_cells()
	var next := _marks.cursor + direction if seen.has_point(_marks.cursor) else seen.get_center()
	if seen.has_point(next):
		_marks.cursor = next
		cursor_moved.emit()
	return seen.has_point(next)


func _on_stepped(way: Vector2i) -> void:
	# A new press cuts a chain short, but a key that is only held waits for it.
	if _board.get_message() or (_board.get_waiting_turn_count() > 0 and _steps.is_repeating):
		return
	if _board.shows_messages and _playback.is_message_waiting():
		return
	if way == Keys.ACTION:
		commanded.emit({"type": "action"})
	else:
		commanded.emit({"type": "move", "direction": PuzzleStepInput.name_of(way)})
