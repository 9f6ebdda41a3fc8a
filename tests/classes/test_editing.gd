extends "res://tests/support/test_case.gd"


func test_every_kind_is_edited_by_its_pieces():
	for kind in PuzzleSettings.get_kinds():
		var draft = PuzzleDraft.create(kind)
		check(draft.to_level().is_valid() and draft.get_problem().is_empty(), kind)
		var before = draft.to_json()
		for piece in draft.get_pieces():
			check(draft.place(Vector2i(1, 1), piece.name, {}), draft.get_error_message())
		for option in draft.get_options():
			check(draft.set_option(option.name, option.value), draft.get_error_message())
		check(draft.to_json() != before, kind)
		check_equal(PuzzleDraft.from_json(kind, draft.to_json()).get_marks(), draft.get_marks())


func test_a_draft_says_what_is_wrong_and_where():
	var draft = PuzzleDraft.create("pipes")
	check(draft.place(Vector2i(2, 0), "crystal", {"input": "red", &"output": &"red"}))
	check_equal(draft.get_piece(Vector2i(2, 0)).values, {"input": "red", "output": "red"})
	check_equal([draft.to_level(), draft.get_problem_cell()], [null, Vector2i(2, 0)])
	check_contains(draft.get_problem(), "must change the color")
	check(not draft.place(draft.get_size(), "turn", {}))
	check_contains(draft.get_error_message(), "not on the grid")
	check_contains(PuzzleDraft.create("chess").get_problem(), "no kind called")


func test_a_count_shows_where_two_solutions_differ():
	var level = PuzzleLevel.from_text("hands", "A1 A2 A3 A5 A7\nA9 A2 A4 A6 A8")
	check(Solver.can_count(level) and not Solver.can_count(generate("sums")))
	var count = adopt(Solver.new()).count(level)
	check(count.solutions == 2 and not count.differences.is_empty())


func test_a_pack_is_mined_in_the_background_and_edited():
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = PuzzleSettings.preset("market", "medium")
	var tried = []
	generator.pack_progressed.connect(func(done, _total, _histogram): tried.append(done))
	generator.request_pack(1, 200, 2)
	var pack = await generator.pack_mined
	check_equal(tried[-1], 200)
	check_equal(Array(pack.get_histogram()).reduce(func(sum, more): return sum + more), 200)

	var first = pack.get_level(0)
	var last = pack.get_level_count() - 1
	check(pack.move_level(0, last) and not pack.move_level(0, last + 1))
	check_equal(pack.get_level(last).share_code, first.share_code)
	var rating = adopt(Solver.new()).rate(first)
	check(pack.remove_level(last) and pack.add_level(first, rating))
	check(not pack.add_level(generate("pipes"), rating))
	pack.sort_by_difficulty()
	pack.set_title("Mine")
	var again = PuzzlePack.from_text(pack.to_text())
	check_equal([again.get_title(), again.get_difficulty(0)], ["Mine", rating.difficulty])

	generator.request_pack(1, 0, 2)
	check_equal(await generator.pack_mined, null)
	check_contains(generator.get_error_message(), "`count`")
	generator.request_pack(1, 1 << 40, 2)
	generator.cancel()
	check(not generator.is_busy())


func test_a_text_can_name_its_kind():
	var levels = PuzzleLevel.list_from_text("", "Kind: flood\n01\n10\n===\n012")
	check_equal(levels.map(func(level): return level.kind), ["flood", "flood"])
	check(PuzzleLevel.from_text("", levels[0].to_text("json")).is_valid())
	for case in [
		["", "01\n10", "does not name its kind"],
		["", "kind: chess", "line 1, column 7"],
		["", "kind: flood\n01\n1x", "line 3, column 2"],
		["sums", "kind: flood\n01", "not sums"],
	]:
		check_contains(PuzzleLevel.list_from_text(case[0], case[1])[0].get_error_message(), case[2])


func test_a_books_text_is_outlined_and_takes_a_painted_level():
	var book = PuzzleBookText.from_file(
		"res://addons/puzzlemill/rulebooks/boxes.rulebook", "rulebook"
	)
	var pack = PuzzlePack.from_book("rulebook", book.get_text())
	check(book.is_book() and "Player" in book.get_names() and "late" in book.get_keywords())
	check_equal(book.get_spans(1).map(func(span): return span.role), ["keyword", "text"])
	check_equal([book.get_spans(0), book.get_spans(1 << 40)], [[], []])
	check_equal(book.get_level_lines()[1].x, pack.get_level_line(1))
	var commands = adopt(Solver.new()).solve(pack.get_level(0)).commands
	check(book.get_rule_lines()[0] in PuzzleBookText.get_rules_used(pack.get_level(0), commands))

	var draft = PuzzleDraft.from_level(pack.get_level(0))
	check(draft.place(Vector2i(1, 1), "#", {}))
	var painted = PuzzleBookText.create("rulebook", book.with_level(0, draft))
	check_equal(painted.get_rules_key(), book.get_rules_key())
	var level = PuzzlePack.from_book("rulebook", painted.get_text()).get_level(0)
	check_equal(level.get_start_state(), draft.get_state())
	check(not draft.place(Vector2i(1, 1), "?", {}))
	check_contains(draft.get_error_message(), "choose from . # P")
	for case in [[99, draft, "no level 100"], [-1, draft, "from 0"], [0, null, "null"]]:
		check_equal(book.with_level(case[0], case[1]), "")
		check_contains(book.get_error_message(), case[2])
	check(not PuzzleBookText.create("chess", "").is_book())
