extends "parts_case.gd"
## What a designer meets: classes, previews, controls and demos.

const Files = preload("../support/files.gd")

const ADDON = "res://addons/puzzlemill/"
const BUTTONS = ["Undo", "Redo", "Restart", "Hint", "Solve"]


func classes():
	return ProjectSettings.get_global_class_list().filter(
		func(entry): return entry.path.begins_with(ADDON) and "/editor/" not in entry.path
	)


## The public members with no `##` above them. A preloaded script is an import, not a member.
func undocumented(source):
	var member = "^(@\\w+(\\(.*\\))? )*(static )?(var|const|func|signal|enum) ([a-zA-Z]\\w*)"
	var pattern = RegEx.create_from_string(member)
	var lines = source.split("\n")
	var missing = []
	for index in lines.size():
		var hit = pattern.search(lines[index])
		var above = index - 1
		while lines[above].begins_with("@") and not pattern.search(lines[above]):
			above -= 1
		if hit and not lines[above].begins_with("##") and not lines[index].ends_with('.gd")'):
			missing.append(hit.get_string(5))
	return missing


func open_demo(demo):
	var scene = adopt(load(ADDON + "demos/%s_demo.tscn" % demo).instantiate())
	await until(scene.get_node("CommandHistory").has_level)
	await frames(2)
	return scene


func enabled(scene):
	return BUTTONS.filter(func(title): return not scene.find_child(title).disabled)


func test_every_class_has_an_icon_and_help_on_every_member():
	var sample = "## A\nvar a\n@export_range(0, 1) var b\n\nfunc c():\n\tvar d\nvar _e\n"
	check_equal(undocumented(sample), ["b", "c"])
	check(classes().size() > 20)
	for entry in classes():
		var source = load(entry.path).source_code
		check(entry.icon and ResourceLoader.exists(entry.icon), entry.class + " has an icon")
		check(RegEx.create_from_string("\nextends .*\n## ").search(source), entry.class + "'s help")
		check(undocumented(source).is_empty(), "%s: %s" % [entry.class, undocumented(source)])


func test_a_board_made_from_its_class_plays_and_saves_none_of_its_parts():
	for type in [
		PuzzleMarketBoard, PuzzlePipesBoard, PuzzleHandsBoard, PuzzleFloodBoard, PuzzleSumsBoard
	]:
		var board = adopt(type.new())
		check_contains(board._get_configuration_warnings()[0], "CommandHistory")
		check(board.size.x >= 240, "it has a size")
		board.history = playing(board.get_tutorial_level())
		check_equal(board._get_configuration_warnings(), PackedStringArray())
		solution_for(board.history).map(board.history.execute)
		await frames()
		var saved = PackedScene.new()
		saved.pack(board)
		check_equal(saved.get_state().get_node_count(), 1)


func test_a_preview_shows_a_sample_and_follows_silent_edits():
	var board = PuzzlePipesBoard.new()
	_latest = board
	board.style = PuzzlePipesStyle.new()
	board._start_preview()
	adopt(board)
	check_equal([part("Counter").text, board.history], ["1 / 9", null])
	var level = PuzzleLevel.from_text("pipes", "╷@ ╴")
	board.history = playing(level)
	check_equal(part("Counter").text, "1 / 2")
	Engine.time_scale = 20.0
	level.source = "╷@ ─ ╴"
	await until(func(): return part("Counter").text == "1 / 3", "the new source")
	board.style.text_color = Color.RED
	await until(func(): return part("Counter").self_modulate == Color.RED, "the new color")
	level.source = "╷@ ?"
	await until(func(): return "line 1" in board._overlay.text, "the fault")


