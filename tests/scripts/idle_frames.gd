extends SceneTree
## Counts the frames that each screen draws while nothing happens. It needs a display.

const Saves = preload("../support/saves.gd")

const APP = "res://godot_project/app/app.tscn"
## Game time, which runs fast here, for tweens to end.
const SETTLE_SECONDS = 10.0
const WATCH_SECONDS = 0.5

var idle_frames = 0


func _initialize():
	var app = load(APP).instantiate()
	var folder = Saves.new_folder()
	Engine.time_scale = 10.0
	await process_frame
	app.get_node("Progress").folder = folder
	root.add_child(app)
	await _watch("home")
	for screen_name in ["records", "settings", "hub", "campaign", "daily", "shelf", "free_play"]:
		app.open(screen_name, "hands")
		await _watch(screen_name)
	for kind in app.progress.campaigns:
		app.play_campaign(kind, 0)
		await app.progress.slot_started
		await _watch(kind)
		app.get_board().request_hint()
		await _watch(kind + " with a hint")
		app.get_board().play_solution()
		await app.progress.won
		await _watch(kind + " won")
	app.free()
	Saves.remove(folder)
	print("%d frames drawn in all, %d of them idle" % [Engine.get_frames_drawn(), idle_frames])
	await create_timer(WATCH_SECONDS, true, false, true).timeout
	quit(1 if idle_frames else 0)


func _watch(title):
	await create_timer(SETTLE_SECONDS).timeout
	var before = Engine.get_frames_drawn()
	await create_timer(WATCH_SECONDS, true, false, true).timeout
	print("%3d  %s" % [Engine.get_frames_drawn() - before, title])
	idle_frames += Engine.get_frames_drawn() - before
