@tool
extends RefCounted
## Where a level stood in a pack when it was opened, to find it again after the pack has changed.

const Document := preload("../documents/document.gd")
const PackDocument := preload("../documents/pack_document.gd")
const FIELDS: Array[String] = ["path", "index", "id", "title", "source"]

## The pack's file, if it has one.
var path := ""
var index := 0
var id := ""
var title := ""
var source := ""

## The pack's document, which may have been closed since.
var _pack: WeakRef = weakref(null)


## Whether a document is that pack's, even if it has been closed and opened again.
func is_in(pack: Document) -> bool:
	return _pack.get_ref() == pack or (path and path == pack.path)


## Follows the pack to the file that it is saved in.
func follow(pack: Document) -> void:
	_pack = weakref(pack)
	path = pack.path
	if not pack.changed.is_connected(_on_pack_changed):
		pack.changed.connect(_on_pack_changed)


func note(pack: PuzzlePack, new_index: int) -> void:
	var level := pack.get_level(new_index)
	index = new_index
	id = level.id
	title = level.title
	source = level.source


## The pack as it stands, or null if it has been closed.
func get_pack() -> PuzzlePack:
	var pack: PackDocument = _pack.get_ref()
	return pack.get_pack() if pack and not pack.get_problem() else null


## The level's index now, or -1 if it is gone.
func find_in(pack: PuzzlePack) -> int:
	# Two levels may have one id, as after a merge.
	if index < pack.get_level_count() and pack.get_level(index).id == id:
		return index
	var found := pack.find_level(id)
	for other in pack.get_level_count() if found < 0 else 0:
		if pack.get_level(other).source == source:
			return other
	return found


func to_dictionary() -> Dictionary:
	var stored := {}
	for field in FIELDS:
		stored[field] = get(field)
	return stored


func read(stored: Dictionary) -> void:
	for field in FIELDS:
		set(field, stored.get(field, get(field)))


func _on_pack_changed() -> void:
	var pack: Document = _pack.get_ref()
	path = pack.path if pack else path
