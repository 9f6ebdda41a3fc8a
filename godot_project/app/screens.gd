extends MarginContainer
## The stack of open screens. Only the top one shows, and the others keep their scroll and focus.

signal changed
signal back_requested
signal told(text: String)

const Puzzle := preload("../puzzles/puzzle.gd")
const Screen := preload("screen.gd")
const Services := preload("services.gd")

const SCENES: Dictionary[StringName, PackedScene] = {
	&"home": preload("../home/home_screen.tscn"),
	&"hub": preload("../hub/hub_screen.tscn"),
	&"campaign": preload("../campaign/campaign_screen.tscn"),
	&"daily": preload("../daily/daily_screen.tscn"),
	&"shelf": preload("../shelf/shelf_screen.tscn"),
	&"free_play": preload("../free_play/free_play_screen.tscn"),
	&"play": preload("../play/play_screen.tscn"),
	&"records": preload("../records/records_screen.tscn"),
	&"settings": preload("../settings/settings_screen.tscn"),
	&"credits": preload("../settings/credits_screen.tscn"),
}
const WITHOUT_PUZZLE: Array[StringName] = [&"home", &"records", &"settings", &"credits"]
const DATED: Array[StringName] = [&"home", &"hub", &"daily", &"shelf"]
const FADE_SECONDS := 0.16

var services: Services

var _route: Array[StringName] = []
var _fade: Tween


func _notification(what: int) -> void:
	# The day may have changed while the game was in the background.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		show_new_day()


## Refreshes the top screen, if it shows the date.
func show_new_day() -> void:
	if _route and _route[-1] in DATED:
		get_top().refresh.call_deferred()


## Opens the home screen and then a saved route, as far as it needs no game in play.
func restore(route: Array, puzzle: Puzzle) -> void:
	_push(&"home", null)
	for entry: Variant in route.slice(1):
		var screen_name := StringName(str(entry))
		var has_puzzle := puzzle != null or screen_name in WITHOUT_PUZZLE
		if screen_name == &"play" or screen_name not in SCENES or not has_puzzle:
			break
		_push(screen_name, puzzle)
	_reveal()


func open(screen_name: StringName, puzzle: Puzzle) -> void:
	if screen_name in _route:
		_pop_to(_route.find(screen_name))
	_push(screen_name, puzzle)
	_reveal()


func close() -> void:
	_pop_to(_route.size() - 1)
	_reveal()


## Brings the game that has just started to the front, above its own puzzle's screens. A daily
## that was opened from the home screen leads straight back there.
func show_game(puzzle: Puzzle, is_daily: bool) -> void:
	if get_puzzle() != puzzle:
		_drop_to(1)
		if not is_daily:
			_push(&"hub", puzzle)
	if &"play" in _route:
		_drop_to(_route.find(&"play") + 1)
	else:
		_push(&"play", puzzle)
	_reveal()


## Keeps the focus and the shortcuts away from the screens while a sheet is in front.
func set_blocked(is_blocked: bool) -> void:
	get_top().keep_focus()
	focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED if is_blocked else FOCUS_BEHAVIOR_INHERITED
	get_top().take_focus()


func get_top() -> Screen:
	return get_child(-1)


func get_route() -> Array[StringName]:
	return _route


## The puzzle whose screens are open, or null.
func get_puzzle() -> Puzzle:
	for screen: Screen in get_children():
		if screen.puzzle:
			return screen.puzzle
	return null


func _push(screen_name: StringName, puzzle: Puzzle) -> void:
	if _route:
		get_top().keep_focus()
		get_top().hide()
	var screen: Screen = SCENES[screen_name].instantiate()
	screen.services = services
	screen.puzzle = null if screen_name in WITHOUT_PUZZLE else puzzle
	# Deferred, since a screen is taken out of the tree while its button is still at work.
	screen.requested.connect(open, CONNECT_DEFERRED)
	screen.closed.connect(back_requested.emit, CONNECT_DEFERRED)
	screen.told.connect(told.emit)
	_route.append(screen_name)
	add_child(screen)


func _pop_to(count: int) -> void:
	if _route.find(&"play") >= count:
		services.progress.leave()
	_drop_to(count)


func _drop_to(count: int) -> void:
	while _route.size() > count:
		_route.pop_back()
		var screen := get_top()
		remove_child(screen)
		screen.queue_free()


func _reveal() -> void:
	get_top().show()
	get_top().refresh()
	get_top().take_focus()
	changed.emit()
	if _fade:
		_fade.kill()
	modulate.a = 1.0
	if not services.preferences.is_on(&"reduced_motion"):
		_fade = create_tween()
		_fade.tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS).from(0.3)
