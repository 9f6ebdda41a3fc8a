@tool
extends Button
## A button with one of the editor's icons, which follows the theme.

const Look := preload("../look.gd")

## The icon's name in the editor's theme.
@export var icon_name := &""


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED and not is_part_of_edited_scene():
		icon = Look.get_icon(icon_name)
