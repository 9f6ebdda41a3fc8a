extends Control
## Draws a pipes puzzle from the fields of its state, and plays it, with none of the boards.

## A tile's `arms` are a sum of these.
const ARMS: Dictionary[int, Vector2] = {
	1: Vector2.RIGHT, 2: Vector2.UP, 4: Vector2.LEFT, 8: Vector2.DOWN
}

## The game to draw.
@export var history: CommandHistory

var _hinted: Array[Vector2i] = []


func _draw() -> void:
	var state := history.get_state()
	draw_set_transform_matrix(_to_pixels(state))
	for y: int in state.get("height", 0):
		for x: int in state["width"]:
			var tile: Dictionary = state["tiles"][y][x]
			_draw_tile(Vector2i(x, y), tile)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		var point := _to_pixels(history.get_state()).affine_inverse() * click.position
		# The rules refuse a cell that is not on the board.
		history.execute({"type": "rotate", "at": Vector2i(point.floor()), "turns": 1})


## Connected to the history's `changed`.
func show_position() -> void:
	_hinted = []
	queue_redraw()


## Connected to the solver's `hint_ready`.
func show_hint(hint: PuzzleHint) -> void:
	_hinted = hint.cells.slice(0, 1)
	queue_redraw()


func _draw_tile(cell: Vector2i, tile: Dictionary) -> void:
	var live := Color.SPRING_GREEN if history.is_solved() else Color.GOLD
	var color := live if tile["light"] else Color.SLATE_GRAY
	var middle := Vector2(cell) + Vector2(0.5, 0.5)
	var ground := Color.SLATE_BLUE if cell in _hinted else Color("2a2548")
	draw_rect(Rect2(cell, Vector2.ONE).grow(-0.02), ground)
	for arm in ARMS:
		if tile["arms"] & arm:
			draw_line(middle, middle + ARMS[arm] / 2.0, color, 0.14)
	var radius: float = {"lantern": 0.3, "flower": 0.17}.get(tile["role"], 0.07)
	draw_circle(middle, radius, color)


## From tiles to this control's coordinates.
func _to_pixels(state: Dictionary) -> Transform2D:
	var width: int = state.get("width", 1)
	var height: int = state.get("height", 1)
	var side := minf(size.x / (width + 0.5), size.y / (height + 0.5))
	return Transform2D(0.0, Vector2.ONE * side, 0.0, (size - Vector2(width, height) * side) / 2.0)
