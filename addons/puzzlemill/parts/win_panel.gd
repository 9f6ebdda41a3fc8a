@tool
@icon("../icons/PuzzleWinPanel.svg")
class_name PuzzleWinPanel
extends PuzzlePart
## The result of a win and the ways on: back to the levels, again, and Next.
##
## It shows itself at a win and hides itself otherwise. It gives the stars, the player's moves
## beside all three goals, the mark of a win with no hint, and why a win earned only one star.

## The player asks for the list of levels. So does Next, when nothing follows.
signal leave_pressed
## The player asks for the same puzzle again.
signal again_pressed
## The player asks for the next puzzle.
signal next_pressed
## A star has landed, counted from 0. Play a sound here.
signal star_landed(index: int)

## The part's own nodes.
const SCENE := preload("win_panel.tscn")
## What the button that goes back is called.
const LEAVE_TEXT := "Back"
## The usual size of the three stars.
const STARS_SIZE := Vector2(108, 36)
## The time from a win until its first star.
const FIRST_STAR_SECONDS := 0.45
## The time that each star takes to land.
const STAR_SECONDS := 0.22

## The board, whose [code]reduced_motion[/code] holds here and whose ending is waited for. It may
## stay empty.
@export var board: PuzzleBoard
## Has the progress do what each button says. Turn it off to act on the signals yourself.
@export var starts_play := true
## Puts the stars above the words, for a tall place. Otherwise they stand beside them.
@export var upright := false:
	set(value):
		upright = value
		_arrange()
## Leaves the words off the buttons, for players who cannot read.
@export var wordless := false:
	set(value):
		wordless = value
		_queue_refresh()
## Whether Next takes the focus when the panel appears.
@export var takes_focus := true

## Calls the button Next even if the progress has nothing to follow, as when you generate levels.
var always_has_next := false:
	set(value):
		always_has_next = value
		_queue_refresh()

var _tween: Tween
## Whether a win has happened whose stars have yet to drop.
var _is_win_new := false
var _is_pointing := true
var _win_signals: Array[Signal] = []
var _stars: PuzzleStars = _inner.get_node("%Stars")
var _moves: Label = _inner.get_node("%Moves")
var _cheer: Label = _inner.get_node("%Cheer")
var _reason: Label = _inner.get_node("%Reason")
var _unaided: Control = _inner.get_node("%Unaided")
var _goals: Control = _inner.get_node("%Goals")
var _again: Button = _inner.get_node("%Again")


func _init() -> void:
	super()
	get_leave_button().pressed.connect(_leave)
	_again.pressed.connect(_play_again)
	get_next_button().pressed.connect(_play_next)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_is_pointing = event is InputEventMouse or event is InputEventScreenTouch


## The button that goes on.
func get_next_button() -> Button:
	return _inner.get_node("%Next")


## The button that goes back, whose icon and tooltip you may replace.
func get_leave_button() -> Button:
	return _inner.get_node("%Leave")


## Puts a button of your own before Next, such as one that shares the result.
func add_button(button: Control) -> void:
	_again.add_sibling(button)


func _get_scene() -> PackedScene:
	return SCENE


func _get_signals() -> Array[Signal]:
	_win_signals = Link.rewire(_win_signals, [_progress.won], _on_won)
	var history := _progress.history
	if not history:
		return super()
	return [_progress.changed, _progress.slot_started, history.changed, history.goal_found]


func _may_wait() -> bool:
	return false


func _show_progress() -> void:
	var slot := _progress.get_current()
	var score := _progress.get_score()
	var was_shown := visible
	var shown := Link.find_board(self, board) if score.stars > 0 else null
	var is_won := slot != null and score.stars > 0 and not _must_wait_for(shown)
	if is_won:
		_show_score(slot, score)
		_show_buttons(always_has_next or _progress.get_next(slot) != null)
		_show_stars(score.stars, _is_win_new and not (shown and shown.reduced_motion))
		_is_win_new = false
	elif _tween:
		_tween.kill()
	_is_win_new = _is_win_new and score.stars > 0
	visible = is_won
	if is_won:
		_fit_window()
	if takes_focus and not was_shown and is_visible_in_tree():
		get_next_button().grab_focus(_is_pointing)
	elif takes_focus and was_shown and not is_won and slot:
		_focus_board()


func _show_sample() -> void:
	_stars.count = 2.0
	_moves.text = PuzzleWords.of_moves(14)
	_cheer.text = tr("Solved!")
	_show_mark(true)
	_show_goals([12, 16, 0], 2)
	_show_buttons(true)
	_fit_window()


## A rulebook's last turns and messages come first.
func _must_wait_for(shown: PuzzleBoard) -> bool:
	var rulebook := shown as PuzzleRulebookBoard
	if not rulebook or not rulebook.is_showing_win():
		return false
	if not rulebook.win_shown.is_connected(_queue_refresh):
		rulebook.win_shown.connect(_queue_refresh, CONNECT_ONE_SHOT)
	return true


func _focus_board() -> void:
	var shown := Link.find_board(self, board)
	if shown and shown.is_visible_in_tree():
		shown.grab_focus()


