@tool
extends Node
## Carries levels from other tabs and from files into the open packs.

signal failed(message: String)
## A pack has been closed, and is needed again.
signal file_needed(path: String)
signal new_pack_requested(levels: Array[PuzzleLevel])

const Document := preload("../documents/document.gd")
const Files := preload("../documents/files.gd")
const LevelDocument := preload("../documents/level_document.gd")
const PackDocument := preload("../documents/pack_document.gd")
const PackPage := preload("pack_page.gd")
const Saver := preload("../dialogs/saver.gd")
const Tabs := preload("../tabs.gd")

@export var tabs: Tabs
@export var saver: Saver


## Lists where a level can go. Each item holds the callable that does what it says.
func fill_menu(menu: PopupMenu, document: LevelDocument) -> void:
	var levels: Array[PuzzleLevel] = [document.to_level()]
	var home := _find_home(document)
	menu.clear()
	if home:
		var words := "Replace the Original in " + home.document.get_label()
		_add_item(menu, words, _replace.bind(document, home))
	for page in tabs.get_pages():
		if page is PackPage and page.document.kind == document.kind:
			_add_item(menu, "Add to " + page.document.get_label(), _add.bind(levels, page))
	_add_item(menu, "Add to a New Pack", new_pack_requested.emit.bind(levels))


func add_file(path: String, page: PackPage) -> void:
	var files := Files.new()
	var resource := files.read(path) if Files.is_own(path) else null
	var levels: Array[PuzzleLevel] = []
	if not Files.is_own(path):
		levels = PuzzleLevel.list_from_file(path, page.document.kind)
	elif resource is PuzzlePack and not (resource as PuzzlePack).is_valid():
		failed.emit((resource as PuzzlePack).get_error_message())
	elif resource is PuzzlePack:
		for index in (resource as PuzzlePack).get_level_count():
			levels.append((resource as PuzzlePack).get_level(index))
	elif resource:
		levels.append(resource)
	else:
		failed.emit(files.error_message)
	if levels and not levels[0].is_valid():
		failed.emit(levels[0].get_error_message())
	else:
		_add(levels, page)


## Puts a level back into the pack that it came from, and saves that. It returns false if the level
## has no pack to go back to.
func save_in_pack(document: Document, then_closes: bool) -> bool:
	var level := document as LevelDocument
	if not level or not level.place:
		return false
	if not _find_pack(level) and FileAccess.file_exists(level.place.path):
		file_needed.emit(level.place.path)
		tabs.select(tabs.find_page(level))
	var home := _find_home(level)
	if not home:
		return false
	if level.get_problem():
		failed.emit("It cannot be saved until it is valid: " + level.get_problem())
	elif level.is_unsaved():
		var then := _on_put_back.bind(level, level.state, home, then_closes)
		home.intake.replace(level.place, level.to_level(), then)
	else:
		saver.save(home.document)
	return true


func _add_item(menu: PopupMenu, words: String, action: Callable) -> void:
	menu.add_item(words)
	menu.set_item_metadata(-1, action)


func _add(levels: Array[PuzzleLevel], page: PackPage) -> void:
	tabs.select(page)
	page.intake.add(levels)


func _replace(document: LevelDocument, home: PackPage) -> void:
	tabs.select(home)
	var then := _on_replaced.bind(document, document.state)
	home.intake.replace(document.place, document.to_level(), then)


func _find_pack(document: LevelDocument) -> PackPage:
	for page in tabs.get_pages():
		if document.place and page is PackPage and document.place.is_in(page.document):
			document.place.follow(page.document)
			return page
	return null


## The page of the pack that a level came from, if that is open and still has the level.
func _find_home(document: LevelDocument) -> PackPage:
	var page := _find_pack(document)
	var has_it := page and document.place.find_in((page.document as PackDocument).get_pack()) >= 0
	return page if has_it else null


func _on_replaced(cause: String, document: LevelDocument, state: Dictionary) -> void:
	if not cause and not document.path:
		document.saved_state = state
		document.changed.emit()


func _on_put_back(
	cause: String, document: LevelDocument, state: Dictionary, home: PackPage, then_closes: bool
) -> void:
	_on_replaced(cause, document, state)
	if cause:
		failed.emit("It was not saved in %s: %s" % [home.document.get_label(), cause])
		return
	if then_closes and tabs.find_page(document):
		saver.close(document)
	saver.save(home.document)
