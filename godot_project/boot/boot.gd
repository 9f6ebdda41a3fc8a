extends Control
## The main scene. It names no class of the extension, so that it can say when that is missing.

const Retina := preload("retina.gd")

## The scene to go on to.
@export_file("*.tscn") var app_path := "res://godot_project/app/app.tscn"
## A class that exists only when the extension has loaded.
@export var required_class := &"PuzzleProgress"

@onready var _failure: Control = %Failure
@onready var _advice: Control = %Advice
@onready var _quit: Button = %Quit


func _ready() -> void:
	if OS.has_feature("macos"):
		Retina.enlarge(get_window())
	if ClassDB.class_exists(required_class):
		get_tree().change_scene_to_file.call_deferred(app_path)
		return
	_failure.show()
	_advice.visible = OS.has_feature("editor")
	_quit.grab_focus(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_GO_BACK_REQUEST:
		_on_quit_pressed()


func _on_quit_pressed() -> void:
	get_tree().quit(1)
