extends "workspace_case.gd"

const SUMMARY = preload("res://addons/puzzlemill/editor/inspector/summary.tscn")


func full_sheet():
	var cards = part("Sheet").cards
	var first = "Seed %d" % part("Seed").value
	var is_rated = func(card): return card.difficulty.value >= 0
	await until(func(): return part("Pause").is_stopped() and cards and cards.all(is_rated))
	check_equal(cards[0].caption.text, first)
	return cards


func test_the_sheet_shows_each_seed_on_its_board_with_its_rating():
	open_workspace()
	await press("Next")
	var cards = await full_sheet()
	var level = generate("market", "easy", 14)
	check_equal(cards[1].level.source, level.source)
	check(cards[1].picture.frame.board.is_active())
	var rating = adopt(Solver.new()).rate(level)
	check_equal(cards[1].difficulty.value, rating.difficulty)
	check_equal(cards[1].quality.value, rating.quality)


func test_a_card_takes_the_last_cards_tab_unless_that_was_edited():
	open_workspace()
	var cards = await full_sheet()
	for index in 2:
		workspace.tabs.current_tab = 0
		await frames(2)
		Inject.click(cards[index])
	check_equal(workspace.tabs.get_tab_count(), 2)
	check_equal(page().document.to_level().share_code, cards[1].level.share_code)
	type_text(MARKET)
	cards[2].pressed.emit()
	check_equal(workspace.tabs.get_tab_count(), 3)


func test_every_kinds_settings_have_fields_with_help_and_presets():
	open_workspace()
	for kind in PuzzleSettings.get_kinds():
		page().choose_kind(kind)
		part("Preset").item_selected.emit(2)
		check_equal(part("Preset").text, "Hard")
		var hard = PuzzleSettings.preset(kind, "hard")
		for setting in hard.describe():
			var shown = part("Form").get_values()[setting.name]
			check_equal(str(shown), str(hard.get_value(setting.name)))
			var tooltip = part("Form").get_editor(setting.name).tooltip_text
			check_contains(tooltip.replace("\n", " "), setting.help)


func test_impossible_settings_are_named():
	open_workspace()
	part("Form").get_editor("min_animals").value = 30
	check_equal(part("Preset").text, "Custom")
	await until(func(): return part("Status").tone == Status.Tone.ERROR)
	check_contains(part("Status").text, "_animals")


func test_mining_can_be_cancelled_and_ends_in_an_unsaved_pack():
	open_workspace()
	part("Miner/Count").value = 10_000_000
	await press("Miner/Mine")
	await until(func(): return part("Miner/Progress").value > 0)
	check(Array(part("Miner/Histogram").counts).max() > 0)
	await press("Miner/Cancel")
	check(not part("Miner/Generator").is_busy())
	part("Miner/Count").value = 20
	await press("Miner/Mine")
	await until(func(): return page().document != null)
	check(page().document.is_unsaved())
	check(page().document.get_pack().get_level_count() > 1)


func test_settings_are_saved_for_a_generator():
	open_workspace()
	page().choose_kind("pipes")
	part("Form").get_editor("width").value = 9
	workspace.get_node("%SaveAs").pressed.emit()
	await pick(workspace.saver.picker, path_of("settings.tres"))
	check_equal(load(path_of("settings.tres")).get_value("width"), 9)


func test_the_inspectors_summary_follows_its_resource():
	var level = PuzzleLevel.from_text("market", MARKET)
	var summary = SUMMARY.instantiate()
	summary.resource = level
	var status = adopt(summary).get_node("%Status")
	check_contains(status.text, "A valid market puzzle")
	level.source = "queue: pink\nanimal: mauve"
	await until(func(): return status.tone == Status.Tone.ERROR)
	check_contains(status.text, "ine 2")
	check(not summary.get_node("%Picture").visible)
