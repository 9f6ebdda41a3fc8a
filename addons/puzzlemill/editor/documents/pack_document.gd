@tool
extends "document.gd"
## A pack. Its state is the pack's `source`. Each list of indices here is in rising order.

## The form that people can read and merge, which new packs get.
const READABLE_VERSION := 2

var _pack := PuzzlePack.new()
## The source that [member _pack] holds.
var _held := ""


## Whether some text is a pack's, of either version, sound or not.
static func is_pack_text(text: String) -> bool:
	return "puzzlemill-pack" in text.strip_edges().get_slice("\n", 0)


func to_resource() -> Resource:
	return null if get_problem() else PuzzlePack.from_text(str(state.source))


func to_file_text() -> String:
	return get_pack().to_text()


func get_extension() -> String:
	return "puzzlepack"


func get_title() -> String:
	return get_pack().get_title()


func get_state_of(resource: Resource) -> Dictionary:
	return {"source": (resource as PuzzlePack).source}


func get_problem() -> String:
	return "" if get_pack().is_valid() else get_pack().get_error_message()


## The pack. Follow any change to it with [method commit].
func get_pack() -> PuzzlePack:
	if _held != state.source:
		_held = state.source
		_pack.source = _held
	return _pack


func commit(action: String, merges := false) -> void:
	_held = _pack.source
	edit(action, {"source": _held}, merges)


## Gathers levels in the gap before the level [param gap], and gives where they now are.
func move(indices: PackedInt32Array, gap: int) -> PackedInt32Array:
	var above := indices.bsearch(gap)
	for moved in above:
		get_pack().move_level(indices[above - 1 - moved], gap - 1 - moved)
	for moved in indices.size() - above:
		get_pack().move_level(indices[above + moved], gap + moved)
	commit("Move in Pack")
	return PackedInt32Array(range(gap - above, gap - above + indices.size()))


func remove(indices: PackedInt32Array) -> void:
	for removed in indices.size():
		get_pack().remove_level(indices[removed] - removed)
	commit("Remove from Pack")


## A new pack of some of the levels, with their ids and ratings.
func extract(indices: PackedInt32Array) -> PuzzlePack:
	var part := PuzzlePack.create(kind)
	part.set_format_version(READABLE_VERSION)
	for index in indices:
		part.copy_level(part.get_level_count(), get_pack(), index)
	return part


## Puts in all of a pack of this kind, before the level [param gap], and gives where it now is.
func insert(action: String, part: PuzzlePack, gap: int) -> PackedInt32Array:
	for index in part.get_level_count():
		get_pack().copy_level(gap + index, part, index)
	commit(action)
	return PackedInt32Array(range(gap, gap + part.get_level_count()))


## Changes a level's id, title or notes. It returns why that cannot be done, or an empty string.
func label(index: int, field: String, words: String) -> String:
	if not get_pack().label_level(index, {field: words}):
		return get_pack().get_error_message()
	commit("Set Level " + field.capitalize(), true)
	return ""


## Adds some tags to each level, and takes others off.
func retag(indices: PackedInt32Array, added: PackedStringArray, removed: PackedStringArray) -> void:
	for index in indices:
		var tags := get_pack().get_level(index).tags
		for tag in removed:
			tags.erase(tag)
		for tag in added:
			if tag not in tags:
				tags.append(tag)
		get_pack().label_level(index, {"tags": tags})
	commit("Set Level Tags", true)
