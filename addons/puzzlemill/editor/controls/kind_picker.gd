@tool
extends OptionButton
## Chooses among the kinds that the library holds.

signal kind_picked(kind: String)

const Look := preload("../look.gd")

## Setting a kind that the library lacks changes nothing.
var kind: String:
	get:
		return PuzzleSettings.get_kinds()[maxi(selected, 0)]
	set(value):
		if value in PuzzleSettings.get_kinds():
			select(PuzzleSettings.get_kinds().find(value))


func _ready() -> void:
	if not is_part_of_edited_scene():
		refresh()
		item_selected.connect(func(_index: int) -> void: kind_picked.emit(kind))


## Puts an item for each kind, with its icon, into a menu.
static func fill(menu: PopupMenu) -> void:
	menu.clear()
	menu.add_theme_constant_override(&"icon_max_width", roundi(16.0 * Look.get_scale()))
	for each in PuzzleSettings.get_kinds():
		menu.add_icon_item(PuzzleBoard.get_icon(each), each.capitalize())


## Lists the kinds again, since a rebuilt library may hold others.
func refresh() -> void:
	var shown := text
	add_theme_constant_override(&"icon_max_width", roundi(16.0 * Look.get_scale()))
	clear()
	fill(get_popup())
	select(0)
	for index in item_count:
		if get_item_text(index) == shown:
			select(index)