func test_each_demo_is_won_with_its_buttons_and_no_script():
	Engine.time_scale = 100.0
	for kind in PuzzleBoard.get_kinds():
		var scene = await open_demo(kind)
		var board = scene.find_child("Board")
		var reason = scene.find_child("Reason")
		check(scene.get_script() == null and board.has_focus())
		check_equal(enabled(scene), ["Hint", "Solve"])
		Inject.click(scene.find_child("Hint"))
		check(board.has_focus(), "a click leaves the keys with the board")
		await until(board.get_hint)
		check_equal(reason.text, PuzzleWords.of_hint(board.get_hint()))
		Inject.click(scene.find_child("Solve"))
		check(scene.find_child("Solve").button_pressed and reason.text == reason.idle_text)
		await until(board.history.is_solved)
		check_equal([enabled(scene), reason.text], [["Undo", "Restart"], reason.solved_text])
		Inject.click(scene.find_child("Undo"))
		check_equal(enabled(scene), BUTTONS)
		Inject.click(scene.find_child("Redo"))
		check(board.history.is_solved())
		Inject.click(scene.find_child("Restart"))
		check_equal(enabled(scene), ["Undo", "Hint", "Solve"])
		scene.queue_free()
		await frames()


func test_the_demo_with_its_own_drawing_is_won_by_clicks():
	var scene = await open_demo("own_drawing")
	var wires = scene.find_child("Wires")
	var reason = scene.find_child("Reason")
	Inject.click(scene.find_child("Hint"))
	await until(func(): return reason.text != reason.idle_text)
	var to_pixels = wires._to_pixels(wires.history.get_state())
	for command in solution_for(wires.history):
		for turn in command.turns:
			Inject.click(wires, to_pixels * (Vector2(command.at) + Vector2(0.5, 0.5)))
	check(wires.history.is_solved() and reason.text == reason.idle_text)
	Inject.click(scene.find_child("Undo"))
	check(not wires.history.is_solved())


func test_a_control_says_what_to_connect_and_follows_a_new_board():
	var button = adopt(PuzzleUndoButton.new())
	check_contains(button._get_configuration_warnings()[0], "Assign a board")
	check_contains(adopt(PuzzleHintLabel.new())._get_configuration_warnings()[0], "hint_ready")
	check(button.disabled and button.text == "Undo")
	for kind in ["pipes", "market"]:
		button.board = board_for(generate(kind))
		check(button.disabled)
		button.board.history.execute(solution_for(button.board.history)[0])
		check(not button.disabled and button._get_configuration_warnings().is_empty())
		button.board.free()


func test_a_project_setting_names_another_board():
	ProjectSettings.set_setting("puzzlemill/boards/mine", ADDON + "boards/sums/sums_board.tscn")
	check(adopt(PuzzleBoard.create("mine")) is PuzzleSumsBoard)
	ProjectSettings.set_setting("puzzlemill/boards/mine", null)
	check_equal([PuzzleBoard.create("mine"), PuzzleBoard.get_icon("mine")], [null, null])


func test_nothing_refers_to_a_file_outside_the_addon():
	var outside = RegEx.create_from_string("res://(?!addons/puzzlemill/)\\w")
	for folder in ["boards", "controls", "demos", "parts"]:
		for pattern in ["*.gd", "*.tscn", "*.tres"]:
			for path in Files.find(ADDON + folder, pattern):
				check(not outside.search(FileAccess.get_file_as_string(path)), path)


## An export makes each scene outside the tree, where a node that waits for `_ready` has no parent.
func test_no_scene_leaks_a_node_when_it_is_made_and_freed():
	for path in Files.find("res://addons/puzzlemill", "*.tscn"):
		var before = Node.get_orphan_node_ids().size()
		load(path).instantiate().free()
		check(Node.get_orphan_node_ids().size() == before, path + " leaves no node behind")


func test_help_has_no_backticks_since_godot_shows_them_as_they_are():
	for info in ProjectSettings.get_global_class_list():
		if info.path.begins_with("res://addons/puzzlemill/"):
			var lines = Array(FileAccess.get_file_as_string(info.path).split("\n"))
			check_equal(lines.filter(func(line): return "## " in line and "`" in line), [])
