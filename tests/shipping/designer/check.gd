extends "res://tests/shipping/case.gd"
## What a designer first tries with the package. It runs in the editor's program and in an export.

const Inject = preload("res://tests/support/inject.gd")
const KINDS = ["market", "pipes", "hands", "flood", "sums", "rulebook"]
const ARROWS = {"up": KEY_UP, "down": KEY_DOWN, "left": KEY_LEFT, "right": KEY_RIGHT}


func run():
	get_window().size = Vector2i(1152, 648)
	check_equal(Array(PuzzleSettings.get_kinds()), KINDS)
	for kind in KINDS:
		_run_the_sample(kind)
		await _play_the_demo(kind)
	_win(load("res://drawn.puzzle"), "the .puzzle")
	var pack = load("res://tests/classes/fixtures/mini.puzzlepack")
	_win(pack.get_level(pack.get_level_count() - 1), "the .puzzlepack")
	await _play_the_dressed_rulebook()
	await _play_the_tutorials_game()
	await _play_the_packs_game()


## The manual's first sample, with checks for its asserts, which an export drops.
func _run_the_sample(kind):
	var generator := PuzzleGenerator.new()
	var history := CommandHistory.new()
	var solver := Solver.new()

	generator.settings = PuzzleSettings.preset(kind, "medium")
	var level: PuzzleLevel = generator.generate(42)
	history.start(level)
	for command: Dictionary in solver.solve(level).commands:
		history.execute(command)
	check(history.is_solved(), kind + " is solved")
	history.undo()
	check(not history.is_solved(), kind + " is undone")
	history.redo()

	for node: Node in [generator, history, solver]:
		node.free()


func _play_the_demo(kind):
	var demo = adopt(load("res://addons/puzzlemill/demos/%s_demo.tscn" % kind).instantiate())
	for node in [demo] + demo.find_children("*"):
		var path = node.get_script().resource_path if node.get_script() else ""
		if "demos/" in path:
			check(false, "the %s demo has a script of its own" % kind)
	var history = demo.find_children("*", "CommandHistory")[0]
	await until(history.has_level, "the %s demo's level" % kind)
	await frames(2)
	Engine.time_scale = 50.0
	Inject.click(demo.find_children("*", "PuzzleSolveButton")[0])
	await until(history.is_solved, "the %s demo's solution" % kind)
	Engine.time_scale = 1.0
	await frames(2)
	Inject.click(demo.find_children("*", "PuzzleUndoButton")[0])
	check(not history.is_solved(), "the %s demo's Undo" % kind)
	demo.free()


func _play_the_dressed_rulebook():
	var game = load("res://addons/puzzlemill/demos/rulebook_dressed_demo.tscn").instantiate()
	game.save_name = str(Time.get_unix_time_from_system())
	await until(adopt(game).get_board, "the .rulebook's board")
	var history = game.get_board().history
	game.play_level(0)
	await until(history.has_level, "the .rulebook's first level")
	for command in solution_of(history.level):
		history.execute(command)
	check_equal(game.get_progress().get_stars(), 3)
	game.free()
	await get_tree().create_timer(0.25).timeout


## The game that the rulebook tutorial makes: a move, an undo, a win, a hint, and a second launch.
func _play_the_tutorials_game():
	var saves = DirAccess.create_temp("designer")
	var game = await _launch("game", saves)
	var board = game.get_board()
	var history = board.history
	Inject.key(KEY_ENTER)
	await until(board.has_focus, "the first level")
	await frames(2)
	check(board.get_style().looks["box"] is Texture2D, "the box has the designer's art")
	Inject.key(KEY_SPACE)
	Inject.key(KEY_RIGHT)
	check_equal(history.get_move_count(), 1)
	Inject.click(game.find_children("*", "PuzzleUndoButton", true, false)[0])
	check_equal(history.get_move_count(), 0)
	await until(func(): return history.get_goal() > 0, "the first level's goal")
	board.dismiss_message()
	board.grab_focus()
	for command in solution_of(history.level):
		Inject.key(ARROWS[command.direction])
		await frames()
	check_equal([history.is_solved(), game.get_progress().get_stars()], [true, 3])

	check(game.play_level(1), "the second level is open")
	await until(func(): return not history.is_solved(), "the second level")
	await frames(2)
	Inject.click(game.find_children("*", "PuzzleHintButton", true, false)[0])
	await until(board.get_hint, "a hint")
	history.follow_hint(board.get_hint())
	var state = history.get_state()
	game.free()
	game = await _launch("game", saves)
	await until(game.get_board().is_active, "the saved game")
	check_equal(game.get_board().history.get_state(), state)
	check_equal(game.get_progress().get_campaign("boxes")[0].stars, 3)
	game.free()


## The game that "From a pack to a game" makes: a level and the daily are won, and stay so.
func _play_the_packs_game():
	var saves = DirAccess.create_temp("designer")
	var game = await _launch("pack_game", saves)
	var history = game.get_board().history
	for page in ["Levels", "Calendar"]:
		Inject.click(
			game.find_child("DailyTab" if page == "Calendar" else "LevelsTab", true, false)
		)
		await frames(3)
		Inject.click(game.find_child(page, true, false).get_main_control())
		await until(game.get_board().has_focus, "a puzzle from the " + page)
		solution_of(history.level).map(history.execute)
		var win = game.find_child("Win", true, false)
		await until(win.is_visible, "the win")
		await frames(2)
		Inject.click(win.get_leave_button())
		await frames(3)
	game.free()
	game = await _launch("pack_game", saves)
	check_equal(game.get_progress().get_campaign("mini")[0].stars, 3)
	check_equal(game.get_progress().get_streak("mini"), 1)
	game.free()
	await get_tree().create_timer(0.25).timeout


func _launch(scene, saves):
	var game = load("res://%s.tscn" % scene).instantiate()
	game.save_folder = saves.get_current_dir()
	adopt(game)
	await until(game.get_board, "the tutorial's game")
	await frames(3)
	return game


func _win(level, what):
	var history = playing(level)
	for command in solution_of(level):
		history.execute(command)
	check(history.is_solved(), what + " is solved")
