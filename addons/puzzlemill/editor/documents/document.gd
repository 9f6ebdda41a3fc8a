@tool
@abstract
extends RefCounted
## Something being edited in the workspace.
##
## All of it is in [member state], as plain strings. So undo is a swap of states, and nothing is
## lost when Godot reloads the library and with it every object of the library's classes.

## The state, or where it is saved, has changed.
signal changed
## The designer made a change, which is already applied and can be undone with [method restore].
signal edited(action: String, before: Dictionary, merges: bool)
## It has taken on contents from elsewhere.
signal reread

const Look := preload("../look.gd")
const LONGEST_LABEL := 26

var kind := ""
var state := {}
## The state that needs no saving.
var saved_state := {}
## The file that it saves to, or an empty string.
var path := ""
## The hash of that file when it was last read or written.
var file_hash := ""
## What to call it when it has neither a file nor a title.
var nickname := ""
## The built-in resource that it saves to instead of a file, or null.
var host: Resource
## Whether it has been edited since it was opened or recovered.
var is_edited := false

## The state of the resource in use, when it last agreed with this document.
var _agreed := {}

## A new resource of the present state, or null if [method get_problem] has something to say.
@abstract func to_resource() -> Resource

## The contents of its file.
@abstract func to_file_text() -> String

## The extension of that file.
@abstract func get_extension() -> String

@abstract func get_title() -> String

## The state that stands for a resource.
@abstract func get_state_of(resource: Resource) -> Dictionary


## Why it cannot be saved, or an empty string.
func get_problem() -> String:
	return ""


## Takes on a resource's contents, as saved.
func read(resource: Resource) -> void:
	saved_state = get_state_of(resource)
	reread.emit()
	restore(saved_state)


## Virtual. Makes any last change before it is saved.
func prepare_to_save() -> void:
	pass


## Changes some of the state. Quick changes with [param merges] make one undo step.
func edit(action: String, changes: Dictionary, merges := false) -> void:
	var before := state
	var after := state.merged(changes, true)
	if after != before:
		is_edited = true
		restore(after)
		edited.emit(action, before, merges)


func restore(new_state: Dictionary) -> void:
	state = new_state
	changed.emit()


func mark_saved() -> void:
	saved_state = state
	file_hash = FileAccess.get_md5(path) if path else ""
	_agreed = get_state_of(_get_in_use()) if _get_in_use() else {}
	changed.emit()


## Takes on what the inspector has changed in the resource, unless there are unsaved edits here.
func follow_resource() -> void:
	var resource := _get_in_use()
	if resource and not is_unsaved() and get_state_of(resource) != _agreed:
		_agreed = get_state_of(resource)
		kind = (resource as PuzzleLevel).kind if resource is PuzzleLevel else kind
		read(resource)


func is_unsaved() -> bool:
	return state != saved_state


## Whether something else has written its file since it was read.
func is_stale() -> bool:
	return FileAccess.file_exists(path) and FileAccess.get_md5(path) != file_hash


## Whether saving needs no question. Recovered edits do: the designer may have turned them down.
func can_save_quietly() -> bool:
	return path and is_edited and not is_stale() and not get_problem()


## A name of one short line, for a tab.
func get_label() -> String:
	for label: String in [path.get_file(), get_title(), nickname]:
		if label:
			var line := label.get_slice("\n", 0)
			return Look.shorten(line, LONGEST_LABEL)
	return "New %s %s" % [kind, "puzzle" if get_extension() == "puzzle" else "pack"]


## Where it is saved, for a tooltip.
func get_whereabouts() -> String:
	return path if path else get_title()


## The loaded resource that scenes and the inspector share, or null.
func _get_in_use() -> Resource:
	var resource := ResourceLoader.get_cached_ref(path) if path else host
	var is_alike := (
		resource is PuzzleLevel if get_extension() == "puzzle" else resource is PuzzlePack
	)
	return resource if is_alike else null
