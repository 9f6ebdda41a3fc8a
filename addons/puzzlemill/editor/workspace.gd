@tool
extends VBoxContainer
## The Puzzles screen: a toolbar, and a tab for generating and for each open puzzle, pack or book.
##
## It knows nothing of the editor's scenes or file system, which the plugin connects to its signals.

## An edit, an undo or a newly found goal has changed what a document would save.
signal revised(document: Document)
signal file_saved(path: String)

const BookDocument := preload("documents/book_document.gd")
const BookPage := preload("book/book_page.gd")
const Courier := preload("pack/courier.gd")
const Document := preload("documents/document.gd")
const FilePicker := preload("dialogs/file_picker.gd")
const Files := preload("documents/files.gd")
const GeneratePage := preload("sheet/generate_page.gd")
const Importer := preload("dialogs/importer.gd")
const LevelDocument := preload("documents/level_document.gd")
const LevelPage := preload("level/level_page.gd")
const ListPage := preload("sheet/list_page.gd")
const Look := preload("look.gd")
const PackDocument := preload("documents/pack_document.gd")
const PackPage := preload("pack/pack_page.gd")
const Page := preload("page.gd")
const Place := preload("pack/place.gd")
const Recovery := preload("documents/recovery.gd")
const Saver := preload("dialogs/saver.gd")
const Status := preload("controls/status.gd")
const Tabs := preload("tabs.gd")
const Toolbar := preload("toolbar.gd")
const VariationPage := preload("lab/variation_page.gd")
const BOOK_PAGE := preload("book/book_page.tscn")
const LEVEL_PAGE := preload("level/level_page.tscn")
const LIST_PAGE := preload("sheet/list_page.tscn")
const PACK_PAGE := preload("pack/pack_page.tscn")
const VARIATION_PAGE := preload("lab/variation_page.tscn")
const FILTERS: PackedStringArray = [
	"*.puzzle,*.puzzlepack,*.rulebook,*.tres;Puzzles, packs and rulebooks",
	"*.csv,*.tsv,*.txt,*.json,*.jsonl;Spreadsheets, game IDs and text",
	"*.txt,*.html,*.htm;PuzzleScript games",
]

## The file that keeps the open documents between launches. Set it before entering the tree.
var recovery_path := ""

var _files := Files.new()
## The puzzle last opened from a sheet or a pack. The next takes its tab, unless it was edited.
var _glance: Document

@onready var tabs: Tabs = %Tabs
@onready var generate_page: GeneratePage = %GeneratePage
@onready var saver: Saver = %Saver
@onready var _courier: Courier = %Courier
@onready var _importer: Importer = %Importer
@onready var _picker: FilePicker = %OpenPicker
@onready var _toolbar: Toolbar = %Toolbar
@onready var _status: Status = %Status
@onready var _backup: Timer = %Backup


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	saver.get_documents = tabs.get_documents
	saver.save_in_pack = _courier.save_in_pack
	var recovery := Recovery.new()
	recovery.read(recovery_path)
	generate_page.set_recipe(recovery.recipe)
	for document in recovery.documents:
		_add_page(document)
	reload_stale_files()
	tabs.update_tabs()
	generate_page.recipe_changed.connect(_backup.start)
	_on_tab_changed()


func _exit_tree() -> void:
	if not _backup.is_stopped():
		back_up()


## Opens one of our own files, or asks what kind of puzzles another file holds.
func open_file(path: String) -> void:
	for document in tabs.get_documents():
		if document.path == path:
			reload_stale_files()
			tabs.select(tabs.find_page(document))
			return
	if not Files.is_own(path):
		_importer.ask_about_file(path, _get_kind(), _open_levels.bind(path.get_file()))
		return
	var resource := _files.read(path)
	if resource:
		_open_stored(resource, path)
	else:
		_status.complain(_files.error_message)


