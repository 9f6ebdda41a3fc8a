extends RefCounted
## Carries out any kind's command on its board, as a finger or a gamepad would.

const Inject = preload("inject.gd")

const WAYS = {
	"up": Vector2i.UP, "down": Vector2i.DOWN, "left": Vector2i.LEFT, "right": Vector2i.RIGHT
}
const PAD = {
	Vector2i.UP: JOY_BUTTON_DPAD_UP,
	Vector2i.DOWN: JOY_BUTTON_DPAD_DOWN,
	Vector2i.LEFT: JOY_BUTTON_DPAD_LEFT,
	Vector2i.RIGHT: JOY_BUTTON_DPAD_RIGHT,
}
const MOST_PRESSES = 40


static func by_touch(board, command):
	match command.type:
		"give":
			Inject.tap(board, board.get_animal_rect(command.animal).get_center())
		"rotate":
			for turn in command.turns:
				Inject.tap(board, _middle(board, command.at))
		"link":
			_swipe(board, _middle(board, command.from), _middle(board, command.to))
		"fill":
			Inject.tap(board, board.get_color_rect(command.color).get_center())
			Inject.tap(board, _middle(board, command.at))
		"move":
			_swipe(board, board.size / 2, board.size / 2 + Vector2(WAYS[command.direction]) * 60)


static func by_gamepad(board, command):
	match command.type:
		"give":
			for i in MOST_PRESSES:
				if board._cursor != command.animal:
					var way = Vector2i(signi(command.animal - board._cursor), 0)
					Inject.joy_button(PAD[way])
			Inject.joy_button(JOY_BUTTON_A)
		"rotate":
			_steer(board, command.at)
			for turn in command.turns:
				Inject.joy_button(JOY_BUTTON_A)
		"link":
			_steer(board, command.from)
			Inject.joy_button(JOY_BUTTON_A)
			Inject.joy_button(PAD[command.to - command.from])
			if board.find_child("Marks", true, false).held != board.NO_CELL:
				Inject.joy_button(JOY_BUTTON_A)
		"fill":
			for i in MOST_PRESSES:
				if board.get_picked_color() != command.color:
					Inject.joy_button(JOY_BUTTON_X)
			_steer(board, command.at)
			Inject.joy_button(JOY_BUTTON_A)
		"move":
			Inject.joy_button(PAD[WAYS[command.direction]])


static func _middle(board, cell):
	return board.get_cell_rect(cell).get_center()


static func _swipe(board, from, to):
	Inject.touch(board, from, true)
	Inject.touch_move(board, to)
	Inject.touch(board, to, false)


static func _steer(board, cell):
	for i in MOST_PRESSES:
		var way = (cell - board.view.cursor).sign()
		if way != Vector2i.ZERO:
			Inject.joy_button(PAD[Vector2i(way.x, 0) if way.x else way])
