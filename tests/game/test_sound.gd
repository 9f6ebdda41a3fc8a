extends "../support/game_case.gd"

const Files = preload("../support/files.gd")
const Meter = preload("../support/meter.gd")
const Part = preload("res://godot_project/music/part.gd")
const Renderer = preload("res://godot_project/music/renderer.gd")
const Score = preload("res://godot_project/music/score.gd")

const FLUTE = preload("res://godot_project/music/instruments/flute.tres")


func score_of(notes):
	var score = Score.new()
	score.steps_per_bar = 4
	score.parts.append(Part.new())
	score.parts[0].instrument = FLUTE
	score.parts[0].notes = notes
	return score


func prefer(key, value):
	screen().services.preferences.set_value(value, key)


func test_every_puzzle_has_a_piece_and_a_win_of_its_own_with_no_fault():
	await launch_at_home()
	var scores = {app.get_node("%Music").home_piece: true}
	for puzzle in app.puzzles:
		check(puzzle.music.loops and not puzzle.win_sound.loops, puzzle.title)
		scores.merge({puzzle.music: true, puzzle.win_sound: true})
	check_equal(scores.size(), app.puzzles.size() * 2 + 1)
	for score in scores:
		check_equal(score.get_error_message(), "")


func test_a_faulty_score_says_where():
	check_contains(score_of("A4 - . . | A4 - . |").get_error_message(), "bar 2 has 3 steps")
	check_contains(score_of("A4 - H4 . |").get_error_message(), 'bar 1 has "H4"')
	check_contains(score_of("A4 C4+G3 . . |").get_error_message(), "from A3 up")


func test_a_score_sounds_at_its_pitch_and_time_and_loops_without_a_seam():
	var score = score_of("A4 - . . | . . . A4 |")
	var stream = Renderer.new().render(score)
	var meter = Meter.new(stream)
	var step = roundi(score.step_time * meter.rate)
	check_equal([stream.loop_end - stream.loop_begin, meter.seam()], [8 * step, 0])
	var waves = 0
	for i in range(step, 2 * step):
		waves += int(meter.frames[i].x <= 0.0 and meter.frames[i + 1].x > 0.0)
	check(absf(waves / score.step_time - 440.0) < 5.0, "%d waves in a step" % waves)
	check_equal(meter.frames[4 * step], Vector2.ZERO)


func test_no_effect_lies_below_what_a_phone_plays():
	var sounds = {}
	for folder_name in ["res://godot_project/sounds", "res://addons/puzzlemill/boards"]:
		for path in Files.find(folder_name, "*.tres"):
			if 'script_class="PuzzleSound"' in FileAccess.get_file_as_string(path):
				sounds[path] = load(path)
	check(sounds.size() > 20, "the search finds the sounds")
	for path in sounds:
		sounds[path].synthesize()
		check(Meter.new(sounds[path]).low_share() < 0.01, path)


func test_a_piece_plays_at_its_own_volume_and_a_win_has_the_puzzles_sound():
	await launch_in_level("sums")
	var music = app.get_node("%Music")
	await until(func(): return app.get_board().solved_sound_override)
	check(not music.playing, "no music plays at volume 0")
	prefer("music", 50)
	check(not music.playing, "the frame did not wait for the piece")
	await until(func(): return music.playing and is_equal_approx(music.volume_linear, 0.25))
	var piece = music.stream
	await win()
	var voices = app.get_board().find_children("*", "AudioStreamPlayer", true, false)
	check(voices.any(func(voice): return voice.stream == app.get_board().solved_sound_override))
	await until(func(): return music.volume_linear < 0.1, "the music to make way")
	app.go_back()
	await settle()
	check(music.playing and music.stream == piece, "it goes on in the puzzle's menus")
	app.open("home")
	await until(func(): return music.stream != piece, "the piece to end at home")


func test_one_tap_mutes_and_that_survives_a_launch():
	await launch_in_level("pipes")
	await tap(part("Mute"))
	check(AudioServer.is_bus_mute(0) and app.get_board().has_focus())
	AudioServer.set_bus_mute(0, false)
	await launch()
	await arrive("play")
	check(AudioServer.is_bus_mute(0) and part("Mute").accessibility_name != "Mute")
	await tap(part("Mute"))
	check(not AudioServer.is_bus_mute(0))


func test_a_touch_is_felt_and_a_win_more_unless_that_is_switched_off():
	await launch_in_level("market")
	var strengths = []
	app.get_node("%Haptics").pulsed.connect(func(_seconds, strength): strengths.append(strength))
	var commands = solution()
	for is_on in [true, false]:
		prefer("haptics", is_on)
		for command in commands:
			Player.by_touch(app.get_board(), command)
			await settle()
		check(app.history.is_solved())
		check_equal(strengths.size(), commands.size())
		app.history.restart()
		await settle()
	check(strengths[-1] > strengths[0])