func _show_score(slot: PuzzleSlot, score: PuzzleScore) -> void:
	_moves.text = PuzzleWords.of_moves(score.moves)
	_moves.visible = score.has_move_goal
	_reason.text = PuzzleWords.of_star_cap(score)
	_reason.visible = not _reason.text.is_empty()
	_cheer.text = _get_cheer(slot, score)
	_cheer.visible = upright or not _reason.visible
	_show_mark(score.unaided and _cheer.visible)
	_goals.visible = score.has_move_goal
	_show_goals([score.three_star_moves, score.two_star_moves, score.one_star_moves], score.stars)


func _get_cheer(slot: PuzzleSlot, score: PuzzleScore) -> String:
	if score.ended_campaign:
		return tr("All solved!")
	if slot.type == &"daily" and slot.date == _progress.get_today():
		return PuzzleWords.of_streak(_progress.get_streak(slot.group))
	if score.is_new_best:
		return tr("New best!")
	return tr("Perfect!") if score.stars == PuzzleStars.MOST else tr("Solved!")


func _show_mark(is_earned: bool) -> void:
	var mark: TextureRect = _inner.get_node("%Mark")
	var words: Label = _inner.get_node("%MarkWords")
	mark.texture = PuzzleStars.icon_of(self, &"unaided")
	words.text = tr("No hints")
	mark.accessibility_name = words.text
	_unaided.visible = is_earned


## The limits are for three stars, two and one. A limit of 0 stands for any number of moves.
func _show_goals(limits: Array[int], earned: int) -> void:
	for goal: Control in _goals.get_children():
		var index := goal.get_index()
		var stars := PuzzleStars.MOST - index
		var label: Label = goal.get_node("Row/Limit")
		label.text = "≤ %d" % limits[index] if limits[index] else "%d+" % (limits.max() + 1)
		# A move limit, as in flood, may leave no number of moves that earns just these stars.
		goal.visible = index == 0 or limits[index] != limits[index - 1]
		goal.theme_type_variation = &"PuzzleReachedGoal" if stars == earned else &"PuzzleGoal"
		goal.accessibility_name = "%s: %s" % [PuzzleWords.of_stars(stars), label.text]


func _show_buttons(has_next: bool) -> void:
	var next := get_next_button()
	next.accessibility_name = tr("Next") if has_next else tr("Done")
	next.text = "" if wordless else next.accessibility_name
	next.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER if wordless else HORIZONTAL_ALIGNMENT_RIGHT
	if wordless:
		next.add_theme_constant_override(&"icon_max_width", 32)
	else:
		next.remove_theme_constant_override(&"icon_max_width")
	Pad.name_button(_again, tr("Play again"))
	if not get_leave_button().tooltip_text:
		Pad.name_button(get_leave_button(), LEAVE_TEXT)


## The buttons work while the stars drop.
func _show_stars(earned: int, is_dropped: bool) -> void:
	var is_dropping := _tween != null and _tween.is_running()
	if is_dropping and not is_dropped:
		return
	if _tween:
		_tween.kill()
	_stars.count = 0 if is_dropped else earned
	if is_dropped:
		_tween = create_tween()
		_tween.tween_interval(FIRST_STAR_SECONDS)
		for index in earned:
			_tween.tween_property(_stars, ^"count", index + 1.0, STAR_SECONDS)
			_tween.tween_callback(star_landed.emit.bind(index))
		# A goal that was found meanwhile may have changed the stars.
		_tween.finished.connect(_queue_refresh)


func _arrange() -> void:
	for box: BoxContainer in [_inner.get_node("%Result"), _inner.get_node("%Praise")]:
		box.vertical = upright
	var words: Control = _inner.get_node("%Words")
	words.add_theme_constant_override(&"separation", 14 if upright else 2)
	_inner.add_theme_constant_override(&"separation", 20 if upright else 4)
	_queue_refresh()


## Long words and large text must not push the panel beyond the edges of a phone.
func _fit_window() -> void:
	var result: Control = _inner.get_node("%Result")
	var mark_words: Control = _inner.get_node("%MarkWords")
	var room := get_viewport_rect().size.x - 20.0
	_stars.custom_minimum_size = STARS_SIZE * (1.9 if upright else 1.0)
	mark_words.show()
	if result.get_combined_minimum_size().x > room:
		_stars.custom_minimum_size = STARS_SIZE * 0.75
	if result.get_combined_minimum_size().x > room:
		mark_words.hide()


func _leave() -> void:
	if starts_play:
		_progress.leave()
	leave_pressed.emit()


func _play_again() -> void:
	var slot := _progress.get_current()
	if starts_play and slot and slot.type == &"custom":
		_progress.start(slot.name, _progress.history.level)
	elif starts_play and slot:
		_progress.play(slot)
	again_pressed.emit()


func _play_next() -> void:
	var slot := _progress.get_current()
	var next := _progress.get_next(slot) if slot else null
	if not next and not always_has_next:
		_leave()
		return
	if starts_play and next:
		_progress.play(next)
	next_pressed.emit()


func _on_won(_slot: PuzzleSlot, _earned: int) -> void:
	_is_win_new = true
	_queue_refresh()
