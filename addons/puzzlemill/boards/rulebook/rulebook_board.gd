@tool
@icon("../../icons/PuzzleRulebookBoard.svg")
class_name PuzzleRulebookBoard
extends PuzzleBoard
## The board for any rulebook. It draws the game's own sprites, unless its style has other looks.
##
## Arrows, WASD, the D-pad, the stick and swipes move. Space, Enter, X, the gamepad's bottom button
## and a tap are the action. Z undoes and R restarts. A game with [code]mouse_left[/code] takes taps
## on cells, and has a cursor if it has no player.

## One turn has come on show, with its events. A command with [code]again[/code] has several, and a
## refused command has them too.
signal turn_shown(events: Array[Dictionary])
## A message has come on show. It is a rulebook's text: keep it out of BBCode and format strings.
signal message_shown(text: String)
## A win has been shown to its end, and its messages have been read.
signal win_shown

const Backdrop := preload("../backdrop.gd")
const Controls := preload("controls.gd")
const Marks := preload("marks.gd")
const Message := preload("message.gd")
const Notice := preload("../notice.gd")
const Playback := preload("playback.gd")
const Prelude := preload("prelude.gd")
const Screen := preload("screen.gd")
const Voice := preload("voice.gd")

## The board's own nodes.
const PARTS := preload("parts.tscn")
## The usual times and sounds.
const DEFAULT_STYLE := preload("rulebook_style.tres")
## The rulebook whose first level is the sample.
const SAMPLE_PATH := "res://addons/puzzlemill/rulebooks/boxes.rulebook"
## Stands for no cell.
const NO_CELL := Screen.World.NO_CELL
## The time between the turns of a chain, unless the rulebook sets [code]again_interval[/code].
const AGAIN_INTERVAL := 0.15
## What the tutorial says of each type of command.
const STEP_TEXTS: Dictionary[String, String] = {
	"move": "Move {direction}.", "action": "Press the action key, or tap.", "tap": "Tap {at}."
}
## The work that the board's own solver may spend on a solution to show: a few seconds.
const SOLUTION_BUDGET := 5_000_000
## The refusals that are a rulebook's own fault, and so are shown as a message.
const FAULTS: Array[StringName] = [&"endless_again", &"too_much_work", &"history_full"]

## Whether messages are shown, and play waits until they are dismissed.
@export var shows_messages := true
## Whether [code]flickscreen[/code] and [code]zoomscreen[/code] hold. Without them the whole map is
## shown.
@export var follows_screen := true:
	set(value):
		follows_screen = value
		_refresh()

## Stops real time, and holds each chain of turns after its first. See [method step_turn].
var paused := false:
	set(value):
		paused = value
		if is_node_ready():
			_update_clocks()
## Cells to outline, such as those where a rule fired.
var marked_cells: Array[Vector2i] = []:
	set(value):
		marked_cells = value
		_marks.cells = value

var _level: PuzzleLevel
var _assets := {}
var _prelude := Prelude.new()
## What the world was dressed from, so that an undo need not dress it again.
var _dress_hash := 0
var _voice := Voice.new()
var _is_win_due := false
var _is_win_on_show := false
var _look: PuzzleRulebookStyle:
	get:
		return get_style()
var _marks: Marks = _parts.get_node("%Marks")
var _controls := Controls.new(self, _parts)

@onready var _backdrop: Backdrop = _parts.get_node("%Backdrop")
@onready var _screen: Screen = _parts.get_node("%Screen")
@onready var _playback: Playback = _parts.get_node("%Playback")
@onready var _ticker: Timer = _parts.get_node("%Ticker")
@onready var _message: Message = _parts.get_node("%Message")
@onready var _notice: Notice = _parts.get_node("%Notice")


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and not _playback.finished.has_connections():
		_wire_parts()


## Where a cell is, in the board's coordinates. It may be out of view.
func get_cell_rect(cell: Vector2i) -> Rect2:
	return _screen_transform() * _screen.rect_of(cell)


## The cell that shows at a point of the board, or [constant NO_CELL].
func get_cell_at(at: Vector2) -> Vector2i:
	return _screen.cell_at(_screen_transform().affine_inverse() * at)


## The color around the map: the style's, or else the rulebook's.
func get_background_color() -> Color:
	return _color("background_color", _look.background_color, Color.BLACK)


## The color of messages: the style's, or else the rulebook's.
func get_text_color() -> Color:
	return _color("text_color", _look.text_color, Color.WHITE)


## The message on show, or an empty string.
func get_message() -> String:
	return _message.get_text()


## Closes the message on show, as the action key does.
func dismiss_message() -> void:
	if get_message():
		play_sound(_voice.get_sound("closemessage"))
		_message.dismiss()


