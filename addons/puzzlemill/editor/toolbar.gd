@tool
extends HBoxContainer
## The workspace's buttons and their keys. It saves and undoes in the current tab.

signal new_puzzle_chosen(kind: String)
signal new_pack_chosen(kind: String)

const GeneratePage := preload("sheet/generate_page.gd")
const KindPicker := preload("controls/kind_picker.gd")
const Saver := preload("dialogs/saver.gd")
const Tabs := preload("tabs.gd")

@export var tabs: Tabs
@export var saver: Saver

@onready var _new_puzzle: MenuButton = %NewPuzzle
@onready var _new_pack: MenuButton = %NewPack
@onready var _save: Button = %Save
@onready var _save_as: Button = %SaveAs
@onready var _undo: Button = %Undo
@onready var _redo: Button = %Redo
@onready var _saved: Label = %Saved


func _ready() -> void:
	if not is_part_of_edited_scene():
		_offer_kinds(_new_puzzle.get_popup(), new_puzzle_chosen)
		_offer_kinds(_new_pack.get_popup(), new_pack_chosen)


func _shortcut_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not key or not key.pressed or not is_visible_in_tree() or is_part_of_edited_scene():
		return
	if not tabs.get_current_page().document:
		return
	var is_redo := key.is_action(&"ui_redo", true)
	if (is_redo or key.is_action(&"ui_undo", true)) and not _is_focus_in_dock():
		accept_event()
		_on_undo_pressed(is_redo)
	elif key.keycode == KEY_S and key.is_command_or_control_pressed():
		if not key.echo and not key.alt_pressed:
			_save_by_key(key.shift_pressed)


## Enables what the current tab allows.
func update() -> void:
	var page := tabs.get_current_page()
	var edits := page.undo_redo
	_save.disabled = not page.document
	_save_as.disabled = not page.document and page is not GeneratePage
	_save_as.text = "Save Settings As…" if page is GeneratePage else "Save As…"
	_undo.disabled = not edits.has_undo()
	_redo.disabled = not edits.has_redo()
	_undo.tooltip_text = "Undo " + (edits.get_current_action_name() if edits.has_undo() else "")


## Shows a few words at the far end.
func tell(news: String) -> void:
	_saved.text = news


func _offer_kinds(menu: PopupMenu, chosen: Signal) -> void:
	menu.about_to_popup.connect(KindPicker.fill.bind(menu))
	menu.index_pressed.connect(
		func(index: int) -> void: chosen.emit(PuzzleSettings.get_kinds()[index])
	)


## The inspector and the scene tree undo through the editor.
func _is_focus_in_dock() -> bool:
	var node: Node = get_viewport().gui_get_focus_owner()
	while node and not node.is_class("EditorDock"):
		node = node.get_parent()
	return node != null


func _save_by_key(asks_where: bool) -> void:
	var document := tabs.get_current_page().document
	# A built-in resource is saved with its scene, by the editor.
	if document.host:
		return
	tabs.get_current_page().settle()
	var needs_path := asks_where or not document.path
	# The editor goes on to save the scene, as it does from a script, unless a dialog is in the way.
	if needs_path or document.is_stale() or not get_tree().edited_scene_root:
		accept_event()
	if needs_path or document.is_unsaved():
		_on_save_pressed(asks_where)


func _on_save_pressed(asks_where: bool) -> void:
	var page := tabs.get_current_page()
	page.settle()
	if page is GeneratePage:
		saver.save_settings((page as GeneratePage).settings)
	elif asks_where:
		saver.save_as(page.document)
	else:
		saver.save(page.document)


func _on_undo_pressed(is_redo: bool) -> void:
	var page := tabs.get_current_page()
	page.settle()
	if is_redo:
		page.undo_redo.redo()
	else:
		page.undo_redo.undo()
