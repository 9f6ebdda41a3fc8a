extends SceneTree
## Saves pictures of the first screen: unsolved, hint, mid-game and solved. It needs a display.
##
## Arguments after `--`: --out=FOLDER, --size=360x640 (several may be parted by commas), the
## screen's own --kind, --preset and --seed, and --level=FILE for a puzzle in text form.

const SCREEN = "res://godot_project/play/play_screen.tscn"
const SETTLE_SECONDS = 2.0

var options = {"out": "user://screenshots", "size": "360x640", "seed": "1"}


func _initialize():
	for argument in OS.get_cmdline_user_args():
		options[argument.get_slice("=", 0).trim_prefix("--")] = argument.get_slice("=", 1)
	DirAccess.make_dir_recursive_absolute(options.out)
	Engine.time_scale = 4.0
	await process_frame
	for size in options.size.split(","):
		await _shoot(size)
	await create_timer(1.0).timeout
	quit()


func _shoot(size):
	var view = _view(Vector2i(int(size.get_slice("x", 0)), int(size.get_slice("x", 1))))
	var screen = load(SCREEN).instantiate()
	screen.arguments = options.keys().map(func(key): return "--%s=%s" % [key, options[key]])
	view.add_child(screen)
	var level = await screen.get_node("%Generator").generated
	if level and "level" in options:
		level = PuzzleLevel.from_text(level.kind, FileAccess.get_file_as_string(options.level))
	if not screen.history.start(level):
		push_error("There is no level to show: " + screen.history.get_error_message())
		return
	var prefix = options.out.path_join("%s_%s_" % [level.kind, size])
	screen.board.tutorial = false
	screen.board.sound_enabled = false
	await _save(view, prefix + "unsolved.png")
	screen.board.request_hint()
	await screen.board.hint_shown
	await _save(view, prefix + "hint.png")
	var solver = Solver.new()
	var commands = solver.solve(level).commands
	solver.free()
	for index in commands.size():
		if index == commands.size() / 2:
			await _save(view, prefix + "mid.png")
		screen.history.execute(commands[index])
	await _save(view, prefix + "solved.png")
	view.free()


## A viewport that scales as the window would, and may be larger than the display.
func _view(size):
	var view = SubViewport.new()
	var fit = Vector2(size) / Vector2(root.content_scale_size)
	var zoom = minf(fit.x, fit.y)
	view.size = size
	view.size_2d_override = Vector2i((Vector2(size) / zoom).round())
	view.size_2d_override_stretch = true
	view.oversampling_override = zoom
	view.canvas_item_default_texture_filter = root.canvas_item_default_texture_filter
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	return view


func _save(view, path):
	await create_timer(SETTLE_SECONDS).timeout
	await RenderingServer.frame_post_draw
	view.get_texture().get_image().save_png(path)
	print(path)
