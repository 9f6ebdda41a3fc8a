@tool
extends TabContainer
## The workspace's pages, of which one is shown. The strip above has their tabs.

signal close_requested(page: Page)
## A page was added or removed, or its label may have changed.
signal pages_changed

const Document := preload("documents/document.gd")
const Page := preload("page.gd")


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
	update_tabs()


func select(page: Page) -> void:
	current_tab = get_tab_idx_from_control(page)
	# The container would show it only at the end of the frame.
	page.show()
	update_tabs()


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


func ask_to_close(tab: int) -> void:
	close_requested.emit(get_tab_control(tab))


func update_tabs() -> void:
	pages_changed.emit()
