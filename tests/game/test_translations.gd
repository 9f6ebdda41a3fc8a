extends "../support/test_case.gd"

const GameStrings = preload("../support/game_strings.gd")


func placeholders(text):
	var hits = RegEx.create_from_string(r"\{\w+\}|%[ds]").search_all(text)
	var found = hits.map(func(hit): return hit.get_string())
	found.sort()
	return found


func test_the_template_is_up_to_date():
	var listed = GameStrings.read(GameStrings.TEMPLATE)
	var found = GameStrings.find()
	check(found.size() > 200, "the search finds the strings")
	for text in found.merged(listed):
		var is_same = found.get(text) == listed.get(text)
		check(is_same, 'run tests/scripts/write_game_template.gd for "%s"' % text)


func test_spanish_has_no_string_that_the_game_lacks():
	var listed = GameStrings.read(GameStrings.TEMPLATE)
	for text in GameStrings.read(GameStrings.GAME + "/locale/es.po"):
		check(text in listed, 'es.po no longer needs "%s"' % text)


func test_every_string_of_the_game_the_boards_and_the_core_has_spanish():
	var spanish = {}
	for translation in TranslationServer.find_translations("es", true):
		for text in translation.get_message_list():
			spanish[text] = translation.get_message(text)
	for text in GameStrings.find().merged(GameStrings.read(GameStrings.ADDON_TEMPLATE)):
		if check(spanish.get(text, "") != "", 'no Spanish for "%s"' % text):
			check_equal(placeholders(spanish[text]), placeholders(text))
