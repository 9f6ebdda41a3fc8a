@tool
extends RefCounted
## Turns what the player does on a rulebook's board into commands.

const Keys := preload("keys.gd")
const Marks := preload("marks.gd")

const NO_CELL := Marks.Screen.World.NO_CELL

var _board: PuzzleRulebookBoard
var _steps: Keys
var _marks: Marks
## Where the press began, unless it is over or was used up by a swipe.
var _pressed_at := Vector2.INF


func _init(board: PuzzleRulebookBoard, steps: Keys, marks: Marks) -> void:
	_board = board
	_steps = steps
	_marks = marks
	steps.stepped.connect(_on_stepped)
	board.gui_input.connect(steps._watch)
	board.focus_exited.connect(steps.stop)


func press(at: Vector2) -> void:
	_pressed_at = at
	_marks.cursor = NO_CELL


func drag(at: Vector2) -> void:
	var swipes := _pressed_at.is_finite() and not _board.get_message() and not _has_cursor()
	if swipes and _steps._swipe(at - _pressed_at):
		cancel_press()


func release(at: Vector2) -> void:
	drag(at)
	if not _pressed_at.is_finite():
		return
	cancel_press()
	if _board.get_message():
		_board.dismiss_message()
	elif _board._notice.covers(_board.get_global_transform() * at):
		_board._back_out()
	elif not _board._assets["has_taps"]:
		_on_stepped(_meaning_of_tap(at))
	elif _board.get_cell_at(at) != NO_CELL:
		_board._send({"type": "tap", "at": _board.get_cell_at(at)})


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
	elif _board._notice.visible:
		_board._back_out()
	elif _has_cursor() and _marks.cursor == NO_CELL:
		_move_cursor(Vector2i.ZERO)
	elif _has_cursor():
		_board._send({"type": "tap", "at": _marks.cursor})
	else:
		_steps.press(Keys.ACTION)


func take_other(event: InputEvent) -> bool:
	var meaning := _steps.meaning_of(event)
	var direction := _steps._letter_in(event)
	if meaning.is_empty() and direction == Vector2i.ZERO:
		return false
	_board.stop_solution()
	match meaning:
		"action":
			accept()
		"undo" when not _board._prelude["noundo"]:
			_board.history.undo()
		"restart" when not _board._prelude["norestart"]:
			_board.history.restart()
		"":
			return step(direction)
	return true


## A tap is the action. In a game that has none, it is a step toward the tapped cell.
func _meaning_of_tap(at: Vector2) -> Vector2i:
	var player := _board._screen.world.get_player_cell()
	if not _board._prelude["noaction"] or player == NO_CELL:
		return Keys.ACTION
	var rect := _board.get_cell_rect(player)
	return Keys.ACTION if rect.has_point(at) else PuzzleStepInput.step_along(at - rect.get_center())


func _has_cursor() -> bool:
	return _board._assets["has_taps"] and _board._screen.world.get_player_cell() == NO_CELL


func _move_cursor(direction: Vector2i) -> bool:
	var seen := _board._screen.get_visible_cells()
	var next := _marks.cursor + direction if seen.has_point(_marks.cursor) else seen.get_center()
	if seen.has_point(next):
		_marks.cursor = next
		_board._announce()
	return seen.has_point(next)


func _on_stepped(way: Vector2i) -> void:
	# A new press cuts a chain short, but a key that is only held waits for it.
	if _board.get_message() or (_board.get_waiting_turns() > 0 and _steps.is_repeating):
		return
	if _board.shows_messages and _board._playback.is_message_waiting():
		return
	if way == Keys.ACTION:
		_board._send({"type": "action"})
	else:
		_board._send({"type": "move", "direction": PuzzleStepInput.name_of(way)})
