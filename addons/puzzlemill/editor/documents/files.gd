@tool
extends RefCounted
## Reads and writes the files of documents.

const BookDocument := preload("book_document.gd")
const Document := preload("document.gd")
const LevelDocument := preload("level_document.gd")
const PackDocument := preload("pack_document.gd")
const StoredResource := preload("stored_resource.gd")
## The files that name their kind, and that a document may save back to.
const OWN_EXTENSIONS: Array[String] = ["puzzle", "puzzlepack", "tres"]

## Why the last call failed.
var error_message := ""


static func is_own(path: String) -> bool:
	var extension := path.get_extension().to_lower()
	return extension in OWN_EXTENSIONS or not BookDocument.get_kind_of(extension).is_empty()


## Whether a resource is a book, which is opened and saved with any errors that it has.
static func is_book(resource: Resource) -> bool:
	return resource is PuzzlePack and not (resource as PuzzlePack).book_kind.is_empty()


## A document of a level, a pack or a book, with no file yet.
static func to_document(resource: Resource) -> Document:
	var document: Document
	if resource is PuzzleLevel:
		document = LevelDocument.new()
		document.kind = (resource as PuzzleLevel).kind
	else:
		document = BookDocument.new() if is_book(resource) else PackDocument.new()
		document.kind = (resource as PuzzlePack).get_kind()
	document.read(resource)
	return document


## The book, or the valid level or pack, in one of our own files, or null. It never loads a script.
func read(path: String) -> Resource:
	if not FileAccess.file_exists(path):
		return _refuse(path, "there is no such file")
	var resource: Resource
	match path.get_extension().to_lower():
		"puzzle":
			resource = PuzzleLevel.from_file(path)
		"tres":
			var stored := StoredResource.new()
			resource = stored.parse(FileAccess.get_file_as_string(path))
			if not resource:
				return _refuse(path, stored.error_message)
		_:
			resource = PuzzlePack.from_file(path)
	if not is_book(resource) and not resource.call(&"is_valid"):
		return _refuse(path, str(resource.call(&"get_error_message")))
	return resource


## Saves a document, and makes [param path] its file. Scenes that use the file follow at once.
func save(document: Document, path: String) -> bool:
	document.prepare_to_save()
	var resource := document.to_resource()
	if not resource:
		_refuse(path, "not saved, since it is not valid: " + document.get_problem())
		return false
	var extension := path.get_extension().to_lower()
	if extension not in ["tres", document.get_extension()]:
		_refuse(path, "the name must end in .%s or .tres" % document.get_extension())
		return false
	if extension != "tres" and not write_text(path, document.to_file_text()):
		return false
	var in_use := ResourceLoader.get_cached_ref(path)
	if in_use and in_use.get_class() == resource.get_class():
		StoredResource.copy(resource, in_use)
		resource = in_use
	if extension == "tres" and not _save_over(resource, path, document.path):
		return false
	document.path = path
	document.host = null
	document.mark_saved()
	return true


func save_resource(resource: Resource, path: String) -> bool:
	if not DirAccess.dir_exists_absolute(path.get_base_dir()):
		return _check(path, ERR_FILE_BAD_PATH)
	return _check(path, ResourceSaver.save(resource, path))


## Writes a whole file or none of it.
func write_text(path: String, text: String) -> bool:
	var temporary := path + ".tmp"
	var file := FileAccess.open(temporary, FileAccess.WRITE)
	if not file:
		return _check(path, FileAccess.get_open_error())
	var error := OK if file.store_string(text) else ERR_FILE_CANT_WRITE
	file.flush()
	error = error if error else file.get_error()
	file.close()
	error = error if error else DirAccess.rename_absolute(temporary, path)
	if error:
		DirAccess.remove_absolute(temporary)
	return _check(path, error)


## Saves a .tres, with any properties of the document's earlier file that we do not know.
func _save_over(resource: Resource, path: String, earlier: String) -> bool:
	var has_more := earlier.get_extension().to_lower() == "tres" and FileAccess.file_exists(earlier)
	var old := FileAccess.get_file_as_string(earlier) if has_more else ""
	if not save_resource(resource, path):
		return false
	var text := FileAccess.get_file_as_string(path)
	var lost := StoredResource.find_lost(resource.get_class(), old, text)
	return lost.is_empty() or write_text(path, text + lost)


func _check(path: String, error: Error) -> bool:
	if error:
		_refuse(path, "could not be written: " + error_string(error).to_lower())
	return error == OK


func _refuse(path: String, cause: String) -> Resource:
	error_message = cause if cause.begins_with(path) else "%s: %s" % [path, cause]
	return null
