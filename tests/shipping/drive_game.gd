extends "case.gd"
## Plays the exported game from outside its pack. One launch wins a level of each kind and leaves
## another begun; the next launch must find all that.

const NOTE = "user://left_at.txt"
const LEFT_KIND = "pipes"

var app


func run():
	check(OS.has_feature("template"), "this is an export")
	var has_started = func():
		return get_tree().current_scene and get_tree().current_scene.name == "App"
	if not await until(has_started, "starting"):
		return
	app = get_tree().current_scene
	if OS.get_environment("PUZZLEMILL_LAUNCH") == "play":
		check_equal(app.get_screen_name(), &"home")
		await _play()
	else:
		await until(func(): return app.history.has_level(), "the game that was left")
		_resume()
	app.queue_free()


func _play():
	for kind in app.progress.campaigns:
		for command in await _open(kind, 0):
			app.history.execute(command)
			await frames()
		check(app.history.is_solved(), kind + " is won")
	for command in (await _open(LEFT_KIND, 1)).slice(0, 1):
		app.history.execute(command)
	check(app.history.has_undo() and not app.history.is_solved(), "a level is begun")
	FileAccess.open(NOTE, FileAccess.WRITE).store_string(app.history.get_text())


func _resume():
	check_equal(app.get_screen_name(), &"play")
	check_equal(app.progress.get_current().id, app.progress.get_campaign(LEFT_KIND)[1].id)
	check_equal(app.history.get_text(), FileAccess.get_file_as_string(NOTE))
	check(app.history.has_undo(), "the moves can still be undone")
	for kind in app.progress.campaigns:
		check(app.progress.get_campaign(kind)[0].stars > 0, kind + " has kept its stars")


## Opens a campaign's level, and gives its solution.
func _open(kind, index):
	var id = app.progress.get_campaign(kind)[index].id
	var started = []
	var note = func(slot): started.append(slot.id)
	app.progress.slot_started.connect(note)
	app.play_campaign(kind, index)
	await until(func(): return id in started and app.get_board(), "opening " + id)
	app.progress.slot_started.disconnect(note)
	await frames(2)
	check(app.get_board().is_visible_in_tree(), "the board of %s is shown" % id)
	return solution_of(app.history.level)
