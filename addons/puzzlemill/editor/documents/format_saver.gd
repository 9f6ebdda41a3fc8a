@tool
extends ResourceFormatSaver
## Lets the editor save what the inspector changed in a .puzzle, .puzzlepack or .rulebook file.

const Files := preload("files.gd")


func register() -> void:
	if not _is_registered():
		ResourceSaver.add_resource_format_saver(self)


func unregister() -> void:
	if _is_registered():
		ResourceSaver.remove_resource_format_saver(self)


func _is_registered() -> bool:
	return "puzzle" in ResourceSaver.get_recognized_extensions(PuzzleLevel.new())


func _recognize(resource: Resource) -> bool:
	return resource is PuzzleLevel or resource is PuzzlePack


func _get_recognized_extensions(resource: Resource) -> PackedStringArray:
	if resource is PuzzleLevel:
		return ["puzzle"]
	if Files.is_book(resource):
		return [PuzzlePack.get_book_extension((resource as PuzzlePack).book_kind)]
	return ["puzzlepack"] if resource is PuzzlePack else []


func _save(resource: Resource, path: String, _flags: int) -> Error:
	var files := Files.new()
	if files.write_text(path, Files.to_document(resource).to_file_text()):
		return OK
	push_warning("Puzzlemill: " + files.error_message)
	return ERR_FILE_CANT_WRITE
