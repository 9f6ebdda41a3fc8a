@tool
extends MarginContainer
## The base of the workspace's tabs. A page does no work until it is seen.

## Passes on the document's signal for as long as the page lives.
signal edited(action: String, before: Dictionary, merges: bool)

const Document := preload("documents/document.gd")
const Look := preload("look.gd")
const Status := preload("controls/status.gd")

## What the page edits, or null. Set it before the page enters the tree.
var document: Document

var _is_stale := true


func _notification(what: int) -> void:
	if is_part_of_edited_scene():
		return
	if what == NOTIFICATION_READY:
		for side: String in ["left", "top", "right", "bottom"]:
			add_theme_constant_override("margin_" + side, roundi(4.0 * Look.get_scale()))
		if document:
			document.changed.connect(invalidate)
			document.edited.connect(edited.emit)
		_catch_up.call_deferred()
	elif what == NOTIFICATION_VISIBILITY_CHANGED and is_node_ready():
		_catch_up()


## The words on its tab.
func get_label() -> String:
	return document.get_label() + ("(*)" if document.is_unsaved() else "")


## Refreshes the page now, or when it is next seen.
func invalidate() -> void:
	_is_stale = true
	_catch_up()


## Starts over after a reload of the library, which ends every game and every search.
func recover() -> void:
	invalidate()


## Virtual. Shows what the page holds.
func _refresh() -> void:
	pass


func _catch_up() -> void:
	if _is_stale and is_visible_in_tree():
		_is_stale = false
		_refresh()
