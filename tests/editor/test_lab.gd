extends "workspace_case.gd"

const BYPASSED = "# # . @\n# . 3 .\n. . . .\n. 5 + .\n. [8] # #\n. ! # #"
const BOXES = "res://addons/puzzlemill/rulebooks/boxes.rulebook"


func findings():
	await frames(2)
	await until(func(): return part("Findings").analysis != null, "the findings")
	var list = part("Findings").list
	return range(list.item_count).map(list.get_item_text)


func click_finding(index):
	await frames(2)
	var list = part("Findings").list
	Inject.click(list, list.get_item_rect(index).get_center())
	await frames(2)


func more_like_this():
	await findings()
	await press("Findings/More")
	await frames(2)
	await until(func(): return not page().is_busy(), "the variations")
	return part("Sheet").cards.filter(func(card): return card.visible)


func test_findings_follow_the_edits_and_a_click_plays_the_witness():
	open_workspace()
	open_text("sums", BYPASSED)
	page().set_mode(page().Mode.GRID)
	check_equal((await findings())[0], "It can be won in 9 moves without the lock 8.")
	await click_finding(0)
	check_equal(page().mode, page().Mode.PLAY)
	check_equal(part("Player").overlay.ringed, [Vector2i(1, 4)])
	await until(part("Player").frame.history.is_solved, "the witness")
	type_text(BYPASSED.replace(". [8]", "# [8]"))
	check("without the lock" not in "".join(await findings()))
	check_equal(part("Player").overlay.ringed, [])


func test_the_solution_is_laid_over_the_board():
	open_workspace()
	open_text("sums", BYPASSED)
	await findings()
	await press("Findings/Solution")
	check_equal(part("Player").overlay.steps.size(), 9)
	check(part("Player").overlay.has_grid())
	await press("Findings/Solution")
	check_equal(part("DraftEditor").grid.overlay.steps, [])


func test_a_rulebooks_solution_lies_over_its_running_game_unless_that_shows_only_a_screen():
	open_workspace()
	var text = FileAccess.get_file_as_string(BOXES)
	for prelude in ["noaction", "noaction\nzoomscreen 4x4"]:
		var name = "%d.rulebook" % prelude.length()
		workspace.open_file(write(name, text.replace("noaction", prelude)))
		await findings()
		await press("Findings/Solution")
		check_equal(page().mode == page().Mode.PLAY, prelude == "noaction")
		check_equal(part("Player").overlay.has_grid(), prelude == "noaction")
		check_equal(part("Player").frame.board.get_message(), "")


func test_a_finding_that_spoils_the_level_is_listed_first():
	open_workspace()
	workspace.new_book(BOXES)
	check((await findings()).size() > 1, "the first level has harmless findings")
	await press("AddLevel")
	await until(func(): return not page().is_busy(), "the copy")
	check_contains((await findings())[0], "It is the same as level 1")


func test_mirror_and_turn_are_edits_that_can_be_undone():
	open_workspace()
	var document = open_text("flood", "012\n002")
	page().set_mode(page().Mode.GRID)
	await press("DraftEditor/Mirror")
	check_equal(document.to_text(), "210\n200\n")
	await press("DraftEditor/Turn")
	check_equal(document.to_text(), "22\n01\n00\n")
	undo.undo()
	check_equal(document.to_text(), "210\n200\n")


func test_variations_fill_a_sheet_keep_painted_cells_and_join_the_rulebook():
	open_workspace()
	workspace.new_book(BOXES)
	var book = page().document
	var count = book.to_resource().get_level_count()
	var example = PuzzleDraft.from_level(book.to_resource().get_level(0))
	check(await more_like_this(), "there are variations")
	var grid = part("Form").grid
	var row = range(example.get_size().x).map(func(x): return grid.rect_of(Vector2i(x, 2)))
	Inject.mouse_drag(grid, row.map(func(rect): return rect.get_center()))
	check_equal(grid.overlay.locked.size(), row.size())
	await until(func(): return not page().is_busy(), "the variations")
	var card = part("Sheet").cards[0]
	check_equal(PuzzleDraft.from_level(card.level).get_marks()[2], example.get_marks()[2])
	Inject.click(card.get_node("%Keep"))
	var added = book.to_resource().get_level(count)
	check_equal(
		PuzzleDraft.from_level(added).get_marks(), PuzzleDraft.from_level(card.level).get_marks()
	)


func test_make_a_campaign_opens_a_pack_of_so_many_levels():
	open_workspace()
	workspace.generate_page.choose_kind("pipes")
	part("Campaign").count.value = 7
	await press("Campaign/Make")
	await until(func(): return page().document != null, "the campaign")
	var pack = page().document.get_pack()
	check(pack.get_level_count() == 7 and pack.get_difficulty(0) < pack.get_difficulty(6))