## Opens settings, a level or a pack that the editor has already loaded.
func open_resource(resource: Resource) -> void:
	if resource is PuzzleSettings:
		generate_page.show_settings(resource as PuzzleSettings)
		tabs.select(generate_page)
		return
	var path := "" if resource.is_built_in() else resource.resource_path
	for document in tabs.get_documents():
		if document.host == resource or (path and document.path == path):
			document.follow_resource()
			tabs.select(tabs.find_page(document))
			return
	var level := resource as PuzzleLevel
	# A faulty level can be mended as text.
	var is_mendable := level != null and level.kind in PuzzleSettings.get_kinds()
	if not is_mendable and not Files.is_book(resource) and not resource.call(&"is_valid"):
		_status.complain(str(resource.call(&"get_error_message")))
	else:
		_open_stored(resource, path if Files.is_own(path) else "")


func new_puzzle(kind: String) -> void:
	var document := LevelDocument.new()
	document.kind = kind
	document.read(PuzzleLevel.new())
	(_open(document) as LevelPage).set_mode(LevelPage.Mode.GRID)


## Opens a copy of a book, with no file yet.
func new_book(starter_path: String) -> void:
	_on_pack_read(PuzzlePack.from_file(starter_path), "")


func new_pack(kind: String) -> PackPage:
	var pack := PuzzlePack.create(kind)
	pack.set_format_version(PackDocument.READABLE_VERSION)
	return _open(Files.to_document(pack))


## Offers to read the puzzles in some text.
func paste(text: String) -> void:
	_importer.ask_for_text(text, _get_kind(), _open_levels.bind("Pasted"))


## Saves what can be saved without a question, and returns the documents that are still unsaved.
func save_all() -> Array[Document]:
	tabs.get_current_page().settle()
	for document in get_unsaved():
		saver.save_quietly(document)
	return get_unsaved()


func get_unsaved() -> Array[Document]:
	return tabs.get_documents().filter(func(one: Document) -> bool: return one.is_unsaved())


## Writes the recovery file.
func back_up() -> void:
	_backup.stop()
	if recovery_path:
		var recovery := Recovery.new()
		recovery.documents = tabs.get_documents()
		recovery.recipe = generate_page.get_recipe()
		recovery.write(recovery_path)


## Reads again each file that has changed on disk, unless it has unsaved edits here.
func reload_stale_files() -> void:
	for document in tabs.get_documents():
		if document.is_stale() and not document.is_unsaved():
			var fresh := _files.read(document.path)
			var twin := Files.to_document(fresh) if fresh else null
			if twin and twin.get_script() == document.get_script():
				document.kind = twin.kind
				document.read(fresh)
				document.mark_saved()


## Catches up with the inspector.
func follow_resources() -> void:
	for document in tabs.get_documents():
		document.follow_resource()


## Follows a file that was moved.
func note_move(from: String, to: String) -> void:
	for document in tabs.get_documents():
		if document.path == from:
			document.path = to
			document.changed.emit()


## Starts every page over, after the library was reloaded.
func recover() -> void:
	for page in tabs.get_pages():
		page.recover()


func _get_kind() -> String:
	var document := tabs.get_current_page().document
	return document.kind if document else generate_page.settings.kind


func _clear_news() -> void:
	_status.say("")
	_toolbar.tell("")


func _open_stored(resource: Resource, path: String) -> void:
	var document := Files.to_document(resource)
	document.path = path
	document.host = null if path else resource
	document.nickname = "" if path else "Built-in " + resource.get_class()
	document.mark_saved()
	var page := _open(document) as LevelPage
	if page and not resource.call(&"is_valid"):
		page.set_mode(LevelPage.Mode.TEXT if document.get_problem() else LevelPage.Mode.GRID)


func _open_levels(levels: Array[PuzzleLevel], label: String) -> void:
	if levels.size() == 1:
		var document := Files.to_document(levels[0])
		document.nickname = label
		_open(document)
		return
	var page: ListPage = Look.instantiate(LIST_PAGE)
	page.label = label
	page.levels = levels
	_open_sheet(page)


func _open_variations(example: PuzzleLevel, label: String, book: BookDocument = null) -> void:
	var page: VariationPage = Look.instantiate(VARIATION_PAGE)
	page.kind = example.kind
	page.example_source = example.to_text("json")
	page.label = label
	page.book = book
	_open_sheet(page)


