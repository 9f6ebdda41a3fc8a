@tool
extends PopupMenu
## What can be done to the selected levels of a pack, by a right click or by a key.

## A tag was ticked or unticked.
signal tag_toggled(tag: String, is_on: bool)

enum Action {
	OPEN,
	CUT,
	COPY,
	PASTE,
	DUPLICATE,
	TO_START,
	TO_END,
	NEW_TAG,
	RATE,
	NEW_PACK,
	COPY_ID,
	SELECT_ALL,
	REMOVE,
}

const Look := preload("../look.gd")
## Each item has an action, words, an icon and a key. A letter is pressed with Ctrl.
const ITEMS: Array[Array] = [
	[Action.OPEN, "Play or Edit", &"Play", KEY_NONE],
	[],
	[Action.CUT, "Cut", &"ActionCut", KEY_X],
	[Action.COPY, "Copy", &"ActionCopy", KEY_C],
	[Action.PASTE, "Paste", &"ActionPaste", KEY_V],
	[Action.DUPLICATE, "Duplicate", &"Duplicate", KEY_D],
	[Action.SELECT_ALL, "Select All", &"", KEY_A],
	[],
	[Action.TO_START, "Move to Start", &"PageFirst", KEY_NONE],
	[Action.TO_END, "Move to End", &"PageLast", KEY_NONE],
	[],
	[Action.NEW_TAG, "Tags", &"", KEY_NONE],
	[Action.RATE, "Rate Again", &"Reload", KEY_NONE],
	[Action.NEW_PACK, "Copy to a New Pack", &"New", KEY_NONE],
	[Action.COPY_ID, "Copy ID", &"", KEY_NONE],
	[],
	[Action.REMOVE, "Remove", &"Remove", KEY_DELETE],
]

var tag_menu := PopupMenu.new()


func _init() -> void:
	add_child(tag_menu)


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	for item in ITEMS:
		if item.is_empty():
			add_separator("", Action.size())
			continue
		var icon_name: StringName = item[2]
		var key: Key = item[3]
		var action: Action = item[0]
		add_icon_item(Look.get_icon(icon_name), str(item[1]), action)
		if key != KEY_NONE:
			set_item_shortcut(-1, _to_shortcut(key))
	tag_menu.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	tag_menu.index_pressed.connect(_on_tag_pressed)
	set_item_submenu_node(get_item_index(Action.NEW_TAG), tag_menu)


## Offers what suits a selection. [param shared] are the tags that all of it has.
func prepare(count: int, tags: PackedStringArray, shared: PackedStringArray) -> void:
	for action: Action in Action.values():
		var is_possible := count > 0 or action in [Action.PASTE, Action.SELECT_ALL]
		var is_for_one := action in [Action.OPEN, Action.COPY_ID]
		set_item_disabled(get_item_index(action), count != 1 if is_for_one else not is_possible)
	tag_menu.clear()
	for tag in tags:
		tag_menu.add_check_item(tag)
		tag_menu.set_item_checked(-1, tag in shared)
	tag_menu.add_icon_item(Look.get_icon(&"Add"), "New Tag…")


func _to_shortcut(key: Key) -> Shortcut:
	var event := InputEventKey.new()
	event.keycode = key
	event.command_or_control_autoremap = key != KEY_DELETE
	var shortcut := Shortcut.new()
	shortcut.events = [event]
	return shortcut


func _on_tag_pressed(index: int) -> void:
	if tag_menu.is_item_checkable(index):
		tag_toggled.emit(tag_menu.get_item_text(index), not tag_menu.is_item_checked(index))
	else:
		id_pressed.emit(Action.NEW_TAG)
