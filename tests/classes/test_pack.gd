extends "../support/test_case.gd"

const PACK = "res://tests/classes/fixtures/mini.puzzlepack"


func test_a_mined_pack_loads_and_plays():
	var pack = PuzzlePack.from_file(PACK)
	check_equal([pack.get_kind(), pack.get_title(), pack.get_level_count()], ["hands", "Minis", 7])
	for band in 7:
		var index = pack.get_indices_in_band(band)[0]
		var history = playing(pack.get_level(index))
		var solver = solver_for(history)
		check_equal(solver.rate(history.level).difficulty, pack.get_difficulty(index))
		check_equal(solver.rate(history.level).quality, pack.get_quality(index))
		for command in solver.solve_position().commands:
			history.execute(command)
		check_equal(history.get_stars(), 3)


func test_a_pack_saves_as_a_resource():
	var path = "user://test_pack.tres"
	check_equal(ResourceSaver.save(PuzzlePack.from_file(PACK), path), OK)
	var pack = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	DirAccess.remove_absolute(path)
	check_equal(pack.source, FileAccess.get_file_as_string(PACK))
	check(pack.get_level(6).is_valid())


func test_bad_packs_and_indices_give_a_message():
	check_contains(PuzzlePack.from_file("res://nowhere").get_error_message(), "no such file")
	check_contains(PuzzlePack.from_file("res://project.godot").get_error_message(), "not a pack")
	var cut = PuzzlePack.from_text(FileAccess.get_file_as_string(PACK).left(-30))
	check(not cut.is_valid() and cut.get_level_count() == 0)
	check_contains(cut.get_error_message(), "line 8")
	var pack = PuzzlePack.from_file(PACK)
	check(pack.get_level(-1) == null and pack.get_difficulty(7) == -1)
	check_contains(pack.get_error_message(), "no level 7 in a pack of 7")


func test_a_large_pack_answers_before_and_after_its_levels_are_checked():
	var journey = PuzzlePack.from_file("res://godot_project/levels/pipes.puzzlepack")
	journey.set_format_version(1)
	var text = journey.to_text()
	check(text.length() > 256 << 10, "the pack is large")
	var early = PuzzlePack.from_text(text)
	var checked = PuzzlePack.from_text(text)
	check(checked.is_valid())
	var answers = [early, checked].map(
		func(pack):
			pack.set_title("Renamed")
			var last = pack.get_level(299).to_text("json")
			return [pack.get_kind(), pack.get_title(), pack.get_level_count(), last, pack.to_text()]
	)
	check(answers[0] == answers[1] and "Renamed" in answers[0][-1], "both answer alike")

	var lines = text.split("\n")
	lines[5] = "{oops"
	var damaged = PuzzlePack.from_text("\n".join(lines))
	check(damaged.get_level(4) == null and not damaged.is_valid())
	check_contains(damaged.get_error_message(), "line 6")
	check_equal(PuzzlePack.from_text("\n".join(lines.slice(0, 200))).get_level_count(), 0)
