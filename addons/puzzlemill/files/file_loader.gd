@tool
class_name PuzzleFileLoader
extends ResourceFormatLoader
## Loads a `.puzzle` file as a [PuzzleLevel], and a `.puzzlepack` file as a [PuzzlePack].
##
## Godot finds this class by itself. The files are plain data and cannot name a script. A faulty
## one loads as a resource that is not valid, so that a scene which uses it still opens, and its
## `get_error_message()` gives the line, the column and the cause.

## The class that each file extension loads as.
const TYPES: Dictionary[String, String] = {"puzzle": "PuzzleLevel", "puzzlepack": "PuzzlePack"}


func _get_recognized_extensions() -> PackedStringArray:
	return TYPES.keys()


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or String(type) in TYPES.values()


func _get_resource_type(path: String) -> String:
	return TYPES.get(path.get_extension().to_lower(), "")


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache: int) -> Variant:
	if not FileAccess.file_exists(path):
		return ERR_FILE_NOT_FOUND
	if _get_resource_type(path) == "PuzzlePack":
		return PuzzlePack.from_file(path)
	return ClassDB.class_call_static(&"PuzzleLevel", &"from_file", path)
