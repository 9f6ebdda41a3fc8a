extends RefCounted
## What the app lends to every screen.

signal device_changed

enum Device { TOUCH, MOUSE, KEYBOARD, GAMEPAD }

const Launcher := preload("launcher.gd")
const Preferences := preload("preferences.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Sheet := preload("sheet.gd")
const Sounds := preload("sounds.gd")

var puzzles: Array[Puzzle] = []
var progress: PuzzleProgress
var preferences: Preferences
var launcher: Launcher
var sheet: Sheet
var sounds: Sounds
## What the player last pressed, or else what they are likely to.
var device := _guess_device()
## Whether a mouse or a finger was used last, so that the focus need not show.
var is_pointing: bool:
	get:
		return device in [Device.TOUCH, Device.MOUSE]


static func _guess_device() -> Device:
	if Input.get_connected_joypads():
		return Device.GAMEPAD
	return Device.TOUCH if OS.has_feature("mobile") else Device.MOUSE


## Learns the [member device] from an event.
func notice(event: InputEvent) -> void:
	# Godot sends each touch again as a click.
	if not event.is_pressed() or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var before := device
	if event is InputEventScreenTouch:
		device = Device.TOUCH
	elif event is InputEventMouse:
		device = Device.MOUSE
	elif event is InputEventKey:
		device = Device.KEYBOARD
	elif event is InputEventJoypadButton or event is InputEventJoypadMotion:
		device = Device.GAMEPAD
	if device != before:
		device_changed.emit()


## The puzzle of a group, or null. Free play has a kind's name for its group.
func puzzle_of(group: String) -> Puzzle:
	for puzzle in puzzles:
		if puzzle.group == group:
			return puzzle
	for puzzle in puzzles:
		if puzzle.kind == group:
			return puzzle
	return null
