@tool
extends ItemList
## A pack's levels as pictures, of which any can be selected and dragged to another place.
##
## An item is a level that the filter lets through. An index is a place in the whole pack.

signal selection_changed
## The selected levels were dropped before the level [param gap].
signal move_requested(gap: int)
## Files were dropped from the FileSystem dock.
signal files_dropped(paths: PackedStringArray)

const Look := preload("../look.gd")
const Thumbnails := preload("thumbnails.gd")
## Pictures grow from the first of these sizes towards the second, to fill their rows.
const LEAST_SIDE := 104.0
const MOST_SIDE := 144.0
const SPACING := 10.0
const BAR_HEIGHT := 3.0
const GAP := 4.0
## A drag this near the top or the bottom scrolls, by so many pixels a second.
const SCROLL_MARGIN := 24.0
const SCROLL_SPEED := 600.0

var levels: Array[PuzzleLevel] = []
## Only levels with each of these words in their title, tags, notes or id are shown.
var filter := "":
	set(value):
		filter = value
		_fill(get_selection())
var thumbnails := Thumbnails.new()

var _difficulties := PackedFloat64Array()
## The index of each item.
var _shown := PackedInt32Array()
## Where a drag would drop, in the room of the items.
var _drop_mark := Rect2()
## An item's icon only makes room, since a picture is drawn only once it is in sight.
var _room := ImageTexture.create_from_image(Image.create_empty(1, 1, false, Image.FORMAT_RGBA8))


# Not in `_ready`: an export makes this scene without a tree, and a node with no parent would leak.
func _init() -> void:
	add_child(thumbnails)


func _ready() -> void:
	set_process(false)
	if is_part_of_edited_scene():
		return
	thumbnails.side = roundf(MOST_SIDE * Look.get_scale())
	for separation: StringName in [&"h_separation", &"v_separation"]:
		add_theme_constant_override(separation, roundi(SPACING * Look.get_scale()))
	resized.connect(_fit)
	_fit()
	add_theme_constant_override(&"icon_margin", roundi((BAR_HEIGHT + GAP) * Look.get_scale()))
	thumbnails.drawn.connect(queue_redraw)
	multi_selected.connect(selection_changed.emit.unbind(2))


func _notification(what: int) -> void:
	if what == NOTIFICATION_DRAG_END:
		_drop_mark = Rect2()
		set_process(false)
		queue_redraw()


func _process(delta: float) -> void:
	var at := get_local_mouse_position()
	var margin := SCROLL_MARGIN * Look.get_scale()
	if at.x >= 0.0 and at.x < size.x:
		var way := int(at.y > size.y - margin) - int(at.y < margin)
		get_v_scroll_bar().value += way * SCROLL_SPEED * Look.get_scale() * delta


func _draw() -> void:
	var missing: Array[PuzzleLevel] = []
	for item in _shown.size():
		var box := _get_picture_box(item)
		if box.end.y > 0.0 and box.position.y < size.y:
			var picture := thumbnails.get_picture(levels[_shown[item]])
			if picture:
				draw_texture_rect(picture, box, false)
			else:
				draw_rect(box, Look.get_ink(0.05))
				missing.append(levels[_shown[item]])
			_draw_marks(_shown[item], box)
			if is_selected(item):
				var unit := Look.get_scale()
				draw_rect(box.grow(unit), Look.get_color(&"accent_color"), false, 2.0 * unit)
	thumbnails.request(missing)
	draw_rect(_drop_mark, Look.get_color(&"accent_color"))


func _get_drag_data(at: Vector2) -> Variant:
	if get_item_at_position(at, true) < 0 or not is_anything_selected():
		return null
	var preview := Label.new()
	preview.add_theme_stylebox_override(&"normal", get_theme_stylebox(&"panel", &"TooltipPanel"))
	preview.text = Look.count(get_selected_items().size(), "level")
	set_drag_preview(preview)
	set_process(true)
	return {"type": "puzzle_pack_levels", "grid": self}


func _can_drop_data(at: Vector2, data: Variant) -> bool:
	var dragged: Dictionary = data if data is Dictionary else {}
	var is_own: bool = dragged.get("grid") == self
	if is_own:
		var item := _get_nearest_item(at)
		var box := get_item_box(item)
		var width := 2.0 * Look.get_scale()
		var x := box.end.x if at.x > box.get_center().x else box.position.x
		_drop_mark = Rect2(x - width / 2.0, box.position.y, width, box.size.y)
		queue_redraw()
	return is_own or dragged.get("type") == "files"


func _drop_data(at: Vector2, data: Variant) -> void:
	var dragged: Dictionary = data
	grab_focus()
	if dragged.type == "files":
		files_dropped.emit(dragged.files)
	else:
		var item := _get_nearest_item(at)
		move_requested.emit(_shown[item] + int(at.x > get_item_box(item).get_center().x))


