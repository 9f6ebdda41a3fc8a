extends "workspace_case.gd"

const GAME = """title [b]Coins[/b]
OBJECTS
Background .
black

Player P
white

Wall #
gray

Crate C
brown

Target T
yellow

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Target
Player, Wall, Crate
RULES
[ > Player | Crate ] -> [ > Player | > Crate ]
[ > Crate | Crate ] -> [ > Crate | > Crate ]
WINCONDITIONS
all Target on Crate
LEVELS
P.C.T (a corridor)

PCT
"""
const PUSH = "[ > Player | Crate ] -> [ > Player | > Crate ]"
const RIGHT = {"type": "move", "direction": "right"}


func open_book(text = GAME):
	open_workspace()
	workspace.open_file(write("test.rulebook", text))
	await settle()
	return page().document


func settle():
	await frames(2)
	await until(func(): return not page().is_busy(), "the compiler and the solver")
	await frames(2)


func retype(from, to):
	part("Pause").wait_time = 0.001
	part("Text").text = part("Text").text.replace(from, to)
	part("Text").text_changed.emit()
	await settle()


func verdicts():
	return part("Levels").cards.map(func(card): return card.verdict)


func items(list):
	return range(list.item_count).map(list.get_item_text)


func test_every_starter_opens_with_no_fault_and_is_solved():
	open_workspace()
	var menu = workspace.get_node("%NewRulebook").get_popup()
	check(menu.item_count >= 6)
	for index in menu.item_count:
		menu.index_pressed.emit(index)
		await settle()
		check(part("Player").frame.board.is_active(), menu.get_item_text(index))
		check(verdicts().all(func(words): return "move" in words), str(verdicts()))
		close_page()


func test_a_change_shows_which_levels_it_broke_or_shortened():
	await open_book()
	check_equal(verdicts(), ["3 moves", "1 move"])
	var leap = "[ > Player | | Crate | | ] -> [ Player | | | | Crate ]"
	await retype(PUSH, leap)
	check_equal(verdicts(), ["1 move", "Not solvable"])
	check_equal(part("News").text, "The new rules shortened level 1; broke level 2.")
	await retype(leap, PUSH)
	check_equal(part("News").text, "2 of 2 levels solved.")


func test_a_rule_that_no_solution_uses_is_pointed_out():
	await open_book()
	check_equal(items(part("Notes")), ["Line 26:  No solution that was found uses this rule."])
	await retype("PCT", "PCC.T")
	check(not part("Notes").visible)


func test_errors_are_at_their_lines_and_the_last_good_game_plays_on():
	var document = await open_book()
	await retype("| > Crate ]\n[", "| > Crat ]\n[")
	check_contains(items(part("Notes"))[0], 'Line 25:  "Crat" is not a name; did you mean "Crate"?')
	check(part("Text").get_line_background_color(24).a > 0)
	part("Notes").item_selected.emit(0)
	check_equal([part("Text").get_caret_line(), part("Text").get_caret_column()], [24, 39])
	check(part("Player").frame.history.execute(RIGHT).ok)
	workspace.saver.save(document)
	check_contains(FileAccess.get_file_as_string(document.path), "Crat ]")
	close_page()
	workspace.open_file(document.path)
	await settle()
	check_contains(part("News").text, "Mend the errors")


func test_the_game_follows_an_edit_and_keeps_its_moves():
	await open_book()
	var history = part("Player").frame.history
	history.execute(RIGHT)
	await retype("brown", "#123456")
	check_equal(history.get_move_count(), 1)
	check_contains(str(history.level.get_assets().objects), "#123456")
	Inject.click(part("Levels").cards[1])
	check_equal([history.get_move_count(), history.get_state().width], [0, 3])


func test_stepping_shows_each_rule_that_fired_and_where():
	await open_book(GAME.replace("P.C.T", "PCC.T"))
	part("Player").frame.history.execute(RIGHT)
	await frames(2)
	check_equal(items(part("Fired"))[0], "Line 25:  " + PUSH)
	for line in [25, 26]:
		await press("NextRule")
		check_equal(Array(part("Text").get_executing_lines()), [line - 1])
		check(Vector2i(line - 24, 0) in part("Player").frame.board.marked_cells)


func test_typing_offers_the_games_names():
	await open_book()
	var text = part("Text")
	text.grab_focus()
	text.go_to(28, 100)
	for letter in " ta":
		var key = InputEventKey.new()
		key.pressed = true
		key.unicode = letter.unicode_at(0)
		Inject.send(key)
		await frames()
	check_equal(text.get_code_completion_option(0).display_text, "Target")
	text.confirm_code_completion()
	check_equal(text.get_line(27), "all Target on Crate Target")


