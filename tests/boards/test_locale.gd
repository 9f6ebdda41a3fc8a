extends "parts_case.gd"

const Texts = preload("texts.gd")

var spanish = load(Texts.ADDON + "locale/es.po")
var locale = TranslationServer.get_locale()
var was_listed = TranslationServer.has_translation(spanish)


func _exit_tree():
	TranslationServer.set_locale(locale)
	if not was_listed:
		TranslationServer.remove_translation(spanish)


func speak_spanish():
	TranslationServer.add_translation(spanish)
	TranslationServer.set_locale("es")


func slots(text):
	var hits = RegEx.create_from_string("\\{\\w+\\}|%d").search_all(text)
	var names = hits.map(func(hit): return hit.get_string())
	names.sort()
	return names


func hint_for(kind, text):
	return solver_for(playing(PuzzleLevel.from_text(kind, text))).hint()


func test_the_template_is_in_step_with_the_source():
	var is_in_step = FileAccess.get_file_as_string(Texts.POT) == Texts.to_pot()
	check(is_in_step, "it is stale: run `godot --headless --script tests/boards/write_pot.gd`")


func test_spanish_has_every_text_with_its_arguments():
	for text in Texts.collect():
		var translated = str(spanish.get_message(text))
		check(translated and slots(translated) == slots(text), 'es.po lacks "%s"' % text)


func test_reasons_have_real_signs_readable_cells_and_translated_words():
	TranslationServer.set_locale("en")
	check_equal(PuzzleWords.of(hint_for("sums", "@ 2 . x 3 [6] !").reason), "Make 6 from 2 × 3.")
	check_equal(PuzzleWords.of(hint_for("sums", "@ 6 . / 3 [2] !").reason), "Make 2 from 6 ÷ 3.")
	var far = playing(generate("pipes")).get_refusal({"type": "lock", "at": [20, 0]})
	check_contains(PuzzleWords.of(far), "(column 21, row 1)")
	check_equal([PuzzleWords.of(null), PuzzleWords.of_hint(null)], ["", ""])
	var history = playing(PuzzleLevel.from_text("flood", "limit: 2\n01020"))
	history.execute({"type": "fill", "at": [0, 0], "color": 2})
	check_contains(PuzzleWords.of_hint(solver_for(history).hint()), " Undo 1 move.")
	speak_spanish()
	var hint = hint_for("market", "queue: pink\nanimal: pink")
	check_equal(PuzzleWords.of(hint.reason), "Solo este animal quiere el rosa.")


func test_a_board_follows_a_change_of_language():
	TranslationServer.set_locale("en")
	var board = board_for(PuzzleFloodBoard.TUTORIAL)
	board.tutorial = true
	await until(board.get_hint)
	speak_spanish()
	await frames(2)
	check_equal(part("Moves").text, "Quedan 5 jugadas")
	check_contains(board.get_lesson(), "un solo color")
