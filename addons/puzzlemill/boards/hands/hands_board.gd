@tool
@icon("../../icons/PuzzleHandsBoard.svg")
class_name PuzzleHandsBoard
extends PuzzleGridBoard
## The board for [code]hands[/code] puzzles.
##
## A drag links cards. A tap between two cards cuts their link, or marks them "not together". With
## keys or a gamepad, "accept" picks a card up and directions link from it, and L or the left
## button cuts and marks.

const Confetti := preload("../confetti.gd")
const Header := preload("header.gd")
const Legend := preload("legend.gd")
const Marks := preload("marks.gd")
const Stroke := preload("stroke.gd")
const Table := preload("table.gd")
const Words := preload("words.gd")

## The board's own nodes.
const PARTS := preload("parts.tscn")
## The usual look and sound.
const DEFAULT_STYLE := preload("hands_style.tres")
## The level that teaches the puzzle.
const TUTORIAL := preload("tutorial.tres")
## How far from a link's middle a tap still cuts it, in cells.
const CUT_REACH := 0.46
## The same for a mark. It is less, so that a tap on a card itself marks nothing.
const MARK_REACH := 0.3

var _stroke: Stroke
## Whether the press has stayed where it began, and so may be a tap.
var _is_tap := false
## What the header says about the last move.
var _news := ""
var _look: PuzzleHandsStyle:
	get:
		return get_style()

@onready var _table: Table = _parts.get_node("%Table")
@onready var _header: Header = _parts.get_node("%Header")
@onready var _marks: Marks = _parts.get_node("%Marks")
@onready var _legend: Legend = _parts.get_node("%Legend")
@onready var _confetti: Confetti = _parts.get_node("%Confetti")


func _notification(what: int) -> void:
	if not is_node_ready():
		return
	match what:
		NOTIFICATION_RESIZED:
			_header.fit(size.x)
		NOTIFICATION_FOCUS_EXIT, NOTIFICATION_EXIT_TREE:
			_let_go()


## A small level on which every hand that can be made is right.
func get_tutorial_level() -> PuzzleLevel:
	return TUTORIAL


## Opens or closes the list of hands, over the cards.
func show_legend(is_open: bool) -> void:
	_legend.is_open = is_open


func _get_kind() -> String:
	return "hands"


func _get_parts() -> PackedScene:
	return PARTS


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	_table.style = _look
	_table.end_effects()
	_table.read(state)
	_table.set_solved(is_active() and history.is_solved())
	_confetti.clear()
	view.cursor_color = _look.text_color
	view.show_grid(_table.grid_size)
	if _meets_new_level(state):
		view.reset()
		show_legend(false)
	_news = ""
	_header.fit(size.x)
	_let_go()


