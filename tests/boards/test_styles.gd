extends "parts_case.gd"
## What every style has: scenery, a font, characters and proportions.

const Paint = preload("res://addons/puzzlemill/boards/paint.gd")


## Notes where it is drawn.
class Spy:
	extends Texture2D

	var shape
	var rects = []

	func _init(extent = Vector2i(16, 16)):
		shape = extent

	func _get_width():
		return shape.x

	func _get_height():
		return shape.y

	func _draw_rect(_item, rect, _tile, _tint, _transpose):
		rects.append(rect)

	func _draw_rect_region(_item, rect, _source, _tint, _transpose, _clip):
		rects.append(rect)


func sample(kind):
	return board_for(adopt(PuzzleBoard.create(kind)).get_tutorial_level())


func restyle(board, values):
	for key in values:
		board.style.set(key, values[key])
	board.style.emit_changed()
	await frames(2)


func character(animations):
	var made = SpriteFrames.new()
	for title in animations:
		if title != "default":
			made.add_animation(title)
		made.add_frame(title, Spy.new(Vector2i(16, 24)))
		made.add_frame(title, Spy.new(Vector2i(16, 24)))
	return made


func actor():
	return _latest.find_children("*", "AnimatedSprite2D", true, false)[0]


func test_every_board_takes_a_backdrop_a_floor_and_a_font():
	for kind in PuzzleBoard.get_kinds():
		var board = sample(kind)
		var tiles: Array[Texture2D] = [Spy.new(), Spy.new(Vector2i(40, 10))]
		var font = FontVariation.new()
		await restyle(
			board, {"backdrop_texture": Spy.new(), "floor_tiles": tiles, "text_font": font}
		)
		check(board.style.backdrop_texture.rects.has(Rect2(Vector2.ZERO, board.size)), kind)
		for tile in tiles:
			check(tile.rects and is_equal_approx(tile.rects[0].size.aspect(), 1.0), kind + " floor")
		check_equal(board._parts.get_theme_font("font", "Label"), font)
		await restyle(board, {"text_font": null})
		check(board._parts.get_theme_font("font", "Label") != font, kind + " gives the font back")


func test_art_keeps_its_proportions_and_a_tall_figure_rises_above_its_cell():
	var cell = Rect2(0, 0, 10, 10)
	check_equal(Paint.fit(Vector2(40, 20), cell), Rect2(0, 2.5, 10, 5))
	check_equal(Paint.stand(Vector2(16, 24), cell), Rect2(0, -5, 10, 15))
	var pictures = {"market": "waiting_face", "pipes": "lantern", "hands": "card", "sums": "wall"}
	for kind in pictures:
		var tall = Spy.new(Vector2i(10, 20))
		await restyle(sample(kind), {pictures[kind]: tall})
		check(tall.rects and is_equal_approx(tall.rects[0].size.aspect(), 0.5), kind)


func test_the_robot_walks_stands_and_mirrors_with_its_frames():
	var board = sample("sums")
	board.history.start(PuzzleLevel.from_text("sums", ". @ . !"))
	board.style.move_time = 2.0
	await restyle(board, {"robot_frames": character(["default", "right", "idle_right", "win"])})
	check_equal([actor().animation, actor().is_playing()], [&"default", true])
	check(actor().get_picture().rects, "the frame is drawn")
	Inject.key(KEY_LEFT)
	await frames(2)
	check_equal([actor().animation, actor().flip_h], [&"right", true])
	board.reduced_motion = true
	await frames(2)
	check_equal([actor().animation, actor().is_playing()], [&"idle_right", false])
	solution_for(board.history).map(board.history.execute)
	await frames(2)
	check_equal(actor().animation, &"win")


func test_animals_take_frames_and_are_happy_after_a_win():
	var board = sample("market")
	var cast: Array[SpriteFrames] = [character(["default", "happy"])]
	board.reduced_motion = true
	await restyle(board, {"animal_frames": cast})
	check(actor().animation == &"default" and actor().get_picture().rects)
	solution_for(board.history).map(board.history.execute)
	await frames(2)
	check_equal(actor().animation, &"happy")
