extends SceneTree
## Saves a picture of every screen, and of each board unsolved and solved. It needs a display.
##
## Arguments after `--`: --out=FOLDER, and optionally --size=360x640,1280x800, --kind=pipes,sums,
## --only=home,solved (parts of names), --language=es, --text_size=largest, --won=7 (levels won),
## and --preset=medium and --seed=1 for the boards.

const Saves = preload("../support/saves.gd")

const APP = "res://godot_project/app/app.tscn"
const BOOT = "res://godot_project/boot/boot.tscn"
## Game time, which runs fast here, for tweens to end.
const SETTLE_SECONDS = 4.0
const DAY_SECONDS = 86400
const STREAK = 3

var options = {
	"out": "",
	"size": "360x640,1280x800",
	"kind": "market,pipes,hands,flood,sums,frogs",
	"only": "",
	"language": "en",
	"text_size": "normal",
	"won": "7",
	"preset": "medium",
	"seed": "1",
}
var view = SubViewport.new()
var solver = Solver.new()
var app


func _initialize():
	for argument in OS.get_cmdline_user_args():
		options[argument.get_slice("=", 0).trim_prefix("--")] = argument.get_slice("=", 1)
	root.add_child(view)
	root.add_child(solver)
	if not options.out or DirAccess.make_dir_recursive_absolute(options.out) != OK:
		push_error("Name a folder for the pictures: -- --out=FOLDER")
		quit(1)
		return
	Engine.time_scale = 40.0
	await process_frame
	var folder = Saves.new_folder()
	_launch(folder)
	for kind in options.kind.split(","):
		await _earn_progress(kind)
	for size in options.size.split(","):
		_resize(Vector2i(int(size.get_slice("x", 0)), int(size.get_slice("x", 1))))
		await _shoot_shell()
		for kind in options.kind.split(","):
			await _shoot_menus(kind)
			await _shoot_play(kind)
	await process_frame
	app.free()
	Saves.remove(folder)
	# The mixer lets go of a sound a moment after it stops, and until then it counts as a leak.
	await create_timer(0.5, true, false, true).timeout
	quit()


func _launch(folder):
	Saves.settle_in(folder)
	app = load(APP).instantiate()
	app.get_node("Progress").folder = folder
	view.canvas_item_default_texture_filter = root.canvas_item_default_texture_filter
	view.size_2d_override_stretch = true
	_resize(root.content_scale_size)
	view.add_child(app)
	solver.history = app.history
	for key in ["language", "text_size"]:
		_screen().services.preferences.set_value(options[key], key)


## Scales as the window would, though the size may be larger than the display.
func _resize(size):
	var fit = Vector2(size) / Vector2(root.content_scale_size)
	var zoom = minf(fit.x, fit.y)
	view.size_2d_override = Vector2i((Vector2(size) / zoom).round())
	view.size = size
	view.oversampling_override = zoom


func _earn_progress(kind):
	# The first puzzle's daily of today is won too.
	for days_ago in range(STREAK, -1 if options.kind.begins_with(kind) else 0, -1):
		app.progress.set_clock(Saves.NOON - days_ago * DAY_SECONDS, 0)
		await _start(app.progress.get_dailies(kind)[0])
		_play(1.0)
	app.progress.set_clock(Saves.NOON, 0)
	for slot in app.progress.get_shelf(kind).slice(0, 1):
		await _start(slot)
		_play(1.0)
	for index in int(options.won):
		await _start(app.progress.get_next_in_campaign(kind))
		_play(1.0)


func _shoot_shell():
	# The levels that were won may have ended a chapter.
	app.open("home")
	await create_timer(SETTLE_SECONDS).timeout
	app.get_node("%Sheet").dismiss()
	for screen_name in ["home", "records", "settings", "credits"]:
		app.open(screen_name)
		await _save(screen_name)
	await _shoot_records()
	var boot = load(BOOT).instantiate()
	boot.required_class = &"PuzzleNothing"
	app.hide()
	view.add_child(boot)
	await _save("no_extension")
	boot.free()
	app.show()


