@tool
extends TabContainer
## The workspace's pages, each under a tab that names it and closes it.

signal close_requested(page: Page)

const Document := preload("documents/document.gd")
const Look := preload("look.gd")
const Page := preload("page.gd")


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	get_tab_bar().auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	get_tab_bar().max_tab_width = roundi(240.0 * Look.get_scale())
	add_theme_constant_override(&"icon_max_width", roundi(16.0 * Look.get_scale()))
	tab_button_pressed.connect(func(tab: int) -> void: close_requested.emit(get_tab_control(tab)))
	theme_changed.connect(update_tabs, CONNECT_DEFERRED)


func add_page(page: Page) -> void:
	page.hide()
	add_child(page)
	if page.document:
		page.document.changed.connect(update_tabs)
	update_tabs()


func remove_page(page: Page) -> void:
	if page.document:
		page.document.changed.disconnect(update_tabs)
	remove_child(page)
	page.queue_free()


func select(page: Page) -> void:
	current_tab = get_tab_idx_from_control(page)


func get_current_page() -> Page:
	return get_current_tab_control()


func get_pages() -> Array[Page]:
	var pages: Array[Page] = []
	pages.assign(get_children())
	return pages


func get_documents() -> Array[Document]:
	var documents: Array[Document] = []
	for page in get_pages():
		if page.document:
			documents.append(page.document)
	return documents


## The page of a document, or null if it is closed.
func find_page(document: Document) -> Page:
	for page in get_pages():
		if document and page.document == document:
			return page
	return null


func update_tabs() -> void:
	for tab in get_tab_count():
		var page := get_tab_control(tab) as Page
		set_tab_title(tab, page.get_label())
		# The first tab, which generates, stays.
		set_tab_button_icon(tab, Look.get_icon(&"Close") if tab > 0 else null)
		if page.document:
			set_tab_tooltip(tab, page.document.path)
			set_tab_icon(tab, PuzzleBoard.get_icon(page.document.kind))
