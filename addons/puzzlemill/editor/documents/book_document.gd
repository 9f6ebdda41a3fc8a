@tool
extends "document.gd"
## A book, such as a rulebook. Its state is its `source`, which can be saved however faulty it is.

## The last saved text that had no errors, whose levels may have players' stars.
var _saved_sound := ""


## The kind whose books have this file extension, or an empty string.
static func get_kind_of(extension: String) -> String:
	for each in PuzzleSettings.get_kinds():
		if extension and PuzzlePack.get_book_extension(each) == extension.to_lower():
			return each
	return ""


## The book that a text or a web page holds, or null.
static func find_in_text(text: String) -> PuzzlePack:
	for each in PuzzleSettings.get_kinds():
		if PuzzlePack.get_book_extension(each):
			var bare := _unwrap(each, text)
			if PuzzleBookText.create(each, bare).is_book():
				return PuzzlePack.from_book(each, bare)
	return null


static func find_in_file(file_path: String) -> PuzzlePack:
	var any_kind := PuzzleSettings.get_kinds()[0]
	return find_in_text(PuzzleBookText.from_file(file_path, any_kind).get_text())


func to_resource() -> Resource:
	return PuzzlePack.from_book(kind, to_file_text())


func to_file_text() -> String:
	return state.source


func get_extension() -> String:
	return PuzzlePack.get_book_extension(kind)


func get_title() -> String:
	return nickname if nickname else "New " + kind


func get_state_of(resource: Resource) -> Dictionary:
	return {"source": _unwrap(kind, (resource as PuzzlePack).source)}


## Writes down the id of each level whose map has changed since the book was saved.
func prepare_to_save() -> void:
	if not is_unsaved() or not path:
		return
	var saved: String = saved_state.get("source", "")
	if PuzzlePack.from_book(kind, saved).is_valid():
		_saved_sound = saved
	var kept := PuzzleBookText.create(kind, to_file_text()).with_ids_from(_saved_sound)
	edit("Keep Level IDs", {"source": kept})


## The text with the plain line ends that a text editor has.
func to_text() -> String:
	return to_file_text().replace("\r\n", "\n").replace("\r", "\n")


## Takes typed text, and gives it the line ends that the book had.
func edit_text(action: String, text: String, merges := false) -> void:
	var found := RegEx.create_from_string(r"\r\n|\r|\n").search(to_file_text())
	if text != to_text():
		edit(action, {"source": text.replace("\n", found.get_string() if found else "\n")}, merges)


## Writes a draft in place of a level. It returns why that cannot be done, or an empty string.
func edit_level(action: String, index: int, draft: PuzzleDraft, merges := false) -> String:
	var book := PuzzleBookText.create(kind, to_file_text())
	var source := book.with_level(index, draft)
	if source:
		edit(action, {"source": source}, merges)
	return book.get_error_message()


## Writes a level's map after the last. It returns why that cannot be done, or an empty string.
func add_level(level: PuzzleLevel) -> String:
	var maps := PuzzleBookText.create(kind, to_text()).get_level_lines()
	if maps.is_empty():
		return "mend the rulebook's errors first"
	# A copy of the last map gives the new one a place to be written in.
	var book := PuzzleBookText.create(kind, with_map_copied(maps[-1]))
	var text := book.with_level(maps.size(), PuzzleDraft.from_level(level))
	if text:
		edit_text("Add Level", text)
	return book.get_error_message()


## The text with a copy of a map below it. [param map] is its first and last line, counted from 1.
func with_map_copied(map: Vector2i) -> String:
	var lines := to_text().split("\n")
	lines.insert(map.y, "\n" + "\n".join(lines.slice(map.x - 1, map.y)))
	return "\n".join(lines)


## Only a web page need wait for the reader.
static func _unwrap(book_kind: String, text: String) -> String:
	var is_page := text.strip_edges().begins_with("<")
	return PuzzlePack.from_book(book_kind, text).to_text() if is_page else text
