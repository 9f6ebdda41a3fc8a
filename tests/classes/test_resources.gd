extends "../support/test_case.gd"

const PATH = "user://test_resource.tres"


func saved_text(resource):
	check_equal(ResourceSaver.save(resource, PATH), OK)
	return FileAccess.get_file_as_string(PATH)


func loaded(text):
	FileAccess.open(PATH, FileAccess.WRITE).store_string(text)
	var resource = ResourceLoader.load(PATH, "", ResourceLoader.CACHE_MODE_IGNORE)
	DirAccess.remove_absolute(PATH)
	return resource


func test_settings_store_their_kind_first_and_then_everything():
	for kind in PuzzleSettings.get_kinds():
		var settings = PuzzleSettings.preset(kind, "hard")
		var text = saved_text(settings)
		var head = '[resource]\nkind = "%s"\ngenerator_version = %d\nformat_version = 1\n'
		check(settings.generator_version >= 1)
		check_contains(text, head % [kind, settings.generator_version])
		var again = loaded(text)
		for setting in settings.describe():
			check_contains(text, "\n%s = " % setting.name)
			check_equal(again.get_value(setting.name), settings.get_value(setting.name))
			check_equal(settings.duplicate().get(setting.name), settings.get(setting.name))


func test_defaults_are_stored_too():
	var settings = PuzzleSettings.new()
	settings.kind = "market"
	check_contains(saved_text(settings), "\nmax_animals = 6\n")


func test_settings_from_a_newer_release_lose_nothing():
	var text = saved_text(PuzzleSettings.preset("market", "easy")) + "hats = [1, 2]\n"
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = loaded(text)
	check(generator.generate(1) != null)
	check_equal(saved_text(generator.settings), text)

	for field in ["generator_version", "format_version"]:
		var newer = text.replace(field + " = 1", field + " = 99")
		generator.settings = loaded(newer)
		check(generator.generate(1) == null)
		check_contains(generator.get_error_message(), "newer release")
		check_equal(saved_text(generator.settings), newer)


func test_set_value_and_get_value_are_checked():
	var settings = PuzzleSettings.preset("market", "easy")
	var heard = record(settings, ["changed"])
	check(settings.set_value("max_animals", 8.0) and settings.max_animals is int)
	check(not settings.set_value("max_animals", 99))
	check_contains(settings.get_error_message(), "from 1 to 32")
	check(not settings.set_value("max_animal", 5))
	check(settings.get_value("max_animal") == null)
	check_contains(settings.get_error_message(), "no setting called")
	check_equal([settings.get_value("max_animals"), heard.size()], [8, 1])


func test_the_inspector_gets_ranges():
	var properties = PuzzleSettings.preset("market", "easy").get_property_list()
	var named = func(name): return properties.filter(func(info): return info.name == name)[0]
	check_equal(named.call("max_animals").hint_string, "1,32")
	check_equal(named.call("kind").hint_string, ",".join(PuzzleSettings.get_kinds()))


func test_a_level_saves_whole():
	for kind in PuzzleSettings.get_kinds():
		var level = generate(kind)
		level.title = 'A "title"'
		var text = saved_text(level)
		check_contains(text, "format_version = 1")
		check_equal(loaded(text).to_text("json"), level.to_text("json"))
		check_equal(level.duplicate().to_text("json"), level.to_text("json"))
		var from_text = PuzzleLevel.from_text(kind, level.to_text())
		check_equal(from_text.get_start_state(), level.get_start_state())
		var newer = loaded(text.replace("format_version = 1", "format_version = 2"))
		check_contains(newer.get_error_message(), "newer release")


func test_editing_a_level_drops_what_was_true_of_the_old_puzzle():
	var level = generate("market")
	level.source = "queue: red\nanimal: red"
	check_equal([level.share_code, level.goal, level.get_start_state().queue], ["", 0, ["red"]])


func test_choosing_a_kind_again_brings_its_settings_back():
	var settings = PuzzleSettings.preset("market", "hard")
	settings.kind = "pipes"
	check(not "max_animals" in saved_text(settings))
	settings.kind = "market"
	check_equal(settings.get_value("max_animals"), 9)


func test_a_pinned_generator_keeps_the_puzzles_of_bare_seeds():
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = PuzzleSettings.preset("flood", "medium")
	var newest = generator.generate(1)
	generator.settings.generator_version = 1
	var pinned = generator.generate(1)
	check_equal(pinned.share_code, "FLOOD-1201-Q")
	check(pinned.source != newest.source)
