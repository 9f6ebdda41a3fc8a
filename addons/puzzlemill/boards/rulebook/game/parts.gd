@tool
extends PanelContainer
## What a [PuzzleRulebookGame] shows around its board.

## The player asks for the level before, or after.
signal turned(by: int)

const Stars := preload("stars.gd")

## How much of the text's color is in a button, in each of its states.
const TINTS: Dictionary[StringName, float] = {
	&"normal": 0.16, &"hover": 0.26, &"pressed": 0.38, &"disabled": 0.06
}

var _colors: Array = []

@onready var poller: Timer = %Poller
@onready var _board: PuzzleRulebookBoard = %Board
@onready var _title: Label = %Title
@onready var _place: Label = %Place
@onready var _moves: Label = %Moves
@onready var _problem: Label = %Problem
@onready var _reason: PuzzleHintLabel = %Reason
@onready var _best: Stars = %Best
@onready var _earned: Stars = %Earned
@onready var _win: Control = %Win
@onready var _previous: Button = %Previous
@onready var _next: Button = %Next
@onready var _onward: Button = %Onward
@onready var _undo: Button = %Undo
@onready var _restart: Button = %Restart
@onready var _hint: Button = %Hint


func _ready() -> void:
	_previous.pressed.connect(turned.emit.bind(-1))
	_next.pressed.connect(turned.emit.bind(1))
	_onward.pressed.connect(turned.emit.bind(1))


func _unhandled_input(event: InputEvent) -> void:
	# Godot's own `ui_accept` has no gamepad button.
	var button := event as InputEventJoypadButton
	if not button or not button.pressed:
		return
	if button.button_index == JOY_BUTTON_Y and _hint.visible and not _hint.disabled:
		_board.request_hint()
	for way: Button in [_previous, _next, _onward]:
		if button.button_index == JOY_BUTTON_A and way.has_focus() and not way.disabled:
			way.pressed.emit()


## Without `is_wanted`, the theme of the nodes above holds.
func paint(fill: Color, ink: Color, is_wanted: bool) -> void:
	if _colors != [fill, ink, is_wanted]:
		_colors = [fill, ink, is_wanted]
		theme = _make_theme(fill, ink) if is_wanted else null


func show_game(title: String) -> void:
	var prelude: Dictionary = _board.history.level.get_assets()["prelude"]
	_title.text = title
	_title.visible = not title.is_empty()
	_undo.visible = not prelude["noundo"]
	_restart.visible = not prelude["norestart"]
	_hint.visible = _board.history.level.why_unsearchable() == null
	_reason.idle_text = ""


func show_place(slot: PuzzleSlot, count: int, has_previous: bool, has_next: bool) -> void:
	var place := {"number": slot.index + 1 if slot else 0, "count": count}
	_place.text = tr("Level {number} of {count}").format(place) if slot else ""
	_best.count = slot.stars if slot else 0
	_previous.disabled = not has_previous
	_next.disabled = not has_next
	_onward.visible = has_next
	_onward.text = tr("Next level")
	_previous.accessibility_name = tr("Previous level")
	_next.accessibility_name = tr("Next level")


func show_moves(moves: int, goal: int) -> void:
	_moves.text = "%d / %d" % [moves, goal] if goal else str(moves)


## No stars take the win off show.
func show_win(stars: int) -> void:
	_earned.count = stars
	if _win.visible == (stars > 0):
		return
	_win.visible = stars > 0
	_reason.visible = stars == 0
	if _onward.is_visible_in_tree():
		_onward.grab_focus()
	else:
		_board.grab_focus()


func show_problem(message: String) -> void:
	_problem.text = message
	_problem.visible = not message.is_empty()


func show_notice(reason: PuzzleReason) -> void:
	_reason.idle_text = PuzzleWords.of(reason)


static func _make_theme(fill: Color, ink: Color) -> Theme:
	var made := Theme.new()
	var page := StyleBoxFlat.new()
	page.bg_color = fill
	page.set_content_margin_all(8.0)
	made.set_stylebox(&"panel", &"PanelContainer", page)
	made.set_color(&"font_color", &"Label", ink)
	for state in TINTS:
		made.set_stylebox(state, &"Button", _make_box(Color(ink, TINTS[state])))
	var frame := _make_box(Color(ink, 0.0))
	frame.border_color = ink
	frame.set_border_width_all(2)
	made.set_stylebox(&"focus", &"Button", frame)
	for state: String in ["", "hover_", "pressed_", "focus_"]:
		made.set_color("font_%scolor" % state, &"Button", ink)
	made.set_color(&"font_disabled_color", &"Button", Color(ink, 0.35))
	return made


static func _make_box(color: Color) -> StyleBoxFlat:
	var box := StyleBoxFlat.new()
	box.bg_color = color
	box.set_corner_radius_all(12)
	box.set_content_margin_all(10.0)
	return box
