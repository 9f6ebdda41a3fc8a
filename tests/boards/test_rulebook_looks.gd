extends "parts_case.gd"
## A rulebook's terrain, leaps and steps by tap.

const Rulebooks = preload("../support/rulebooks.gd")
const Shown = preload("../support/shown.gd")

## The player jumps over a box, and a goal that is landed on goes.
const JUMP = "[ > Player | Box | ] -> [ | Box | Player ]\nlate [ Player Goal ] -> [ Player ]"
const RIGHT = {"type": "move", "direction": "right"}


func dressed(maps, rules, values):
	var board = board_for(Rulebooks.level(maps, rules))
	var style = PuzzleRulebookStyle.new()
	for key in values:
		style.set(key, values[key])
	board.style = style
	return board


func terrain_of(object):
	var terrains: Dictionary[String, Texture2D] = {object: PlaceholderTexture2D.new()}
	return {"terrains": terrains}


func test_terrain_picks_each_tile_by_the_four_cells_at_its_corner():
	dressed("###/#P./#.#", Rulebooks.PUSH, terrain_of("Wall"))
	var walls = part("World")._planes["wall"]
	check_equal(walls.tile_at(Vector2i(0, 0)), Vector2i(2, 1))  # Walls go on outside the map.
	check_equal(walls.tile_at(Vector2i(1, 1)), Vector2i(3, 1))  # All but the lower right.
	check_equal(walls.tile_at(Vector2i(2, 1)), Vector2i(1, 2))  # The upper two.
	check_equal(walls.tile_at(Vector2i(2, 2)), Vector2i(1, 3))  # The lower right.


func test_terrain_lies_under_all_but_the_ground_even_on_a_map_without_it():
	dressed("PBG", Rulebooks.PUSH, terrain_of("wall"))
	var planes = part("World")._planes
	var order = ["background", "wall", "goal", "player"].map(
		func(it): return planes[it].get_index()
	)
	check_equal(order, [0, 1, 2, 3])
	check_equal(planes["wall"].tile_at(Vector2i(1, 1)), Vector2i(0, 3))


func test_a_leap_rises_and_changes_its_goal_only_as_it_lands():
	var board = dressed("PBG.", JUMP, {"leap_height": 0.5, "leap_time": 0.2})
	var world = part("World")
	board.history.execute(RIGHT)
	check_equal(part("Playback").turn_time, 0.2)
	world.progress = 0.5
	check_equal(world._planes["player"].place_of(Vector2i(2, 0)), Vector2(1.0, -0.5))
	check("goal" in world.get_objects(Vector2i(2, 0)), "the goal waits for the landing")
	await until(func(): return not world.is_moving(), "the landing")
	check("goal" not in world.get_objects(Vector2i(2, 0)), "the goal has gone")
	board.history.execute(RIGHT)
	world.progress = 0.5
	check_equal(world._planes["player"].place_of(Vector2i(3, 0)), Vector2(2.5, 0.0))  # A step.


func test_an_undo_in_mid_leap_shows_the_right_state():
	var board = dressed("PBG.", JUMP, {"leap_height": 0.5})
	board.history.execute(RIGHT)
	board.history.undo()
	await frames(2)
	var both = Shown.and_wanted(board)
	check_equal(both[0], both[1])


func test_nothing_leaps_unless_the_style_says_so():
	var board = dressed("PBG.", JUMP, {})
	board.history.execute(RIGHT)
	part("World").progress = 0.5
	check_equal(part("World")._planes["player"].place_of(Vector2i(2, 0)), Vector2(1.0, 0.0))
	check("goal" not in part("World").get_objects(Vector2i(2, 0)), "the goal has gone")


func test_in_a_game_with_no_action_a_tap_steps_toward_it():
	var board = board_for(Rulebooks.level("P..../...../...BG", Rulebooks.PUSH, "noaction"))
	await frames(2)
	for cell in [Vector2i(4, 1), Vector2i(1, 2), Vector2i(1, 1)]:
		Inject.tap(board, board.get_cell_rect(cell).get_center())
	check_equal(part("World").get_player_cell(), Vector2i(1, 1))
