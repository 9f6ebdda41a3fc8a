extends "test_case.gd"
## The base of the game's tests: a phone's window, and a save folder of the test's own.

const Inject = preload("inject.gd")
const Player = preload("player.gd")
const Saves = preload("saves.gd")

const APP = preload("res://godot_project/app/app.tscn")
const KINDS = ["market", "pipes", "hands", "flood", "sums"]
const GROUPS = ["market", "pipes", "hands", "flood", "sums", "frogs"]
const PHONE = Vector2i(360, 640)

var app
var folder = Saves.new_folder()

var _folders = [folder]
var _window_size


func _enter_tree():
	_window_size = get_window().size
	get_window().size = PHONE


func _exit_tree():
	get_window().size = _window_size
	TranslationServer.set_locale("en")
	AudioServer.set_bus_volume_linear(0, 1.0)
	AudioServer.set_bus_mute(0, false)
	for used in _folders:
		Saves.remove(used)


## Starts the game on `folder`, after closing any that runs.
func launch(puzzles = null):
	if app:
		app.free()
	app = APP.instantiate()
	if puzzles:
		app.puzzles = puzzles
	app.get_node("Progress").folder = folder
	app.get_node("Progress").set_clock(Saves.NOON, 0)
	adopt(app)
	await settle()


## Starts the game as one who has been here before.
func launch_at_home():
	Saves.settle_in(folder)
	await launch()


func launch_in_level(kind, index = 0):
	await launch_at_home()
	app.play_campaign(kind, index)
	await arrive("play")


## Starts again from the files as they are now, which is all that a killed process leaves.
func relaunch_as_if_killed():
	var copy = Saves.new_folder()
	Saves.copy(folder, copy)
	_folders.append(copy)
	folder = copy
	await launch()


func settle():
	await frames(3)


func arrive(screen_name):
	await until(func(): return app.get_screen_name() == screen_name, "the screen " + screen_name)
	await settle()


func screen():
	return app.get_node("%Screens").get_top()


func part(path):
	return screen().get_node("%" + path)


## A node inside one of the add-on's parts.
func inside(part_name, node_name):
	return part(part_name).find_child(node_name, true, false)


func sheet():
	return app.get_node("%Sheet")


func sheet_text():
	return sheet().get_node("%Text").text if sheet().visible else ""


## The button on the sheet whose text begins so.
func action(words):
	var buttons = sheet().find_children("*", "Button", true, false)
	return buttons.filter(func(button): return button.text.begins_with(words))[0]


func focused():
	return get_viewport().gui_get_focus_owner()


## Scrolls a control into view and touches it.
func tap(control):
	for scroll in app.find_children("*", "ScrollContainer", true, false):
		if scroll.is_ancestor_of(control):
			scroll.ensure_control_visible(control)
			await frames(2)
	Inject.tap(control)
	await settle()


func press(button):
	Inject.joy_button(button)
	await settle()


## Moves the focus to a control with the D-pad, always towards it, and presses it.
func choose_by_gamepad(control):
	for i in 30:
		if focused() == control:
			break
		var from = focused().get_global_rect()
		var to = control.get_global_rect()
		var is_level = from.position.y < to.end.y and to.position.y < from.end.y
		var way = Vector2i((to.get_center() - from.get_center()).sign())
		Inject.joy_button(Player.PAD[Vector2i(way.x, 0) if is_level else Vector2i(0, way.y)])
		await frames()
	check(focused() == control, "the D-pad reaches %s" % control.name)
	await press(JOY_BUTTON_A)


func solution():
	return solver_for(app.history).solve_position().commands


func win():
	for command in solution():
		app.history.execute(command)
	await settle()
