@tool
extends Tree
## A pack's levels, in rows that can be dragged into another order.

signal move_requested(from: int, to: int)
signal remove_requested
## Files were dropped from the FileSystem dock.
signal files_dropped(paths: PackedStringArray)

const HEADINGS: Array[String] = ["Level", "Goal", "Difficulty", "Quality"]


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	columns = HEADINGS.size()
	for column in columns:
		set_column_title(column, HEADINGS[column])
		set_column_expand(column, column == 0)
	set_column_title_alignment(0, HORIZONTAL_ALIGNMENT_LEFT)
	set_column_clip_content(0, true)


func _gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_text_delete"):
		accept_event()
		remove_requested.emit()


func _get_drag_data(at: Vector2) -> Variant:
	var row := get_item_at_position(at)
	if not row:
		return null
	var label := Label.new()
	label.text = row.get_text(0)
	set_drag_preview(label)
	return {"type": "puzzle_pack_row", "list": self, "row": row.get_index()}


func _can_drop_data(_at: Vector2, data: Variant) -> bool:
	var dragged: Dictionary = data if data is Dictionary else {}
	var is_own_row: bool = dragged.get("list") == self
	drop_mode_flags = DROP_MODE_INBETWEEN if is_own_row else DROP_MODE_DISABLED
	return is_own_row or dragged.get("type") == "files"


func _drop_data(at: Vector2, data: Variant) -> void:
	var dragged: Dictionary = data
	if dragged.type == "files":
		files_dropped.emit(dragged.files)
		return
	var from: int = dragged.row
	var row := get_item_at_position(at)
	var gap := get_root().get_child_count()
	if row:
		gap = row.get_index() + int(get_drop_section_at_position(at) > 0)
	move_requested.emit(from, gap - int(gap > from))


func show_pack(pack: PuzzlePack) -> void:
	var root := get_root() if get_root() else create_item()
	while root.get_child_count() > pack.get_level_count():
		root.get_child(-1).free()
	while root.get_child_count() < pack.get_level_count():
		var added := root.create_child()
		for column in range(1, columns):
			added.set_text_alignment(column, HORIZONTAL_ALIGNMENT_CENTER)
	for index in pack.get_level_count():
		var level := pack.get_level(index)
		var row := root.get_child(index)
		var label := level.title if level.title else level.share_code
		row.set_text(0, "%d. %s" % [index + 1, label if label else "Untitled"])
		row.set_text(1, str(level.goal) if level.goal else "–")
		row.set_text(2, "%.2f" % pack.get_difficulty(index))
		row.set_text(3, "%.2f" % pack.get_quality(index))


## The selected row, or -1.
func get_selected_index() -> int:
	return get_selected().get_index() if get_selected() else -1


## Selects the nearest row that there is.
func select_index(index: int) -> void:
	var count := get_root().get_child_count() if get_root() else 0
	if count > 0:
		var row := get_root().get_child(clampi(index, 0, count - 1))
		row.select(0)
		scroll_to_item(row)
