@tool
extends MarginContainer
## The base of the workspace's tabs. A page does no work until it is seen.

## The designer has changed the document, or undone or redone a change.
signal edited

const Document := preload("documents/document.gd")
const Look := preload("look.gd")
const Status := preload("controls/status.gd")
const MOST_UNDO_STEPS := 200

## What the page edits, or null. Set it before the page enters the tree.
var document: Document
## The edits of this page alone.
var undo_redo := UndoRedo.new()

var _is_stale := true


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		undo_redo.free()
		return
	if is_part_of_edited_scene():
		return
	if what == NOTIFICATION_READY:
		for side: String in ["left", "top", "right", "bottom"]:
			add_theme_constant_override("margin_" + side, roundi(4.0 * Look.get_scale()))
		if document:
			document.changed.connect(invalidate)
			document.edited.connect(_remember)
			# An undo must not take back what a teammate or the inspector has changed.
			document.reread.connect(undo_redo.clear_history)
			undo_redo.max_steps = MOST_UNDO_STEPS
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


## Virtual. Puts into the document what has been typed and is not there yet.
func settle() -> void:
	pass


## Virtual. Shows what the page holds.
func _refresh() -> void:
	pass


func _remember(action: String, before: Dictionary, merges: bool) -> void:
	undo_redo.create_action(action, UndoRedo.MERGE_ENDS if merges else UndoRedo.MERGE_DISABLE)
	undo_redo.add_do_method(_go_back_to.bind(document.state))
	undo_redo.add_undo_method(_go_back_to.bind(before))
	undo_redo.commit_action(false)
	edited.emit()


func _go_back_to(state: Dictionary) -> void:
	document.restore(state)
	edited.emit()


func _catch_up() -> void:
	if _is_stale and is_visible_in_tree():
		_is_stale = false
		_refresh()