## Shows a pack. The levels that were selected stay so, wherever they now are.
func show_pack(pack: PuzzlePack) -> void:
	var before := get_selection()
	var ids := {}
	for index in before:
		ids[levels[index].id] = true
	levels = []
	_difficulties.clear()
	var kept := PackedInt32Array()
	for index in pack.get_level_count():
		levels.append(pack.get_level(index))
		_difficulties.append(pack.get_difficulty(index))
		if levels[index].id in ids:
			kept.append(index)
	if kept.is_empty() and levels:
		kept.append(mini(before[0], levels.size() - 1) if before else 0)
	# Otherwise a level's twin would join it.
	_fill(before if kept.size() > before.size() and before else kept)


## The indices of the selected levels, in order.
func get_selection() -> PackedInt32Array:
	var indices := PackedInt32Array()
	for item in get_selected_items():
		indices.append(_shown[item])
	return indices


## Selects some levels, and scrolls to the first.
func set_selection(indices: PackedInt32Array) -> void:
	_select(indices)
	ensure_current_is_visible()


## The room of an item, where it now is on the screen.
func get_item_box(item: int) -> Rect2:
	var box := get_item_rect(item, false)
	box.position.y -= get_v_scroll_bar().value
	return box


func _fit() -> void:
	var margins := get_theme_stylebox(&"panel").get_minimum_size().x
	var width := size.x - margins - get_v_scroll_bar().get_minimum_size().x - 2.0
	var spacing := get_theme_constant(&"h_separation")
	var columns := maxf(floorf(width / (LEAST_SIDE * Look.get_scale() + spacing)), 1.0)
	fixed_column_width = floori(clampf(width / columns - spacing, spacing, thumbnails.side))
	fixed_icon_size = Vector2i.ONE * fixed_column_width


func _fill(selection: PackedInt32Array) -> void:
	_shown.clear()
	for index in levels.size():
		if _is_wanted(levels[index]):
			_shown.append(index)
	item_count = _shown.size()
	for item in item_count:
		var level := levels[_shown[item]]
		var number := _shown[item] + 1
		set_item_icon(item, _room)
		set_item_text(
			item, "%d. %s" % [number, level.title] if level.title else "Level %d" % number
		)
		var lines := [get_item_text(item), ", ".join(level.tags), level.notes]
		set_item_tooltip(item, Look.wrap_tooltip("\n".join(lines.filter(len))))
	_select(selection)
	queue_redraw()


func _select(indices: PackedInt32Array) -> void:
	deselect_all()
	for index in indices:
		var item := _shown.bsearch(index)
		if item < _shown.size() and _shown[item] == index:
			select(item, not is_anything_selected())
	selection_changed.emit()


func _is_wanted(level: PuzzleLevel) -> bool:
	for word in filter.split(" ", false):
		var words := " ".join([level.title, " ".join(level.tags), level.notes])
		if not words.containsn(word) and not level.id.begins_with(word):
			return false
	return true


func _get_nearest_item(at: Vector2) -> int:
	return maxi(get_item_at_position(at), 0)


func _get_picture_box(item: int) -> Rect2:
	var box := get_item_box(item)
	var top := box.position.y + get_theme_constant(&"v_separation") / 2.0
	var corner := Vector2(box.get_center().x - fixed_icon_size.x / 2.0, top)
	return Rect2(corner.round(), fixed_icon_size)


## The difficulty under a picture, and on it the tags and a sign of notes.
func _draw_marks(index: int, box: Rect2) -> void:
	var unit := Look.get_scale()
	var bar := Rect2(box.position.x, box.end.y + 3.0 * unit, box.size.x, BAR_HEIGHT * unit)
	draw_rect(bar, Look.get_ink(0.15))
	bar.size.x *= maxf(_difficulties[index], 0.0)
	draw_rect(bar, Look.get_color(&"accent_color"))
	var level := levels[index]
	if level.tags:
		_draw_chip(", ".join(level.tags), box, Vector2(0.0, 1.0))
	if level.notes:
		_draw_chip("Notes", box, Vector2(1.0, 0.0))


## [param corner] goes from 0 to 1 in each direction.
func _draw_chip(words: String, box: Rect2, corner: Vector2) -> void:
	var padding := Vector2(GAP, 0.0) * Look.get_scale()
	var line := TextLine.new()
	line.add_string(words, get_theme_default_font(), roundi(get_theme_default_font_size() * 0.8))
	line.width = box.size.x - padding.x * 2.0
	var chip := Vector2(minf(line.get_line_width(), line.width), line.get_size().y) + padding * 2.0
	var at := box.position + (box.size - chip) * corner
	draw_rect(Rect2(at, chip), Color(Color.BLACK, 0.75))
	line.draw(get_canvas_item(), at + padding)
