@tool
extends Control
## Shows a draft, valid or not: on its kind's board if that has a grid, and otherwise by a painter.

## The cells have moved or changed their size.
signal moved

const BoardFrame := preload("../controls/board_frame.gd")
const Look := preload("../look.gd")
const MarketPainter := preload("painters/market.gd")
const Painter := preload("painters/plain.gd")
const SpritePainter := preload("painters/sprites.gd")
## Small enough that a whole map usually opens in view.
const LEAST_CELL_SIZE := 12.0

## Zooms and pans what is shown. It is the board's own while the board draws.
var view: PuzzleGridView
var painter := Painter.new()
## The kind's own board, or null.
var board: PuzzleBoard

var _kind := ""
var _history := CommandHistory.new()
var _painted := PuzzleGridView.new()
var _marks := []
## The sprites that [member painter] was made for.
var _assets := {}
## The draft that they came from. A stroke does not change its sprites.
var _dressed: PuzzleDraft


func _init() -> void:
	clip_contents = true
	theme = ThemeDB.get_default_theme()
	mouse_filter = MOUSE_FILTER_IGNORE
	mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
	view = _painted
	add_child(_history)
	_fill_with(_painted, _painted)
	_painted.draw.connect(_draw_marks)
	_painted.moved.connect(_painted.queue_redraw)


## Shows a draft, or nothing for null.
func show_draft(draft: PuzzleDraft) -> void:
	if draft and draft.get_kind() != _kind:
		_meet_kind(draft.get_kind())
	var is_on_board := draft != null and _show_on_board(draft)
	view = (board as PuzzleGridBoard).view if is_on_board else _painted
	if board:
		board.visible = is_on_board
	_marks = draft.get_marks() if draft and not is_on_board else []
	_painted.visible = not _marks.is_empty()
	_painted.show_grid(draft.get_size() if _marks else Vector2i.ZERO)
	if _marks:
		_update_sprites(draft)
		painter.meet(draft)
	_painted.texture_filter = painter.filter
	_painted.queue_redraw()
	moved.emit()


## Whether the kind's own board draws the draft, and not [member painter].
func is_on_board() -> bool:
	return view != _painted


## Where a cell is, in this control's coordinates.
func rect_of(cell: Vector2i) -> Rect2:
	return _from_view() * view.rect_of(cell)


## A point of this control in the coordinates of [member view].
func to_view(point: Vector2) -> Vector2:
	return _from_view().affine_inverse() * point


func _from_view() -> Transform2D:
	return get_global_transform().affine_inverse() * view.get_global_transform()


func _fill_with(part: Control, its_view: PuzzleGridView) -> void:
	if not part.get_parent():
		add_child(part)
	part.set_anchors_and_offsets_preset(PRESET_FULL_RECT)
	its_view.readable_cell_size = LEAST_CELL_SIZE * Look.get_scale()
	its_view.min_cell_size = its_view.readable_cell_size
	its_view.max_cell_size *= Look.get_scale()
	its_view.moved.connect(moved.emit)
	its_view.item_rect_changed.connect(moved.emit)


func _meet_kind(kind: String) -> void:
	_kind = kind
	_assets = {}
	painter = Painter.new()
	if board:
		board.free()
	var sample := PuzzleDraft.create(kind).to_level()
	board = BoardFrame.create_board(kind) if sample and not _has_sprites(sample) else null
	if board and board.get_style() is PuzzleMarketStyle:
		painter = MarketPainter.new(board.get_style() as PuzzleMarketStyle)
	if board is PuzzleGridBoard:
		_history.level = sample
		board.reduced_motion = true
		board.history = _history
		add_child(board)
		board.set_process_unhandled_input(false)
		_fill_with(board, (board as PuzzleGridBoard).view)
	elif board:
		board.free()
		board = null


func _has_sprites(level: PuzzleLevel) -> bool:
	return level.get_assets().has("objects")


func _update_sprites(draft: PuzzleDraft) -> void:
	var level := draft.to_level() if draft != _dressed else null
	_dressed = draft
	if level and _has_sprites(level) and level.get_assets() != _assets:
		_assets = level.get_assets()
		painter = SpritePainter.new(_assets)


## False if the board cannot show this draft cell for cell.
func _show_on_board(draft: PuzzleDraft) -> bool:
	var state := draft.get_state() if board else {}
	if state.is_empty():
		return false
	var grid := (board as PuzzleGridBoard).view
	var before := grid.get_grid_rect()
	board._show_draft(state)
	# A board follows its player, but the designer's view must stay where it is.
	if grid.get_grid_rect().size == before.size:
		grid.pan(before.position - grid.get_grid_rect().position)
	_hide_all_beside(grid)
	return grid.get_grid_size() == draft.get_size()


## Counters and buttons are for play. A backdrop is in no container, and stays.
func _hide_all_beside(part: Node) -> void:
	while part != board:
		var holder := part.get_parent()
		for sibling in holder.get_children():
			if sibling != part and sibling is Control and holder is Container:
				(sibling as Control).hide()
		part = holder


func _draw_marks() -> void:
	_painted.draw_rect(Rect2(Vector2.ZERO, size), painter.backdrop)
	var seen := _painted.get_visible_cells()
	for layer: Callable in [painter.draw_mark, painter.draw_walls]:
		for y in range(seen.position.y, seen.end.y):
			var row: Array = _marks[y]
			for x in range(seen.position.x, seen.end.x):
				layer.call(_painted, _painted.rect_of(Vector2i(x, y)), row[x])
