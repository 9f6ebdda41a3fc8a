@tool
extends "document.gd"
## A pack. Its state is the pack's `source`.

var _pack := PuzzlePack.new()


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


## The pack. A change to it lasts only if [method commit] follows at once.
func get_pack() -> PuzzlePack:
	if _pack.source != state.source:
		_pack.source = state.source
	return _pack


func commit(action: String, merges := false) -> void:
	edit(action, {"source": _pack.source}, merges)


## The index of the level with this source, or -1.
func find(source: String) -> int:
	var pack := get_pack()
	for index in pack.get_level_count() if source else 0:
		if pack.get_level(index).source == source:
			return index
	return -1
