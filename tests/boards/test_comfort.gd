extends "parts_case.gd"
## What every board owes a player: rest, a way off it, and words for a screen reader.

const PAD = [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_UP]
## On these boards every direction walks.
const WAYS_OUT = {"sums": JOY_BUTTON_A, "rulebook": JOY_BUTTON_BACK}


func is_at_rest(board):
	var is_busy = func(node):
		return node.is_processing() or (node is Timer and not node.is_stopped())
	var nodes = board.find_children("*", "", true, false) + [board]
	return not nodes.any(is_busy) and get_tree().get_processed_tweens().is_empty()


func check_rest(board, what):
	await until(is_at_rest.bind(board), what + " coming to rest")
	await frames(2)
	var items = board.find_children("*", "CanvasItem", true, false)
	var heard = items.map(func(item): return record(item, ["draw"]))
	await frames(3)
	check(heard.all(func(draws): return draws.is_empty()), what + " draws nothing")


func test_each_comes_to_rest_with_a_hint_and_after_a_win():
	Engine.time_scale = 100.0
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		board.request_hint()
		await until(board.get_hint)
		await check_rest(board, kind + " with a hint")
		solution_for(board.history).map(board.history.execute)
		await check_rest(board, kind + " won")
		board.free()
	check("TIME" not in load("res://addons/puzzlemill/boards/flood/liquid.gdshader").code)


func test_a_gamepad_leaves_each_and_comes_back():
	var screen = adopt(Control.new())
	var button = Button.new()
	screen.add_child(button)
	button.position = Vector2(20, 500)
	button.size = Vector2(300, 40)
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		board.reparent(screen)
		board.grab_focus()
		await frames()
		for i in 16:
			if board.has_focus():
				Inject.joy_button(WAYS_OUT.get(kind, JOY_BUTTON_DPAD_DOWN))
		check(button.has_focus(), "the focus leaves " + kind)
		Inject.joy_button(JOY_BUTTON_DPAD_UP)
		check(board.has_focus() and board._overlay.has_frame, "it is seen to be back on " + kind)
		board.free()


func test_the_description_follows_the_cursor():
	for kind in PuzzleBoard.get_kinds():
		var board = board_for(generate(kind))
		var heard = {}
		for button in PAD:
			board.grab_focus()
			Inject.joy_button(button)
			heard[board.accessibility_description] = true
		check(heard.size() >= 2 and "{" not in "".join(heard.keys()), str(heard))
		check_contains(board.accessibility_name.to_lower(), kind)
		board.free()


func test_play_goes_on_after_a_win_if_the_board_does_not_lock():
	for level in [PuzzlePipesBoard.TUTORIAL, PuzzleHandsBoard.TUTORIAL]:
		var board = board_for(level)
		solution_for(board.history).map(board.history.execute)
		var between = board.get_cell_rect(Vector2i(1, 0)).position + Vector2(1, 30)
		for locks in [true, false]:
			board.locks_when_solved = locks
			Inject.click(board, between)
			check_equal(board.history.is_solved(), locks)
		board.free()


func test_a_large_garden_is_fetched_once_a_frame():
	var row = " ".join(range(65).map(func(_x): return "─"))
	var rows = range(65).map(func(y): return row if y else "╷@" + row.substr(1))
	var board = board_for(PuzzleLevel.from_text("pipes", "\n".join(rows)))
	var before = part("Garden")._rows
	for i in 3:
		board.history.execute({"type": "rotate", "at": [0, 0], "turns": 1})
	check(is_same(part("Garden")._rows, before), "nothing is fetched yet")
	await frames()
	check_equal(part("Counter").text, "65 / 4225")


func test_the_gardens_differ_but_their_light_does_not():
	var seen = {}
	for number in range(1, 7):
		var garden = load("res://addons/puzzlemill/boards/pipes/gardens/garden_%d.tres" % number)
		check_equal(garden.colors, PuzzlePipesBoard.DEFAULT_STYLE.colors)
		check_equal(garden.petals, PuzzlePipesBoard.DEFAULT_STYLE.petals)
		for key in ["plant", "bed", "bed_color", "horizon_color"]:
			seen[garden.get(key)] = true
	check_equal(seen.size(), 24)
