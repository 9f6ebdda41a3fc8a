extends "parts_case.gd"

const Rulebooks = preload("../support/rulebooks.gd")
const Shown = preload("../support/shown.gd")
const Sounds = preload("res://addons/puzzlemill/boards/rulebook/sounds.gd")

const FALL = "down [ Box | no Box no Wall no Player ] -> [ down Box | ] again"
const TOGGLE = "[ Lmb Box ] -> [ ]\n[ Lmb ] -> [ Box ]"


func open(maps, rules = Rulebooks.PUSH, prelude = ""):
	return board_for(Rulebooks.level(maps, rules, prelude))


func player():
	return part("World").get_player_cell()


func check_shown(board):
	var both = Shown.and_wanted(board)
	check_equal(both[0], both[1])


func sounds_of(board):
	return board._speaker.get_children().map(func(voice): return voice.stream)


func test_keys_the_gamepad_and_swipes_move_and_undo():
	var board = open("P..../...../...BG")
	Inject.key(KEY_RIGHT)
	Inject.key(KEY_S)
	Inject.joy_button(JOY_BUTTON_DPAD_RIGHT)
	Inject.mouse_drag(board, [Vector2(100, 100), Vector2(100, 40)])
	check_equal(player(), Vector2i(2, 0))
	Inject.key(KEY_Z)
	Inject.joy_button(JOY_BUTTON_X)
	check_equal(player(), Vector2i(1, 1))
	Inject.key(KEY_R)
	check_equal(player(), Vector2i.ZERO)
	check_shown(board)


func test_the_action_and_the_flags_that_forbid_keys():
	var board = open("P.G", "[ action Player ] -> [ Player ] checkpoint", "noundo\nnorestart")
	var sent = []
	board.history.executed.connect(func(command, _events): sent.append(command.type))
	board.history.refused.connect(func(command, _reason): sent.append(command.type))
	[KEY_RIGHT, KEY_Z, KEY_R, KEY_X, KEY_SPACE].map(Inject.key)
	Inject.tap(board)
	check_equal([sent, player()], [["move", "action", "action", "action"], Vector2i(1, 0)])


func test_a_held_key_repeats_and_a_throttle_drops_quick_presses():
	var board = open("P....../BG.....", "", "key_repeat_interval 0.02")
	var key = InputEventKey.new()
	key.keycode = KEY_RIGHT
	key.physical_keycode = KEY_RIGHT
	key.pressed = true
	Inject.send(key)
	await until(func(): return player().x == 6, "repeating")
	Inject.key(KEY_RIGHT)
	board.free()
	open("P....../BG.....", "", "key_repeat_interval 60\nthrottle_movement")
	[KEY_RIGHT, KEY_RIGHT, KEY_LEFT].map(Inject.key)
	check_equal(player(), Vector2i.ZERO)


func test_a_game_of_taps_has_a_cursor():
	var board = open("..G/...", TOGGLE, "mouse_left")
	Inject.tap(board, board.get_cell_rect(Vector2i(0, 1)).get_center())
	check_equal(part("World").get_objects(Vector2i(0, 1)), ["background", "box"])
	[KEY_UP, KEY_UP, KEY_RIGHT, KEY_ENTER].map(Inject.key)
	check(board.history.is_solved())


func test_a_move_is_tweened():
	open("PB.G")
	Inject.key(KEY_RIGHT)
	var boxes = part("World")._planes["box"]
	check_equal(boxes.place_of(Vector2i(2, 0)), Vector2(1, 0))
	part("Playback")._process(0.05)
	check(boxes.place_of(Vector2i(2, 0)).is_equal_approx(Vector2(1.5, 0)))
	await until(func(): return boxes.place_of(Vector2i(2, 0)) == Vector2(2, 0))


func test_a_chain_is_shown_turn_by_turn_and_can_be_stepped():
	var board = open("BP./.../.../.../G..", FALL, "again_interval 0.01")
	var numbers = []
	var heard = record(board, ["win_shown"])
	board.turn_shown.connect(func(events): numbers.append(events[0].number))
	board.paused = true
	Inject.key(KEY_RIGHT)
	await frames(3)
	check(board.history.is_solved() and board.step_turn())
	check_equal([numbers, board.get_waiting_turn_count(), heard], [[0, 1], 2, []])
	check("box" in part("World").get_objects(Vector2i(0, 2)))
	board.paused = false
	await until(func(): return heard == ["win_shown"], "the win")
	check_shown(board)


func test_an_undo_or_a_new_press_cuts_a_chain_short():
	var board = open("BP../..../..../...G", FALL, "again_interval 60")
	for key in [KEY_Z, KEY_RIGHT]:
		Inject.key(KEY_RIGHT)
		check(board.get_waiting_turn_count() > 0)
		Inject.key(key)
		check_shown(board)


func test_the_screen_flicks_and_zooms():
	for screen in [["flickscreen", 3], ["zoomscreen", 2]]:
		var board = open("P......BG", "", screen[0] + " 3x1")
		board.reduced_motion = true
		check_equal(part("Screen").get_visible_cells(), Rect2i(0, 0, 3, 1))
		[KEY_RIGHT, KEY_RIGHT, KEY_RIGHT].map(Inject.key)
		check_equal(part("Screen").get_visible_cells(), Rect2i(screen[1], 0, 3, 1))
		check_equal(board.get_cell_at(board.size / 2).x, screen[1] + 1)
		board.follows_screen = false
		check_equal(part("Screen").get_visible_cells().size.x, 9)
		board.free()


