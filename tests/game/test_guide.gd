extends "../support/game_case.gd"


func page(part_name):
	return sheet().find_child("Pages", true, false).get_node("%" + part_name)


func listed(table):
	return " ".join(table.get_children().map(func(label): return label.text))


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