## Shows the next turn of a chain at once. Returns false if none waits.
func step_turn() -> bool:
	return _playback.step()


## How many turns of the last command have yet to be shown.
func get_waiting_turn_count() -> int:
	return _playback.get_waiting_turn_count()


## Whether a win's last turns or messages are still on show, so that [signal win_shown] is to come.
func is_showing_win() -> bool:
	return _is_win_due or _is_win_on_show


## The first level of the rulebook of boxes that comes with the add-on.
func get_tutorial_level() -> PuzzleLevel:
	var rulebook: PuzzlePack = load(SAMPLE_PATH) if ResourceLoader.exists(SAMPLE_PATH) else null
	return rulebook.get_level(0) if rulebook else null


func _get_kind() -> String:
	return "rulebook"


func _get_parts() -> PackedScene:
	return PARTS


func _get_default_style() -> PuzzleBoardStyle:
	return DEFAULT_STYLE


func _shares_states() -> bool:
	return true


func _show_state(state: Dictionary) -> void:
	var level := history.level if state else null
	var is_new := level != _level
	var has_moved := is_new or _change_feed.is_changing
	if has_moved:
		_is_win_due = false
		_is_win_on_show = false
	_playback.skip()
	if has_moved:
		_message.clear()
	_dress(level, state)
	_screen.world.show_state(state)
	_screen.follow_player(true)
	if is_new:
		_open_level()
	_offer_undo()
	_update_clocks()


func _animate(_command: Dictionary, events: Array[Dictionary], state: Dictionary) -> void:
	_playback.skip()
	_message.clear()
	_notice.hide()
	_screen.world.expect(state)
	_playback.play(events)
	_update_clocks()


func _show_refusal(command: Dictionary, reason: PuzzleReason) -> void:
	var events: Array = reason.args.get("events", [])
	var is_idle_tick: bool = command.get("type") == "tick" and not events.any(_is_heard)
	if events and not is_idle_tick:
		_playback.skip()
		_playback.play(events)
		_update_clocks()
	elif reason.code in FAULTS:
		_say(PuzzleWords.of(reason))
		super(command, reason)


func _show_hint(hint: PuzzleHint) -> void:
	_playback.skip()
	_marks.hint = hint
	_offer_undo()


func _clear_hint() -> void:
	_marks.hint = null
	_notice.hide()


func _get_lesson(shown: PuzzleHint) -> String:
	if not shown:
		return tr("The puzzle is solved.")
	var advice := tr(STEP_TEXTS[shown.command["type"]])
	return PuzzleWords.of_hint(shown) + " " + PuzzleWords.fill(advice, shown.command)


func _describe() -> String:
	if get_message():
		return get_message()
	var cell := _marks.cursor if _marks.cursor != NO_CELL else _screen.world.get_player_cell()
	if cell == NO_CELL:
		return ""
	return PuzzleWords.of_value(cell) + ": " + ", ".join(_screen.world.get_objects(cell))


func _celebrate() -> void:
	_is_win_due = true
	if not _playback.is_busy():
		_on_playback_finished()


func _on_travelled() -> void:
	var sound_name := "restart" if _change_feed.has_restarted else "undo"
	play_sound(_voice.get_sound(sound_name, _look.undo_sound))


func _press(at: Vector2) -> void:
	_controls.press(at)


func _drag(at: Vector2) -> void:
	_controls.drag(at)


func _release(at: Vector2) -> void:
	_controls.release(at)


func _cancel_press() -> void:
	_controls.cancel_press()


func _step(direction: Vector2i) -> bool:
	return _controls.step(direction)


func _accept() -> void:
	_controls.accept()


func _other_input(event: InputEvent) -> bool:
	return _controls.take_other(event)


func _wire_parts() -> void:
	_board_tutor.set_own_budget(SOLUTION_BUDGET)
	_controls.commanded.connect(_send)
	_controls.undo_accepted.connect(_back_out)
	_controls.cursor_moved.connect(_announce)
	_playback.turn_began.connect(_on_turn_began)
	_playback.advanced.connect(_on_advanced)
	_playback.finished.connect(_on_playback_finished)
	_message.opened.connect(_on_message_opened)
	_message.closed.connect(_on_messages_closed)
	_ticker.timeout.connect(_on_tick)
	visibility_changed.connect(_update_clocks)