## Both sorts of sheet have the same signals.
func _open_sheet(page: Page) -> void:
	page.connect(&"level_chosen", _on_level_chosen)
	page.connect(&"pack_requested", _add_to_new_pack)
	page.connect(&"pack_made", _on_pack_made)
	tabs.add_page(page)
	tabs.select(page)


func _open(document: Document) -> Page:
	var page := _add_page(document)
	tabs.select(page)
	_backup.start()
	return page


func _add_page(document: Document) -> Page:
	var scene := LEVEL_PAGE if document is LevelDocument else PACK_PAGE
	var page: Page = Look.instantiate(BOOK_PAGE if document is BookDocument else scene)
	page.document = document
	if page is LevelPage:
		(page as LevelPage).pack_menu_opening.connect(_courier.fill_menu.bind(document))
		(page as LevelPage).goal_found.connect(revised.emit.bind(document))
		(page as LevelPage).variations_requested.connect(_open_variations)
	elif page is BookPage:
		(page as BookPage).variations_requested.connect(_open_variations.bind(document))
	elif page is PackPage:
		(page as PackPage).level_chosen.connect(_on_level_chosen)
		(page as PackPage).pack_made.connect(_on_pack_copied)
		(page as PackPage).files_requested.connect(_on_files_requested.bind(page))
	page.edited.connect(_on_edited.bind(document))
	page.undo_redo.version_changed.connect(_toolbar.update, CONNECT_DEFERRED)
	document.changed.connect(_backup.start)
	tabs.add_page(page)
	return page


func _close(page: Page) -> void:
	if page.document:
		page.document.changed.disconnect(_backup.start)
	tabs.remove_page(page)
	_backup.start()


func _add_to_new_pack(levels: Array[PuzzleLevel]) -> void:
	new_pack(levels[0].kind).intake.add(levels)


func _on_edited(document: Document) -> void:
	_clear_news()
	if document == _glance:
		_glance = null
	revised.emit(document)


func _on_level_chosen(level: PuzzleLevel, caption: String, place: Place = null) -> void:
	var previous := tabs.find_page(_glance)
	if previous and not _glance.path:
		_close(previous)
	var document := Files.to_document(level) as LevelDocument
	document.nickname = caption
	document.place = place
	_glance = document
	(_open(document) as LevelPage).set_mode(LevelPage.Mode.PLAY)


func _on_pack_copied(pack: PuzzlePack) -> void:
	_on_pack_made(pack)
	tabs.select(tabs.get_pages()[-1])


func _on_pack_made(pack: PuzzlePack) -> void:
	pack.set_format_version(PackDocument.READABLE_VERSION)
	var document := Files.to_document(pack)
	document.saved_state = {}
	var page := _add_page(document)
	_backup.start()
	# A run that ends while another tab is in use must not take the designer away from it.
	if not tabs.get_current_page().document:
		tabs.select(page)


func _on_pack_read(pack: PuzzlePack, label: String) -> void:
	var document := Files.to_document(pack)
	document.nickname = label
	_open(document)


func _on_files_requested(paths: PackedStringArray, page: PackPage) -> void:
	if paths.is_empty():
		_picker.ask_to_open("Add Puzzles to the Pack", FILTERS, _courier.add_file.bind(page))
	for path in paths:
		_courier.add_file(path, page)


func _on_tab_changed() -> void:
	if is_node_ready():
		_clear_news()
		_toolbar.update()


func _on_close_requested(page: Page) -> void:
	page.settle()
	if page.document:
		saver.close(page.document)
	else:
		_close(page)


func _on_released(document: Document) -> void:
	_close(tabs.find_page(document))


func _on_open_pressed() -> void:
	_picker.ask_to_open("Open Puzzles", FILTERS, open_file)


func _on_paste_pressed() -> void:
	paste(DisplayServer.clipboard_get())


func _on_saved(path: String) -> void:
	_clear_news()
	_toolbar.tell("Saved " + path)
	file_saved.emit(path)
