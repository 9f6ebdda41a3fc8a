extends "../support/game_case.gd"


func page(part_name):
	return sheet().find_child("Pages", true, false).get_node("%" + part_name)


func listed(table):
	return " ".join(table.get_children().map(func(label): return label.text))


func play_free(kind, values):
	var generator = adopt(PuzzleGenerator.new())
	generator.settings = PuzzleSettings.preset(kind, "medium")
	for setting in values:
		generator.settings.set_value(setting, values[setting])
	screen().services.launcher.start("free/" + kind, generator.generate(1))
	await arrive("play")


func test_every_card_plays_a_valid_level_that_holds_its_mechanic():
	await launch_at_home()
	var tags = {}
	for puzzle in app.puzzles:
		var pack = load(puzzle.campaign_path)
		for index in pack.get_level_count():
			for tag in pack.get_level(index).tags:
				tags[tag] = true
		for card in puzzle.guide.cards:
			if not check(card.level.is_valid(), card.title + card.level.get_error_message()):
				continue
			var is_called_for = card.id in card.level.get_mechanics() or card.id in tags
			check(is_called_for or card.first_level > 0 or card == puzzle.guide.cards[0], card.id)
			var history = playing(card.level)
			var refusals = 0
			for command in card.commands:
				if command.type == "restart":
					history.restart()
				else:
					refusals += int(not history.execute(command).ok)
			var has_a_hand = history.get_state().get("hands_made", 0) > 0
			check(refusals <= 1 and (history.is_solved() or has_a_hand), card.title + " ends well")


func test_a_mechanic_is_shown_once_where_it_first_appears():
	await launch()
	await play_free("pipes", {})
	check(not sheet().visible, "a plain garden brings nothing new")
	await play_free("pipes", {"crystals": 1, "wrap": true})
	check_equal([page("Heading").text, page("Counter").text], ["Crystals", "1 / 2"])
	Engine.time_scale = 20.0
	await until(page("Demo").board.history.is_solved, "the demonstration")
	Engine.time_scale = 1.0
	await tap(page("Demo"))
	check(not page("Demo").board.history.has_undo(), "a tap starts it again, and turns no tile")
	await tap(page("Next"))
	check_contains(listed(page("Table")), "Drag it")
	await press(JOY_BUTTON_A)
	check(not sheet().visible and app.get_board().has_focus())
	check(not app.history.has_undo(), "the game itself is untouched")
	app.progress.flush()
	await relaunch_as_if_killed()
	await arrive("play")
	check(not sheet().visible, "what was seen is not shown again")
	await play_free("pipes", {"crystals": 1, "prisms": 1})
	check_equal([page("Heading").text, page("Next").text], ["Prisms", "Got it"])


func test_the_rainbow_is_taught_where_it_first_counts():
	await launch()
	var guide = app.puzzles.filter(func(puzzle): return puzzle.kind == "hands")[0].guide
	var pack = app.progress.campaigns["hands"]
	check(not playing(PuzzleHandsBoard.TUTORIAL).get_state().rainbows)
	for slot in app.progress.get_campaign("hands").slice(0, 24):
		var level = pack.get_level(slot.index)
		var ids = guide.get_cards_for(level, slot).map(func(card): return card.id)
		check_equal("rainbow" in ids, playing(level).get_state().rainbows)
		check_equal("mark" in ids, slot.index >= 5)


func test_the_market_shows_its_ideas_after_the_tutorial_and_with_no_worded_button():
	await launch()
	var market = app.puzzles[0]
	var firsts = {}
	for slot in app.progress.get_campaign("market").slice(0, 12):
		var level = app.progress.campaigns["market"].get_level(slot.index)
		for card in market.guide.get_cards_for(level, slot):
			firsts.get_or_add(card.id, slot.index + 1)
	check_equal(firsts, {"several_wishes": 3, "reward": 7, "choice": 10})
	screen().services.launcher.play_tutorial(market)
	await arrive("play")
	check(not sheet().visible, "the tutorial teaches by itself")
	screen().services.launcher.start("free/market", app.progress.campaigns["market"].get_level(6))
	await until(func(): return sheet().visible)
	check_equal([page("Heading").text, page("Next").text], ["Shirts", ""])


func test_how_to_play_has_every_card_and_only_the_controls_in_use():
	await launch_in_level("pipes")
	await tap(part("Menu"))
	await tap(action("How to play"))
	for card in screen().puzzle.guide.cards:
		check_equal(page("Heading").text, card.title)
		await tap(page("Next"))
	var ways = {"Pinch": null, "Wheel": MOUSE_BUTTON_RIGHT, "Enter": KEY_F1, "LB": JOY_BUTTON_X}
	for way in ways:
		match way:
			"Wheel":
				Inject.click(page("Heading"), Vector2.ONE, ways[way])
			"Enter":
				Inject.key(ways[way])
			"LB":
				Inject.joy_button(ways[way])
		await settle()
		for other in ways:
			check_equal([way, other in listed(page("Table"))], [way, other == way])
	await press(JOY_BUTTON_B)
	check(not sheet().visible and app.get_screen_name() == &"play")
