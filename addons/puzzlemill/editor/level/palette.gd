@tool
extends HFlowContainer
## A picture of each piece to choose from. A piece with a few values has a picture for each.

signal chosen(piece: Dictionary, values: Dictionary)

const DraftArt := preload("draft_art.gd")
const Look := preload("../look.gd")
const Painter := preload("painters/plain.gd")
const MOST_VALUES := 10
const TILE := Vector2(48, 60)
const PICTURE_SIDE := 40.0
const CAPTION_SIZE := 10.0
## A board draws all the pieces on one hidden draft, this many to a row and a cell apart.
const SHOWN_COLUMNS := 6
const SHOWN_CELL_SIZE := 72.0
## Where a piece is tried, to learn its mark.
const TRIAL_CELL := Vector2i(1, 0)


class Tile:
	extends Button
	var piece: Dictionary
	var values: Dictionary
	var caption: String
	## Its place on the hidden draft if a board draws it, and otherwise its mark.
	var cell: Vector2i
	var mark: Dictionary


var _tiles: Array[Tile] = []
var _painter: Painter
var _viewport := SubViewport.new()
var _art := DraftArt.new()


func _init() -> void:
	add_theme_constant_override(&"h_separation", 2)
	add_theme_constant_override(&"v_separation", 2)
	_viewport.disable_3d = true
	_viewport.gui_disable_input = true
	_viewport.size = Vector2i(2, 2)
	_viewport.add_child(_art)
	add_child(_viewport, false, INTERNAL_MODE_BACK)
	_art.moved.connect(_redraw_tiles)


func show_pieces(kind: String, pieces: Array[Dictionary], is_on_board: bool) -> void:
	for tile in _tiles:
		remove_child(tile)
		tile.queue_free()
	_tiles.clear()
	for piece in pieces:
		for values in _list_values(piece):
			_add_tile(piece, values)
	if not is_on_board or not _lay_out_on_board(kind):
		for tile in _tiles:
			tile.mark = tile.piece.mark if tile.piece.has("mark") else _try(kind, tile)


## Sets what draws the pieces that no board does.
func use_painter(painter: Painter) -> void:
	_painter = painter
	texture_filter = painter.filter
	_redraw_tiles()


## Presses the tile of a piece, without [signal chosen].
func select(piece_name: String, values: Dictionary) -> void:
	for tile in _tiles:
		var has_values := tile.values.is_empty() or tile.values == values
		tile.set_pressed_no_signal(str(tile.piece.name) == piece_name and has_values)


func _list_values(piece: Dictionary) -> Array[Dictionary]:
	var fields: Array = piece.fields
	var field: Dictionary = fields[0] if fields.size() == 1 else {}
	var choices: Array = field.get("choices", [])
	if field.get("type") == "int" and field.max - field.min < MOST_VALUES:
		choices = range(field.min, field.max + 1)
	var listed: Array[Dictionary] = []
	for choice: Variant in choices if choices.size() <= MOST_VALUES else []:
		listed.append({field.name: choice})
	if listed.is_empty():
		listed.append({})
	return listed


func _add_tile(piece: Dictionary, values: Dictionary) -> void:
	var tile := Tile.new()
	var label := str(piece.label).capitalize().replace(" And ", " + ")
	var value := str(values.values()[0]) if values else ""
	tile.piece = piece
	tile.values = values
	tile.caption = "%s %s" % [label, value] if value.length() == 1 else label
	if value.length() > 1:
		tile.caption = value.capitalize()
	tile.accessibility_name = "%s: %s" % [label, value] if value else label
	tile.tooltip_text = Look.wrap_tooltip("%s\n%s" % [tile.accessibility_name, piece.help])
	tile.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	tile.custom_minimum_size = TILE * Look.get_scale()
	tile.toggle_mode = true
	tile.theme_type_variation = &"FlatButton"
	tile.pressed.connect(chosen.emit.bind(piece, values))
	tile.draw.connect(_draw_tile.bind(tile))
	_tiles.append(tile)
	add_child(tile)


func _lay_out_on_board(kind: String) -> bool:
	var draft := PuzzleDraft.create(kind)
	var first := Vector2i(1, draft.get_size().y + 1)
	var rows := ceili(float(_tiles.size()) / SHOWN_COLUMNS)
	var cells := first + Vector2i(SHOWN_COLUMNS, rows) * 2
	if not draft.set_option("width", cells.x) or not draft.set_option("height", cells.y):
		return false
	for index in _tiles.size():
		var tile := _tiles[index]
		var row := floori(float(index) / SHOWN_COLUMNS)
		tile.cell = first + Vector2i(index % SHOWN_COLUMNS, row) * 2
		draft.place(tile.cell, str(tile.piece.name), tile.values)
	_art.size = Vector2(cells) * SHOWN_CELL_SIZE * Look.get_scale()
	_viewport.size = _art.size
	_art.show_draft(draft)
	return _art.is_on_board()


## The mark that a tile's piece leaves. It is blank for one that takes something away.
func _try(kind: String, tile: Tile) -> Dictionary:
	var draft := PuzzleDraft.create(kind)
	var cell := TRIAL_CELL.min(draft.get_size() - Vector2i.ONE)
	draft.place(cell, str(tile.piece.name), tile.values)
	var mark: Dictionary = draft.get_marks()[cell.y][cell.x]
	if draft.get_piece(cell).is_empty():
		mark.text = "×"
	return mark


func _redraw_tiles() -> void:
	for tile in _tiles:
		tile.queue_redraw()


func _draw_tile(tile: Tile) -> void:
	var side := PICTURE_SIDE * Look.get_scale()
	var margin := (tile.size.x - side) / 2.0
	var picture := Rect2(margin, margin, side, side)
	if tile.mark:
		tile.draw_rect(picture, _painter.backdrop)
		_painter.draw_mark(tile, picture, tile.mark)
	else:
		var cell := _art.rect_of(tile.cell)
		tile.draw_texture_rect_region(_viewport.get_texture(), picture, cell.grow(cell.size.x / 20))
	var ink := Look.get_ink(1.0 if tile.button_pressed else 0.75)
	if tile.button_pressed:
		var accent := Look.get_color(&"accent_color")
		tile.draw_rect(picture.grow(1.0), accent, false, 2.0 * Look.get_scale())
	var line := TextLine.new()
	line.add_string(tile.caption, get_theme_default_font(), roundi(CAPTION_SIZE * Look.get_scale()))
	line.width = tile.size.x
	line.alignment = HORIZONTAL_ALIGNMENT_CENTER
	line.draw(tile.get_canvas_item(), Vector2(0.0, picture.end.y + 1.0), ink)
