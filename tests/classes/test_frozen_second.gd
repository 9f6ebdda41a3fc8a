extends "res://tests/support/test_case.gd"
## What the second release adds to what Godot saves. The samples are never edited.

const Saves = preload("res://tests/support/saves.gd")
const FOLDER = "res://tests/classes/frozen/2/"

var folder = Saves.new_folder()


func _exit_tree():
	for child in get_children():
		child.free()
	Saves.remove(folder)


func check_labels(level):
	check_equal([level.id, level.title, level.notes], ["first", "First", "One\nTwo"])
	check_equal(level.tags, PackedStringArray(["a b", "c"]))
	check_contains(level.to_text("json"), '"author":"Ana"')


func saved_progress():
	var progress = PuzzleProgress.new()
	Saves.copy(FOLDER + "saves", folder)
	progress.folder = folder
	progress.set_clock(Saves.NOON, 0)
	return progress


func test_settings_of_the_new_generators_still_generate_their_levels():
	var generator = adopt(PuzzleGenerator.new())
	for kind in ["flood", "sums", "rulebook"]:
		var stored = load(FOLDER + kind + "_level.tres")
		generator.settings = load(FOLDER + kind + "_settings.tres")
		var made = generator.generate(7)
		check_labels(stored)
		check_equal([made.share_code, made.goal], [stored.share_code, stored.goal])
		check_equal(made.to_text(), stored.to_text())


func test_a_pack_of_version_2_opens():
	var pack = load(FOLDER + "pack.tres")
	check_equal(
		[pack.get_format_version(), pack.get_title(), pack.get_level_count()], [2, "One", 1]
	)
	check_labels(pack.get_level(0))
	check_equal(pack.get_level(0).to_text(), load(FOLDER + "flood_level.tres").to_text())


func test_a_rulebook_opens_as_a_file_and_as_a_resource():
	for book in [load(FOLDER + "garden.rulebook"), load(FOLDER + "book.tres")]:
		check_equal([book.book_kind, book.get_title()], ["rulebook", "Frozen Garden"])
		var ids = range(book.get_level_count()).map(func(at): return book.get_level(at).id)
		check_equal(ids, ["first-push", "b5a07f72e750729a", "0c0c31610a3f7fa4"])
		check_equal(book.get_level(2).get_assets().ending, ["The end"])


## Each line is a date, `daily` or a place on the shelf, and the id of that puzzle.
func test_a_schedule_serves_the_same_puzzles_for_ever():
	var progress = adopt(saved_progress())
	progress.history = adopt(CommandHistory.new())
	progress.schedules["own"] = load(FOLDER + "schedule.tres")
	for line in FileAccess.get_file_as_string(FOLDER + "schedule.txt").split("\n", false):
		var words = line.split(" ")
		var is_daily = words[1] == "daily"
		var slots = (progress.get_dailies if is_daily else progress.get_shelf).call("own", words[0])
		progress.play(slots[int(words[1])])
		await progress.slot_started
		check_equal(progress.history.level.id, words[2])
	await frames()


func test_a_newer_schedule_or_recipe_is_refused_and_loses_nothing():
	var text = FileAccess.get_file_as_string(FOLDER + "schedule.tres")
	var path = folder.path_join("newer.tres")
	DirAccess.make_dir_recursive_absolute(folder)
	for field in ["salt =", "from_date ="]:
		var newer = text.replace(field, "format_version = 2\nweights = [1, 2]\n" + field)
		FileAccess.open(path, FileAccess.WRITE).store_string(newer)
		var schedule = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		check_contains(schedule.get_error_message(), "newer release")
		ResourceSaver.save(schedule, path)
		for kept in ["format_version = 2", "weights = [1, 2]"]:
			check_contains(FileAccess.get_file_as_string(path), kept)


func test_a_variation_an_achievement_and_a_style_open():
	var variation = load(FOLDER + "variation.tres")
	check_equal([variation.aim, variation.min_moves, variation.max_moves], ["longer", 2, 30])
	check_equal([variation.locked_cells, variation.effort], [[Vector2i(1, 2)], 0.5])
	check_equal(Array(variation.pieces + variation.required_mechanics), ["wall", "lock"])
	var achievement = load(FOLDER + "achievement.tres")
	check_equal([achievement.id, achievement.title, achievement.description], ["two", "Two", "Win"])
	check_equal([achievement.statistic, achievement.group, achievement.target], ["stars", "a", 2])
	var style = load(FOLDER + "style.tres")
	check(style is PuzzleRulebookStyle and style.backdrop_fit != PuzzleBoardStyle.BackdropFit.COVER)
	check(style.looks.crate is Texture2D and style.looks.poke == null)
	check(style.terrains.wall is Texture2D and style.floor_tiles[0] is Texture2D)
	check_equal([style.sounds["crate move"].notes[0], style.leap_height], [60.0, 0.5])


func test_a_scene_opens_with_every_stored_property():
	var packed = load(FOLDER + "nodes.tscn")
	var scene = packed.instantiate()
	var state = packed.get_state()
	for index in state.get_node_count():
		var node = scene.get_node(state.get_node_path(index))
		for property in state.get_node_property_count(index):
			var stored = state.get_node_property_value(index, property)
			var value = node.get(state.get_node_property_name(index, property))
			check_equal(value, node.get_node(stored) if stored is NodePath else stored)
	check(checks > 40)
	scene.free()


func test_a_game_finds_its_stars_under_its_files_name():
	var game = load(FOLDER + "game.tscn").instantiate()
	Saves.copy(FOLDER + "saves", folder)
	game.save_folder = folder
	adopt(game)
	var progress = game.get_progress()
	await until(func(): return game.get_group() in progress.campaigns)
	check_equal(progress.get_campaign(game.get_group()).map(func(it): return it.stars), [3, 0, 0])


func test_values_come_back_with_their_types():
	var progress = adopt(saved_progress())
	var values = {
		"whole": 1.0,
		"cell": Vector2i(1, 2),
		"name": &"a",
		"typed": Array([1, 2], TYPE_INT, "", null),
		"packed": PackedStringArray(["a"]),
		"nested": {"z": [&"b", 2.0], "a": 1},
	}
	for key in values:
		check_equal(var_to_str(progress.get_value(key, null)), var_to_str(values[key]))
	for key in ["$puzzlemill", "$godot/name"]:
		check(not progress.set_value(key, 1))


func test_every_file_that_a_designers_scene_may_name_is_still_there():
	for path in FileAccess.get_file_as_string(FOLDER + "scene_paths.txt").split("\n", false):
		check(ResourceLoader.exists(path), path)
