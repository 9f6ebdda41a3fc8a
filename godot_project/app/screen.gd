extends VBoxContainer
## The base of every screen.

signal requested(screen_name: StringName, puzzle: Puzzle)
signal closed
## A short message for the player, which needs no answer.
signal told(text: String)

const Header := preload("../widgets/header.gd")
const MuteButton := preload("../widgets/mute_button.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Services := preload("services.gd")
const Words := preload("words.gd")

## From this width, screens lay their parts side by side.
const WIDE := 840.0

var services: Services
## The puzzle that the screen belongs to, or null.
var puzzle: Puzzle
var progress: PuzzleProgress:
	get:
		return services.progress

var _last_focus: Control


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		ready.connect(_start, CONNECT_ONE_SHOT)


## Virtual. Shows the present state of things. It is called whenever the screen comes to the front.
func refresh() -> void:
	pass


func open(screen_name: StringName) -> void:
	requested.emit(screen_name, puzzle)


func close() -> void:
	closed.emit()


## Notes where the focus is, for [method take_focus].
func keep_focus() -> void:
	var focused := get_viewport().gui_get_focus_owner()
	if focused and is_ancestor_of(focused):
		_last_focus = focused


## Puts the focus back where it was, or else on the screen's main control.
func take_focus() -> void:
	var is_kept := is_instance_valid(_last_focus) and _last_focus.is_visible_in_tree()
	focus(_last_focus if is_kept else _get_main_control())


## Gives a control the focus, unless a sheet is in front. It shows only for keys and gamepads.
func focus(control: Control) -> void:
	if not control or not control.is_visible_in_tree() or services.sheet.visible:
		return
	# A new screen is not laid out yet, so to follow the focus now would scroll to a wrong place.
	var scroll := _find_scroll(control)
	if scroll:
		scroll.follow_focus = false
	control.grab_focus(services.is_pointing)
	if scroll:
		scroll.follow_focus = true
		if not services.is_pointing:
			_after_layout(scroll.ensure_control_visible.bind(control))


## Virtual. Where the focus starts.
func _get_main_control() -> Control:
	return find_next_valid_focus()


## Virtual. Arranges the parts for a wide or a narrow window.
func _lay_out(_is_wide: bool) -> void:
	pass


func _set_heading(title: String, subtitle := "") -> void:
	var header: Header = %Header
	header.show_words(title, subtitle)


## Calls back two frames on, when wrapped text and scroll ranges have found their sizes.
func _after_layout(callback: Callable) -> void:
	create_tween().tween_callback(func() -> void: create_tween().tween_callback(callback))


func _find_scroll(control: Control) -> ScrollContainer:
	while control and control is not ScrollContainer:
		control = control.get_parent_control()
	return control as ScrollContainer


func _start() -> void:
	var mute: MuteButton = get_node_or_null("%Mute")
	if mute:
		mute.set_up(services.preferences)
	# The screen's own width cannot shrink below that of its wide layout, so the window's decides.
	get_viewport().size_changed.connect(_fit_window)
	_fit_window()


func _fit_window() -> void:
	if is_inside_tree():
		_lay_out(get_viewport_rect().size.x >= WIDE)
