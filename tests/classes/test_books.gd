extends "res://tests/support/test_case.gd"
## A rulebook as a resource, and what the classes offer for its levels.

const Files = preload("res://tests/support/files.gd")
const Rulebooks = preload("res://tests/support/rulebooks.gd")

const RIGHT = {"type": "move", "direction": "right"}


func test_each_starter_loads_as_a_pack():
	var paths = Files.find("res://addons/puzzlemill/rulebooks", "*.rulebook")
	check(paths.size() >= 6)
	for path in paths:
		var book = load(path)
		check(book is PuzzlePack and book.is_valid() and book.get_title(), path)
		check_equal([book.get_kind(), book.get_problems()], ["rulebook", []])
		check_equal(book.source, FileAccess.get_file_as_string(path))
		check_equal(PuzzleLevel.list_from_file(path).size(), book.get_level_count())
	check_equal(["rulebook", "pipes"].map(PuzzlePack.get_book_extension), ["rulebook", ""])


func test_problems_come_as_data_and_an_edit_mends_them():
	var book = Rulebooks.book("PBG//P?G", "[ Bx ] -> [ ]")
	await until(book.is_ready)
	var places = book.get_problems().map(func(it): return [it.line, it.column, it.is_error])
	check_equal(places, [[31, 3, true], [37, 2, true]])
	check_contains(book.get_problems()[0].message, "did you mean")
	check(not book.is_valid() and book.get_level_count() == 0)
	check_contains(book.get_error_message(), "line 37")
	var heard = record(book, ["changed"])
	book.source = Rulebooks.text("PBG//PB.G")
	check_equal([book.get_level_count(), book.get_level_line(1), heard], [2, 37, ["changed"]])
	check(not book.remove_level(0) and "source" in book.get_error_message())
	check_contains(PuzzlePack.from_book("pipes", "").get_error_message(), "no books")


func test_a_book_saves_as_a_tres_and_comes_out_of_a_web_page():
	var text = Rulebooks.text("PBG")
	var page = PuzzlePack.from_book("rulebook", "<html>sourceCode=%s;" % JSON.stringify(text))
	check_equal(page.to_text(), text)
	check_equal(ResourceSaver.save(page, "user://book.tres"), OK)
	var again = ResourceLoader.load("user://book.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	check_equal([again.book_kind, again.get_level_count()], ["rulebook", 1])
	DirAccess.remove_absolute("user://book.tres")


func test_a_rulebook_never_loads_a_script_or_a_file():
	var bait = "user://bait.gd"
	var script = 'extends Resource\nstatic func _static_init():\n\tEngine.set_meta("bait", 1)\n'
	FileAccess.open(bait, FileAccess.WRITE).store_string(script)
	var scene = (
		'[gd_resource format=3]\n[ext_resource type="Script" path="%s" id="1"]\n' % bait
		+ '[resource]\nscript = ExtResource("1")\n'
	)
	var naming = Rulebooks.text("message BAIT/PBG", "", "title BAIT\nhomepage BAIT")
	var texts = {"user://scene.rulebook": scene, "user://naming.rulebook": naming}
	for path in texts:
		FileAccess.open(path, FileAccess.WRITE).store_string(texts[path].replace("BAIT", bait))
		var game = PuzzleGame.new()
		game.pack = load(path)
		game.save_folder = "user://bait"
		check_equal(game.pack.is_valid(), "naming" in path)
		check(game.pack.get_script() == null and not ResourceLoader.get_dependencies(path))
		adopt(game)
		await until(func(): return game.play_level(0) or game._notice.text)
		await until(func(): return game._notice.text or game.get_board().get_message() == bait)
		game.free()
		DirAccess.remove_absolute(path)
	check(not Engine.has_meta("bait") and not ResourceLoader.has_cached(bait))
	DirAccess.remove_absolute(bait)
	Files.remove("user://bait")


func test_a_level_has_assets_and_says_why_it_cannot_be_searched():
	var level = Rulebooks.level("message Hello/PBG", Rulebooks.PUSH, "realtime_interval 0.5")
	var assets = level.get_assets()
	check_equal([assets.messages, assets.players], [["Hello"], ["player"]])
	check_equal(level.why_unsearchable().code, &"real_time")
	var solution = adopt(Solver.new()).solve(level)
	check_equal([solution.status, solution.reason.code], [&"unknown", &"real_time"])
	check_equal([generate("pipes").get_assets(), generate("pipes").why_unsearchable()], [{}, null])


func test_any_solution_stops_before_the_proof():
	var level = generate("rulebook", "hard")
	var solver = adopt(Solver.new())
	check(solver.solve(level).optimal)
	solver.any_solution = true
	var first = solver.solve(level)
	check(first.is_solved() and not first.optimal and first.reason == null)
	solver.request_solution(level)
	check_equal((await solver.solution_ready).commands, first.commands)


func test_a_game_continues_on_edited_rules():
	var history = playing(Rulebooks.level("P.B.G"))
	history.execute(RIGHT)
	history.execute(RIGHT)
	var heard = record(history, ["started", "changed"])
	check(history.continue_on(Rulebooks.level("P.B.G", "")))
	check_equal([history.get_move_count(), heard], [1, ["started", "changed"]])
	check(not history.continue_on(null) and history.get_move_count() == 1)
	check_equal(history.execute(RIGHT).reason.args.events[-1].at, Vector2i(1, 0))