func _shoot_records():
	app.open("records")
	_screen().get_node("%AchievementsTab").pressed.emit()
	await _save("achievements")
	app.open("settings")
	await process_frame
	_screen().get_node("%Credits").grab_focus(true)
	await _save("transfer")
	_screen().get_node("%Transfer/%Reset").pressed.emit()
	await _save("sheet_reset")
	app.go_back()
	for ending in ["chapter_ended", "campaign_ended"]:
		app.open("home")
		await _start(app.progress.get_campaign(options.kind.get_slice(",", 0))[0])
		_play(1.0)
		app.progress.emit_signal(ending, app.progress.get_current())
		await app.get_node("%Sheet").visibility_changed
		await _save(ending)
		app.go_back()
	await _start(app.progress.get_dailies(options.kind.split(",")[-1], "2027-04-14")[0])
	_play(1.0)
	await _save("daily_won")
	app.open("home")


func _shoot_menus(kind):
	app.open("home")
	for screen_name in ["hub", "campaign", "daily", "shelf", "free_play"]:
		if screen_name == "free_play":
			app.open("hub", kind)
			_screen().get_node("%FreePlay").pressed.emit()
			await _save(kind + "_free_play")
		elif screen_name != "shelf" or app.progress.get_shelf(kind):
			app.open(screen_name, kind)
			await _save("%s_%s" % [kind, screen_name])
		for chapter in (
			_screen().get_node("%Chapters").get_children() if screen_name == "campaign" else []
		):
			chapter.pressed.emit()
			await _save("%s_chapter_%d" % [kind, chapter.get_index() + 1])
	if not _screen().puzzle.examples:
		_screen().get_node("%Customize").button_pressed = true
		await _save(kind + "_customize")
	app.open("hub", kind)
	_screen().get_node("%Help").pressed.emit()
	var sheet = app.get_node("%Sheet")
	for page in _screen().puzzle.guide.cards.size() + 1:
		await _save("%s_guide_%d" % [kind, page + 1])
		sheet.find_child("Next", true, false).pressed.emit()


func _shoot_play(kind):
	var launcher = _screen().services.launcher
	launcher.play_tutorial(app.get_node("%Screens").services.puzzle_of(kind))
	await app.get_board().hint_shown
	await _save(kind + "_tutorial")
	if _screen().puzzle.world_path:
		launcher.start(launcher.WORLD + kind, load(_screen().puzzle.world_path))
		await _save(kind + "_world")
	var generator = PuzzleGenerator.new()
	if _screen().puzzle.examples:
		_screen().puzzle.examples.set_up(generator, options.preset, int(options.seed))
	else:
		generator.settings = PuzzleSettings.preset(kind, options.preset)
	launcher.start(launcher.FREE + kind, generator.generate(int(options.seed)))
	generator.free()
	await _save(kind + "_unsolved")
	_play(0.6)
	await _save(kind + "_midway")
	app.get_board().request_hint()
	await app.get_board().hint_shown
	await _save(kind + "_hint")
	for tool in ["Menu", "Bookmarks", "Solve"] if options.kind.begins_with(kind) else []:
		_screen().get_node("%" + tool).pressed.emit()
		await _save("sheet_" + tool.to_lower())
		app.go_back()
	_play(1.0)
	await _save(kind + "_solved")


func _screen():
	return app.get_node("%Screens").get_top()


func _start(slot):
	app.progress.play(slot)
	await app.progress.slot_started


## Plays a share of the solution.
func _play(share):
	var commands = solver.solve_position().commands
	for command in commands.slice(0, int(commands.size() * share)):
		app.history.execute(command)


func _save(title):
	# A button opens its screen a frame later, whether or not that is wanted as a picture.
	await process_frame
	await process_frame
	if options.only and not Array(options.only.split(",")).any(title.contains):
		return
	await create_timer(SETTLE_SECONDS).timeout
	for frame in 4:
		await process_frame
	view.render_target_update_mode = SubViewport.UPDATE_ONCE
	RenderingServer.force_draw(false)
	var path = options.out.path_join("%dx%d_%s.png" % [view.size.x, view.size.y, title])
	view.get_texture().get_image().save_png(path)
	print(path)