func test_painting_changes_only_the_map_and_is_undone():
	var original = GAME.replace("\n", "\r\n")
	var document = await open_book(original)
	await press("PaintMode")
	await frames(2)
	Inject.click(part("DraftEditor/Palette").get_child(2))
	var grid = part("DraftEditor/Grid")
	Inject.click(grid, grid.rect_of(Vector2i(1, 0)).get_center())
	await settle()
	check_equal(document.to_file_text(), original.replace("P.C.T", "P#C.T"))
	check_equal(part("Text").text, GAME.replace("P.C.T", "P#C.T"))
	check_equal(verdicts(), ["Not solvable", "1 move"])
	undo.undo()
	await settle()
	check(not document.is_unsaved())
	await retype("yellow", "red")
	check_equal(document.to_file_text(), original.replace("yellow", "red"))


func test_a_level_is_added_after_the_chosen_one():
	await open_book()
	await press("AddLevel")
	await settle()
	check_equal(verdicts(), ["3 moves", "3 moves", "1 move"])
	check_equal([page().level_index, page().mode], [1, page().Mode.PAINT])


func test_text_files_web_pages_and_pasted_games_open_as_copies():
	open_workspace()
	var web_page = "<html><script>var sourceCode=%s;</script></html>" % JSON.stringify(GAME)
	for path in [write("game.txt", GAME), write("game.html", web_page), ""]:
		if path:
			workspace.open_file(path)
		else:
			workspace.paste(GAME)
		workspace.get_node("%Importer").hide()
		workspace.get_node("%Importer").confirmed.emit()
		check_equal([page().document.to_file_text(), page().document.path], [GAME, ""])
	workspace.saver.save(page().document)
	await pick(workspace.saver.picker, path_of("mine.rulebook"))
	check_equal(PuzzlePack.from_file(path_of("mine.rulebook")).get_level_count(), 2)


func test_unsaved_text_is_recovered():
	open_workspace(path_of("recovery.json"))
	workspace.open_file(write("test.rulebook", GAME))
	await settle()
	await retype("yellow", "no such color")
	check_equal(page().get_label(), "test.rulebook(*)")
	workspace.back_up()
	workspace.free()
	open_workspace(path_of("recovery.json"))
	var document = workspace.get_unsaved()[0]
	check_equal(document.to_file_text(), GAME.replace("yellow", "no such color"))


func test_the_tutorials_rules_do_what_it_says():
	var tutorial = FileAccess.get_file_as_string("res://docs/rulebook-tutorial.md")
	var found = RegEx.create_from_string(r"(?m)^   (.*\] -> \[.*)$").search_all(tutorial)
	var rules = "\n".join(found.map(func(rule): return rule.get_string(1)))
	check_equal(found.size(), 5)
	check_contains(
		FileAccess.get_file_as_string("res://tests/shipping/designer/boxes.rulebook"), rules
	)
	open_workspace()
	workspace.new_book("res://addons/puzzlemill/rulebooks/boxes.rulebook")
	await settle()
	var old_rules = part("Text").text.get_slice("RULES\n=====", 1).get_slice("=====", 0)
	await retype(old_rules, "\n(none)\n")
	check_contains(part("News").text, "broke levels 1, 2, 3")
	await retype("(none)", rules)
	check_contains(part("News").text, "shortened")
	check(verdicts().all(func(words): return "move" in words), str(verdicts()))


func test_a_long_text_keeps_its_colors_while_it_is_typed_in():
	await open_book(GAME + "(filler)\n".repeat(2000))
	var colors = part("Text").syntax_highlighter
	var title = colors.get_spans(0)
	part("Text").insert_text("(new)\n", 0, 0)
	check_equal(colors.get_spans(1), title)
	await settle()
	check_equal([colors.get_spans(0)[0].role, colors.get_spans(1)], ["comment", title])


func test_a_chain_is_held_until_stepping_reaches_each_turn():
	var roll = "right [ stationary Crate no Target | ] -> [ > Crate | ] again"
	await open_book(GAME.replace(PUSH, roll).replace("P.C.T", "P.C..T"))
	part("Holds").button_pressed = true
	var board = part("Player").frame.board
	board.history.execute(RIGHT)
	check_equal([part("Fired").item_count, board.get_waiting_turn_count()], [1, 2])
	for step in 2:
		await press("NextRule")
	check_equal(
		[items(part("Fired"))[1], board.get_waiting_turn_count()], ["Again 1, line 25:  " + roll, 1]
	)
