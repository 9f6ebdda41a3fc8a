@tool
extends RefCounted
## Keeps the open documents in a file, so that unsaved edits outlive a quit or a crash.

const BookDocument := preload("book_document.gd")
const Document := preload("document.gd")
const Files := preload("files.gd")
const LevelDocument := preload("level_document.gd")
const PackDocument := preload("pack_document.gd")
const Place := preload("../pack/place.gd")
const FIELDS: Array[String] = ["kind", "state", "saved_state", "path", "file_hash", "nickname"]

var documents: Array[Document] = []
## What the Generate page had chosen.
var recipe := {}


func write(path: String) -> void:
	var entries: Array[Dictionary] = []
	for document in documents:
		if document.is_unsaved() or not document.host:
			var entry := {"extension": document.get_extension()}
			for field in FIELDS:
				entry[field] = document.get(field)
			var level := document as LevelDocument
			if level and level.place:
				entry.place = level.place.to_dictionary()
			entries.append(entry)
	var files := Files.new()
	var text := JSON.stringify({"documents": entries, "recipe": recipe}, "", false, true)
	if not files.write_text(path, text):
		push_warning("Puzzlemill: unsaved puzzles have no backup. " + files.error_message)


func read(path: String) -> void:
	if not FileAccess.file_exists(path):
		return
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(path)) != OK or json.data is not Dictionary:
		DirAccess.rename_absolute(path, path + ".damaged")
		push_warning("Puzzlemill: the open puzzles could not be restored from %s.damaged." % path)
		return
	var stored: Dictionary = json.data
	recipe = stored.get("recipe", {})
	for entry: Dictionary in stored.get("documents", []):
		var document: Document
		if entry.get("extension") == "puzzle":
			document = LevelDocument.new()
		elif BookDocument.get_kind_of(str(entry.get("extension"))):
			document = BookDocument.new()
		else:
			document = PackDocument.new()
		for field in FIELDS:
			document.set(field, entry[field])
		if entry.has("place"):
			var place := Place.new()
			var stored_place: Dictionary = entry.place
			place.read(stored_place)
			(document as LevelDocument).place = place
		documents.append(document)
