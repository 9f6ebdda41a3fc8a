@tool
extends TextureRect
## A still of a level, drawn once by its real board.

const BoardFrame := preload("board_frame.gd")
## A picture is drawn at this multiple of its size, for smooth edges.
const OVERSAMPLING := 2
## A grid with smaller cells is shown in part, which bounds the cost of drawing it.
const LEAST_CELL_SIZE := 10.0
## Containers in a board take a few frames to settle.
const FRAMES_TO_DRAW := 3

var frame := BoardFrame.new()

var _viewport := SubViewport.new()
var _frames_left := 0


func _init() -> void:
	expand_mode = EXPAND_IGNORE_SIZE
	_viewport.disable_3d = true
	_viewport.gui_disable_input = true
	_viewport.transparent_bg = true
	_viewport.size_2d_override_stretch = true
	_viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	_viewport.add_child(frame)
	add_child(_viewport)
	resized.connect(_redraw)
	visibility_changed.connect(_redraw)
	theme_changed.connect(_redraw)


func _process(_delta: float) -> void:
	_frames_left -= 1
	set_process(_frames_left > 0)
	if is_visible_in_tree() and not is_part_of_edited_scene():
		_viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
		texture = _viewport.get_texture()


## Shows a valid level, or nothing for null.
func show_level(level: PuzzleLevel) -> void:
	frame.show_level(level)
	if frame.board:
		frame.board.reduced_motion = true
	var rulebook_board := frame.board as PuzzleRulebookBoard
	if rulebook_board:
		rulebook_board.shows_messages = false
		rulebook_board.paused = true
	var grid_board := frame.board as PuzzleGridBoard
	if grid_board:
		grid_board.view.readable_cell_size = LEAST_CELL_SIZE
		grid_board.view.min_cell_size = LEAST_CELL_SIZE
		grid_board.view.reset()
	_redraw()


func _redraw() -> void:
	var pixels := Vector2i(size).maxi(2)
	_viewport.size = pixels * OVERSAMPLING
	_viewport.size_2d_override = pixels
	frame.size = pixels
	_frames_left = FRAMES_TO_DRAW
	set_process(true)
