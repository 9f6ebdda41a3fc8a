@tool
@icon("../icons/PuzzlePart.svg")
@abstract class_name PuzzlePart
extends VBoxContainer
## The base of the ready-made parts of a game, which show a [PuzzleProgress] and keep up with it.
##
## A part follows the theme, and has a look of its own for what that leaves open. Children that you
## add stand below it.

const Link := preload("../controls/link.gd")
const Look := preload("pieces/look.gd")
const Pad := preload("pieces/pad.gd")

## The progress to show. It may stay empty in a scene with exactly one.
@export var progress: PuzzleProgress:
	set(value):
		progress = value
		_attach()

var _inner: Control = _get_scene().instantiate()
var _progress: PuzzleProgress
var _signals: Array[Signal] = []
var _is_refresh_due := false


func _init() -> void:
	add_child(_inner, false, INTERNAL_MODE_FRONT)


# Not `_ready`, which a subclass would replace.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			if is_part_of_edited_scene():
				Link.watch_warnings(self)
			_attach()
		NOTIFICATION_THEME_CHANGED:
			_inner.theme = Look.new(get_theme_color(&"font_color", &"Label")).beneath(self)
		NOTIFICATION_TRANSLATION_CHANGED, NOTIFICATION_VISIBILITY_CHANGED:
			_queue_refresh()


func _unhandled_input(event: InputEvent) -> void:
	Pad.press_focused(self, event)


func _get_configuration_warnings() -> PackedStringArray:
	if Link.find_progress(self, progress):
		return []
	return ["Add a PuzzleProgress to the scene. If there are several, assign one to Progress."]


## Shows the present state of things at once. It happens by itself, at the end of the frame, when
## the progress signals a change.
func refresh() -> void:
	if is_part_of_edited_scene():
		_show_sample()
	elif is_instance_valid(_progress):
		_show_progress()


## Virtual. The part's own nodes, which are internal.
@abstract func _get_scene() -> PackedScene

## Virtual. Shows [code]_progress[/code].
@abstract func _show_progress() -> void

## Virtual. Shows something to lay out in the editor, where there are no saves.
@abstract func _show_sample() -> void


## The signals after which [method refresh] is due.
func _get_signals() -> Array[Signal]:
	return [_progress.changed]


## Whether a change can wait until the part is shown.
func _may_wait() -> bool:
	return not is_visible_in_tree()


func _attach() -> void:
	if is_part_of_edited_scene():
		update_configuration_warnings()
	elif is_node_ready():
		_progress = Link.find_progress(self, progress)
		var wanted: Array[Signal] = []
		if _progress:
			wanted = _get_signals()
		_signals = Link.rewire(_signals, wanted, _queue_refresh)
	_queue_refresh()


func _queue_refresh(..._ignored: Array) -> void:
	if not _is_refresh_due:
		_is_refresh_due = true
		_refresh_if_needed.call_deferred()


func _refresh_if_needed() -> void:
	_is_refresh_due = false
	if is_inside_tree() and not _may_wait():
		refresh()
