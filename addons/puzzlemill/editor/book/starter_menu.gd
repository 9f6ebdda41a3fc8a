@tool
extends MenuButton
## Lists the add-on's books to start from. It hides if the library has no kind that reads them.

signal starter_chosen(path: String)

const BookDocument := preload("../documents/book_document.gd")
const FOLDER := "res://addons/puzzlemill/rulebooks"


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	var menu := get_popup()
	for file in DirAccess.get_files_at(FOLDER):
		if BookDocument.get_kind_of(file.get_extension()):
			menu.add_item(file.get_basename().capitalize())
			menu.set_item_metadata(-1, FOLDER.path_join(file))
	menu.index_pressed.connect(_on_index_pressed)
	visible = menu.item_count > 0


func _on_index_pressed(index: int) -> void:
	starter_chosen.emit(str(get_popup().get_item_metadata(index)))