func _animate(command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	var to: Vector2i = events[0]["to"]
	_table.read(state)
	_table.play(&"touch", to, motion_time(_look.move_time))
	_news = ""
	if events[-1]["type"] == "hand_made":
		var piece := _table.piece_at(to)
		_table.play(&"hand", piece.cells[0], motion_time(_look.hand_time))
		_news = PuzzleWords.of_value(piece.hand)
		play_sound(_look.hand_sound)
	elif events[-1]["type"] == "no_hand":
		_news = tr("These five make no hand.")
		play_sound(_look.refused_sound)
	elif command["type"] == "link":
		play_sound(_look.link_sound, pow(2.0, (_table.piece_at(to).cells.size() - 2) / 6.0))
	elif command["type"] == "mark":
		_news = tr("Marked: these two are not together.")
		play_sound(_look.cut_sound, 1.5)
	elif command["type"] == "unlink":
		_news = tr("A cut counts as a move. Undo does not.")
		play_sound(_look.cut_sound)
	else:
		play_sound(_look.cut_sound, 1.25)
	if is_playing_solution():
		reveal_cell(to)
	if not history.is_solved():
		_table.set_solved(false)
	_update_header()


func _show_refusal(command: Dictionary, reason: PuzzleReason) -> void:
	super(command, reason)
	if reason.code in [&"too_many_cards", &"marked_apart", &"in_one_group"]:
		var to: Vector2i = reason.args["to"]
		var is_too_many := reason.code == &"too_many_cards"
		_table.play(&"refusal", to, motion_time(_look.move_time))
		_news = tr("A hand has five cards.") if is_too_many else PuzzleWords.of(reason)
		_update_header()


func _show_hint(hint: PuzzleHint) -> void:
	if hint.status != &"move":
		return
	_marks.show_hint(hint)
	# In the tutorial a hint may come in the middle of a stroke, which must not be moved.
	if _stroke:
		return
	if view.cursor == NO_CELL:
		reveal_cell(_marks.pair[0])
	else:
		move_cursor(_marks.pair[0])


func _clear_hint() -> void:
	_marks.show_hint(null)


func _get_lesson(shown: PuzzleHint) -> String:
	return Words.lesson(shown, _table, _keys.names())


func _describe() -> String:
	var has_cursor := Rect2i(Vector2i.ZERO, _table.grid_size).has_point(view.cursor)
	var card := Words.describe(view.cursor, _table) + " " if has_cursor else ""
	return card + _header.counter.accessibility_name


func _celebrate() -> void:
	super()
	_let_go()
	view.cursor = NO_CELL
	var seconds := motion_time(_look.celebration_time)
	_table.set_solved(true, seconds)
	_confetti.shower(_look.suit_shapes, _look.suit_colors, seconds)


func _press(at: Vector2) -> void:
	_let_go()
	var opener := _header.opener.get_global_rect().grow(4.0)
	if _legend.is_open or opener.has_point(get_global_transform() * at):
		show_legend(not _legend.is_open)
	else:
		super(at)


func _begin_stroke(_cell: Vector2i) -> bool:
	if not _is_locked():
		_is_tap = true
		_stroke = Stroke.new(history, _to_cells(_pressed_at))
	return _stroke != null


func _continue_stroke(at: Vector2) -> void:
	_is_tap = _is_tap and at.distance_to(_pressed_at) < minf(SLOP, view.get_cell_size() * 0.4)
	if _stroke and not _is_tap:
		_stroke.follow(_to_cells(at))
		_marks.held = _stroke.head if _stroke else NO_CELL


func _end_stroke(is_cancelled: bool) -> void:
	var taps := _stroke != null and _is_tap and not is_cancelled
	_let_go()
	if taps:
		_tap_between(_to_cells(_pressed_at))


func _accept() -> void:
	if _legend.is_open:
		show_legend(false)
	else:
		super()


func _tap_cell(cell: Vector2i) -> void:
	if _stroke or _marks.cutting != NO_CELL or _is_locked():
		_let_go()
	else:
		_stroke = Stroke.new(history, cell)
		_marks.held = cell
		_update_header()


func _step(direction: Vector2i) -> bool:
	show_legend(false)
	var cutting := _marks.cutting
	if cutting != NO_CELL:
		_let_go()
		if cutting + direction in _table.partners_of(cutting):
			_cut(cutting, [cutting + direction])
		elif view.has_cell(cutting + direction):
			_toggle_mark(cutting, cutting + direction)
		return true
	if not _stroke:
		return super(direction)
	var hands_before := _table.hands_made
	if view.has_cell(_stroke.head + direction) and _stroke.step(direction) and _stroke:
		_marks.held = _stroke.head
		move_cursor(_stroke.head)
		if _table.hands_made > hands_before:
			_let_go()
	return true


func _mark_cell(cell: Vector2i) -> bool:
	var partners := _table.partners_of(cell)
	var has_choice := partners.size() != 1 or (_stroke != null and not _stroke.has_moved)
	var asks_which := cell == view.cursor and has_choice and _marks.cutting != cell
	_let_go()
	if _is_locked() or _legend.is_open:
		return true
	if asks_which:
		_marks.cutting = cell
		_update_header()
	else:
		_cut(cell, partners)
	return true


func _other_input(event: InputEvent) -> bool:
	var key := event as InputEventKey
	var button := event as InputEventJoypadButton
	if (key and key.keycode == KEY_K) or (button and button.button_index == JOY_BUTTON_RIGHT_STICK):
		if event.is_pressed() and not event.is_echo():
			show_legend(not _legend.is_open)
		return true
	if event.is_action_pressed(&"ui_cancel") and (_legend.is_open or _stroke):
		show_legend(false)
		_let_go()
		return true
	return super(event)


## A point of the board in cells, with each card's middle at its whole coordinates.
func _to_cells(at: Vector2) -> Vector2:
	var first := get_cell_rect(Vector2i.ZERO)
	var point := (at - first.get_center()) / first.size
	return point.clamp(Vector2.ZERO, Vector2(_table.grid_size - Vector2i.ONE))


## Cuts the link at a point, or else marks or unmarks the edge there.
func _tap_between(point: Vector2) -> void:
	var cell := Vector2i(point.round())
	var nearest: Array[Vector2i] = []
	var least := CUT_REACH
	for partner in _table.partners_of(cell):
		var distance := point.distance_to(Vector2(cell + partner) / 2.0)
		if distance < least:
			least = distance
			nearest = [partner]
	if nearest:
		_cut(cell, nearest)
		return
	for direction in Table.DIRECTIONS:
		if point.distance_to(Vector2(cell) + direction / 2.0) < MARK_REACH:
			_toggle_mark(cell, cell + direction)


func _toggle_mark(cell: Vector2i, other: Vector2i) -> void:
	var type := "unmark" if _table.is_marked(cell, other) else "mark"
	history.execute({"type": type, "from": cell, "to": other})


func _cut(cell: Vector2i, partners: Array[Vector2i]) -> void:
	history.begin_group()
	for partner in partners:
		history.execute({"type": "unlink", "from": cell, "to": partner})
	history.end_group()


func _let_go() -> void:
	if _stroke:
		_stroke.end()
		_stroke = null
	_marks.held = NO_CELL
	_marks.cutting = NO_CELL
	_update_header()


func _update_header() -> void:
	var text := _news
	var is_won := is_active() and history.is_solved()
	if is_won:
		text = tr("Every card is in a hand!")
	elif _marks.cutting != NO_CELL:
		text = tr("Which way to cut or mark?")
	elif _stroke and view.cursor != NO_CELL and not text:
		text = tr("Move to link.")
	_header.read(_table, text, is_won)