func test_real_time_waits_for_messages_and_pauses():
	var board = open("message Go/B.P/.../G..", FALL.trim_suffix("again"), "realtime_interval 0.01")
	check(part("Ticker").is_stopped())
	Inject.key(KEY_X)
	board.paused = true
	check(part("Ticker").is_stopped())
	board.paused = false
	await until(board.history.is_solved, "the ticks")
	check(part("Ticker").is_stopped())


func test_messages_come_before_during_and_after_and_hold_the_keys():
	var rules = Rulebooks.PUSH + "\n[ > Player | Wall ] -> cancel message Ouch"
	var board = open("message One/message Two/#PBG/message End", rules)
	var heard = record(board, ["win_shown"])
	var seen = []
	for key in [KEY_RIGHT, KEY_SPACE, KEY_X, KEY_LEFT, KEY_ENTER, KEY_RIGHT]:
		seen.append(board.get_message())
		Inject.key(key)
	check_equal(seen, ["One", "One", "Two", "", "Ouch", ""])
	await until(func(): return board.get_message() == "End")
	check_equal(heard, [])
	Inject.tap(board)
	check_equal(heard, ["win_shown"])


func test_a_message_stays_text():
	var translation = Translation.new()
	translation.locale = TranslationServer.get_locale()
	var words = "[img]icon.svg[img] %s %d {at} \\n"
	translation.add_message(words, "translated")
	TranslationServer.add_translation(translation)
	var board = open("message %s/PBG" % words)
	check_equal([part("Text").atr(part("Text").text), board.get_message()], [words, words])
	check(board.find_children("*", "RichTextLabel", true, false).is_empty())
	TranslationServer.remove_translation(translation)


func test_a_rule_that_never_ends_is_told():
	var flip = "[ Box ] -> [ Lmb ]\n[ Wall ] -> [ Box ]\n[ Lmb ] -> [ Wall ]\n[ Goal ] -> again"
	var board = open("P.B.G", flip)
	Inject.key(KEY_RIGHT)
	check_contains(board.get_message(), "for ever")


func test_sprites_become_pictures():
	var level = Rulebooks.level("PB/.G")
	var sprites = PuzzleRulebookSprites.new(level.get_assets())
	var picture = sprites.get_map_image(level.get_start_state())
	check_equal(picture.get_size(), Vector2i(10, 10))
	check_equal([picture.get_pixel(0, 0), picture.get_pixel(1, 1)], [Color.BLACK, Color.WHITE])
	check_equal(picture.get_pixel(7, 2), sprites.get_image("box").get_pixel(0, 0))
	check(picture.get_pixel(2, 1).r > 0.5 and picture.get_pixel(2, 1).g < 0.5, "the red pixel")


func test_a_style_replaces_looks_and_sounds():
	var board = open("PB.G/#...", Rulebooks.PUSH + " sfx0")
	var orchard = load("res://addons/puzzlemill/demos/orchard/style.tres")
	var style = PuzzleRulebookStyle.new()
	style.looks.merge({"Player": orchard.looks.player, "box": orchard.looks.glow, "goal": null})
	style.looks["wall"] = orchard.looks.wall
	style.sounds["Box move"] = style.solved_sound
	board.style = style
	var glow = board.find_children("Glow", "", true, false)[0]
	Inject.key(KEY_RIGHT)
	var fox = board.find_children("*", "AnimatedSprite2D", true, false)[0]
	check_equal(fox.animation, &"right")
	await until(func(): return fox.animation == &"default")
	check_equal(glow.get_parent().position, Vector2(160, 32))
	check_equal(part("World")._planes["wall"]._texture, orchard.looks.wall)
	check_equal(part("World")._planes["goal"]._texture, null)
	Inject.key(KEY_Z)
	var played = sounds_of(board)
	check_equal([played.size(), played[0]], [3, style.solved_sound])
	check_equal([played[1].notes, played[2].notes], [36772507, 11].map(Sounds.of_seed).map(_notes))
	check_shown(board)


func test_each_family_of_seeds_has_its_own_sound():
	var heard = {}
	for sound_seed in range(1230, 1240) + [9870, 1230]:
		var sound = Sounds.of_seed(sound_seed)
		sound.synthesize()
		check(sound.data.count(0) < sound.data.size() / 2, "it is not silent")
		heard[sound.data] = true
	check_equal(heard.size(), 11)


func test_a_lost_position_offers_an_undo():
	var board = open("PB.G/....")
	[KEY_DOWN, KEY_RIGHT, KEY_RIGHT, KEY_UP, KEY_LEFT].map(Inject.key)
	board.request_hint()
	await until(board.get_hint)
	check(part("Notice").visible)
	Inject.key(KEY_SPACE)
	check_equal([part("Notice").visible, player()], [false, Vector2i(2, 0)])


func _notes(sound):
	return sound.notes
