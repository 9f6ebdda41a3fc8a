@tool
extends VBoxContainer
## The top of the inspector for settings, a level or a pack: whether it is valid, and a preview.

signal open_requested(resource: Resource)

const DifficultyCurve := preload("../controls/curve.gd")
const Look := preload("../look.gd")
const Picture := preload("../controls/picture.gd")
const Status := preload("../controls/status.gd")

## Set it before the summary enters the tree.
var resource: Resource

@onready var _picture: Picture = %Picture
@onready var _curve: DifficultyCurve = %Curve
@onready var _status: Status = %Status
@onready var _open: Button = %Open
@onready var _generator: PuzzleGenerator = %Generator
@onready var _pause: Timer = %Pause


func _ready() -> void:
	if resource:
		resource.changed.connect(_pause.start)
		_refresh()


func _refresh() -> void:
	if resource is PuzzleLevel:
		_show_level(resource as PuzzleLevel)
	elif resource is PuzzlePack:
		_show_pack(resource as PuzzlePack)
	else:
		_show_settings(resource as PuzzleSettings)


func _show_level(level: PuzzleLevel) -> void:
	_open.disabled = level.kind not in PuzzleSettings.get_kinds()
	_picture.visible = level.is_valid()
	_picture.show_level(level if level.is_valid() else null)
	if level.is_valid():
		var goal := " Three stars in %s." % Look.count(level.goal, "move") if level.goal else ""
		_status.say("A valid %s puzzle.%s" % [level.kind, goal], Status.Tone.GOOD)
	elif level.kind and level.source:
		_status.complain(level.get_error_message())
	else:
		_status.say("Set a kind: %s. Then edit it in Puzzles." % _list_kinds())


func _show_pack(pack: PuzzlePack) -> void:
	if not pack.is_ready():
		_status.say("Reading…", Status.Tone.BUSY)
		_pause.start()
		return
	# A faulty book can be mended.
	_open.disabled = not pack.is_valid() and not pack.book_kind
	_curve.show_pack(pack)
	_curve.visible = Array(_curve.difficulties).any(func(one: float) -> bool: return one >= 0.0)
	if pack.is_valid():
		var title := pack.get_title() + ": " if pack.get_title() else ""
		var levels := Look.count(pack.get_level_count(), pack.get_kind() + " level")
		_status.say(title + levels + ".", Status.Tone.GOOD)
	elif pack.source:
		_status.complain(pack.get_error_message())
	else:
		_status.say("This pack is blank. Make one in Puzzles, and load its file here.")


func _show_settings(settings: PuzzleSettings) -> void:
	_open.disabled = settings.kind not in PuzzleSettings.get_kinds()
	_picture.visible = not _open.disabled
	if _open.disabled:
		_generator.cancel()
		_status.say("Choose a kind: %s." % _list_kinds())
		return
	_status.say("Generating…", Status.Tone.BUSY)
	_generator.settings = settings
	_generator.request_level(1)


func _list_kinds() -> String:
	return ", ".join(PuzzleSettings.get_kinds())


func _on_generated(level: PuzzleLevel) -> void:
	_picture.show_level(level)
	if level:
		_status.say("A sample: seed 1", Status.Tone.GOOD)
	else:
		_status.complain(_generator.get_error_message())


func _on_open_pressed() -> void:
	open_requested.emit(resource)