func _dress(level: PuzzleLevel, state: Dictionary) -> void:
	# In the editor a level may be edited in place.
	var is_same_level := level == _level and not _preview
	if not is_same_level:
		_assets = level.get_assets() if level else {}
		_prelude = Prelude.new(_assets)
		_screen.forget_player()
	_level = level
	var grid := [state.get("width"), state.get("height")]
	var pictures := [_look.looks, _look.terrains, _look.floor_tiles]
	var outfit := hash([pictures, _look.leap_height, reduced_motion, grid])
	if not is_same_level or outfit != _dress_hash:
		_dress_hash = outfit
		_screen.world.dress(_assets, _look)
	_voice.prepare(_assets, _look)
	_controls.obey(_prelude, _has_taps())
	_backdrop.paint(_look, get_background_color())
	_message.paint(get_background_color(), get_text_color())
	_marks.color = _look.hint_color
	var is_dressed := _look.looks or _look.terrains or _look.floor_tiles
	_screen.sprite_size = 0 if is_dressed else int(_prelude.get_number("sprite_size", 0.0))
	_screen.max_cell_size = _look.max_cell_size
	_screen.flick_size = _screen_size("flickscreen")
	_screen.zoom_size = _screen_size("zoomscreen")
	_playback.interval = _prelude.get_number("again_interval", AGAIN_INTERVAL)
	var tick_time := _prelude.get_number("realtime_interval", INF)
	_playback.move_time = motion_time(minf(_look.move_time, tick_time))


func _color(setting: String, chosen: Color, otherwise: Color) -> Color:
	return chosen if chosen.a > 0.0 else _prelude.get_color(setting, otherwise)


func _has_taps() -> bool:
	return _assets.get("has_taps", false)


func _screen_size(setting: String) -> Vector2i:
	return _prelude.get_screen_size(setting) if follows_screen else Vector2i.ZERO


func _open_level() -> void:
	_controls.let_go()
	_marks.cursor = NO_CELL
	if _level and not _preview and not history.has_undo():
		play_sound(_voice.get_sound("startlevel"))
		for text: String in _assets["messages"]:
			_say(text)


func _say(text: String) -> void:
	if shows_messages:
		_message.add(text)


## Real time and a solution wait for a chain, and all three wait for a message.
func _update_clocks() -> void:
	var is_held := paused or not get_message().is_empty()
	_playback.is_held = is_held
	_board_tutor.autoplay.paused = get_waiting_turn_count() > 0
	var interval := _prelude.get_number("realtime_interval", -1.0)
	var is_live := is_active() and not history.is_solved() and is_visible_in_tree() and not _preview
	if interval < 0.0 or is_held or not is_live:
		_ticker.stop()
	elif _ticker.is_stopped():
		_ticker.start(maxf(interval, 0.01))


func _offer_undo() -> void:
	# To learn that no tap is legal, every cell must be tried.
	var is_cheap := get_hint() != null or not _has_taps()
	var is_still := not _playback.is_busy() and not _prelude.has("realtime_interval")
	var may_offer := is_cheap and is_still and not _prelude.is_on("noundo")
	var problem := tr("No way to win") if may_offer and _position_needs_undo() else ""
	_notice.tell(problem, Color("23203a"), Color.WHITE, _look.hint_color)


func _send(command: Dictionary) -> void:
	if is_active() and not history.is_solved():
		history.execute(command)


func _screen_transform() -> Transform2D:
	return get_global_transform().affine_inverse() * _screen.get_global_transform()


static func _is_heard(event: Dictionary) -> bool:
	return event["type"] in ["sound", "message"]


func _on_tick() -> void:
	if get_waiting_turn_count() == 0:
		_send({"type": "tick"})


func _on_turn_began(events: Array[Dictionary], is_skipped: bool) -> void:
	_screen.world.play_turn(events)
	if _screen.world.is_leaping():
		_playback.turn_time = motion_time(_look.leap_time)
	_screen.follow_player(is_skipped)
	if not is_skipped:
		for sound in _voice.get_sounds_of(events):
			play_sound(sound)
		for event in events:
			if event["type"] == "message":
				_say(str(event["text"]))
	turn_shown.emit(events)


func _on_advanced(progress: float) -> void:
	_screen.world.progress = progress
	_screen.progress = progress


func _on_playback_finished() -> void:
	_screen.world.settle()
	_board_tutor.autoplay.paused = false
	_announce()
	if not _is_win_due:
		_offer_undo.call_deferred()
		return
	_is_win_due = false
	_is_win_on_show = true
	var own := _voice.get_sound("endlevel", _look.solved_sound)
	play_sound(solved_sound_override if solved_sound_override else own)
	for text: String in _assets["ending"]:
		_say(text)
	if not get_message():
		_on_messages_closed()


func _on_message_opened(text: String) -> void:
	_controls.let_go()
	play_sound(_voice.get_sound("showmessage"))
	_update_clocks()
	_announce()
	message_shown.emit(text)


func _on_messages_closed() -> void:
	_update_clocks()
	if _is_win_on_show:
		_is_win_on_show = false
		win_shown.emit()
