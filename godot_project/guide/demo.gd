extends Control
## A real board that plays a card's commands a few times, cropped to its cells. A tap replays it.

const Card := preload("card.gd")

## The board is laid out this wide, which gives its header room, and then scaled to fit.
const BOARD_WIDTH := 480.0
const ROUNDS := 3
## How long the first position, and the last, are shown.
const OPENING_SECONDS := 1.2
const CLOSING_SECONDS := 2.6

var board: PuzzleBoard

var _card: Card
var _history := CommandHistory.new()
var _playing: Tween


func _init() -> void:
	add_child(_history)
	resized.connect(_fit)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed() and _card:
		play(_card)


## Takes the board to play on, and keeps the player's input and the speakers away from it.
func set_board(new_board: PuzzleBoard) -> void:
	board = new_board
	board.history = _history
	board.sound_enabled = false
	board.focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
	board.mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	board.set_anchors_preset(PRESET_TOP_LEFT)
	add_child(board)
	move_child(board, 0)
	var grid := board as PuzzleGridBoard
	if grid:
		grid.view.resized.connect(_crop, CONNECT_DEFERRED)


## Plays a card from its start, or with null stops.
func play(card: Card) -> void:
	_card = card
	if _playing:
		_playing.kill()
	if not card:
		return
	_history.start(card.level)
	_fit()
	_playing = create_tween()
	for index in ROUNDS:
		if index > 0:
			_playing.tween_callback(_history.start.bind(card.level)).set_delay(CLOSING_SECONDS)
		for step in card.commands.size():
			var delay := card.step_time if step > 0 else OPENING_SECONDS
			_playing.tween_callback(_take_step.bind(card.commands[step])).set_delay(delay)


func _take_step(command: Dictionary) -> void:
	if command["type"] == "restart":
		_history.restart()
	else:
		_history.execute(command)


## Makes the board larger by what lies around its cells, so that these alone fill the picture.
func _fit() -> void:
	if not board or not size.x:
		return
	var window := size * BOARD_WIDTH / size.x
	board.scale = Vector2.ONE * size.x / BOARD_WIDTH
	_lay_out(window * Vector2(1.0, 2.0))
	_lay_out(window + board.size - _get_cells_area().size)
	_crop()


func _lay_out(board_size: Vector2) -> void:
	board.size = board_size
	board.propagate_notification(Container.NOTIFICATION_SORT_CHILDREN)


func _crop() -> void:
	board.position = size / 2.0 - _get_cells_area().get_center() * board.scale


## The part of the board that shows the cells, or all of a board that has none.
func _get_cells_area() -> Rect2:
	var grid := board as PuzzleGridBoard
	if not grid:
		return Rect2(Vector2.ZERO, board.size)
	return board.get_global_transform().affine_inverse() * grid.view.get_global_rect()
