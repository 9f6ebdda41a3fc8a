@tool
extends "../page.gd"
## One pack: a grid of its levels, their difficulty curve, and the details of the selected ones.

signal level_chosen(level: PuzzleLevel, caption: String, place: Place)
## The designer wants to add the puzzles in these files, or to choose a file if there are none.
signal files_requested(paths: PackedStringArray)
## Some of the levels were copied to a new pack.
signal pack_made(pack: PuzzlePack)

const Details := preload("details.gd")
const DifficultyCurve := preload("../controls/curve.gd")
const Histogram := preload("../controls/histogram.gd")
const Intake := preload("intake.gd")
const LevelGrid := preload("level_grid.gd")
const LevelMenu := preload("level_menu.gd")
const PackDocument := preload("../documents/pack_document.gd")
const Place := preload("place.gd")
const BANDS := 7

## Selected when the page is next refreshed.
var _to_select := PackedInt32Array()

@onready var intake: Intake = %Intake
@onready var _pack_document := document as PackDocument
@onready var _title: LineEdit = %Title
@onready var _filter: LineEdit = %Filter
@onready var _version: OptionButton = %Version
@onready var _grid: LevelGrid = %Grid
@onready var _menu: LevelMenu = %Menu
@onready var _details: Details = %Details
@onready var _curve: DifficultyCurve = %Curve
@onready var _histogram: Histogram = %Histogram
@onready var _mined: Histogram = %Mined
@onready var _status: Status = %Status
@onready var _stop: Button = %Stop
@onready var _earlier: Button = %Earlier
@onready var _later: Button = %Later
@onready var _sort: Button = %Sort
@onready var _remove: Button = %Remove
@onready var _open: Button = %Open


func _ready() -> void:
	intake.document = _pack_document
	_details.document = _pack_document
	_grid.files_dropped.connect(files_requested.emit)
	if not is_part_of_edited_scene():
		_filter.right_icon = Look.get_icon(&"Search")


func recover() -> void:
	intake.recover()
	_grid.thumbnails.forget()
	_details.forget()
	super()


func settle() -> void:
	_details.settle()


## Does one of the menu's actions to the selected levels.
func act(action: LevelMenu.Action) -> void:
	settle()
	var chosen := _grid.get_selection()
	if action == LevelMenu.Action.PASTE:
		paste(DisplayServer.clipboard_get())
	elif action == LevelMenu.Action.SELECT_ALL:
		_grid.set_selection(range(_grid.levels.size()))
	elif chosen:
		_act_on(chosen, action)


## Puts in copied levels after the selection, or adds the puzzles in any other text.
func paste(text: String) -> void:
	if not PackDocument.is_pack_text(text):
		var levels := PuzzleLevel.list_from_text(document.kind, text)
		if levels[0].is_valid():
			intake.add(levels)
		else:
			_status.complain(levels[0].get_error_message())
		return
	var part := PuzzlePack.from_text(text)
	var chosen := _grid.get_selection()
	if not part.is_valid():
		_status.complain(part.get_error_message())
	elif part.get_kind() != document.kind:
		_status.complain("a %s pack cannot hold %s levels" % [document.kind, part.get_kind()])
	else:
		var gap := chosen[-1] + 1 if chosen else _grid.levels.size()
		_select(_pack_document.insert("Paste into Pack", part, gap))


func _act_on(chosen: PackedInt32Array, action: LevelMenu.Action) -> void:
	match action:
		LevelMenu.Action.OPEN:
			var level := _pack_document.get_pack().get_level(chosen[0])
			level_chosen.emit(level, "Level %d" % (chosen[0] + 1), _get_place(chosen[0]))
		LevelMenu.Action.CUT, LevelMenu.Action.COPY:
			DisplayServer.clipboard_set(_pack_document.extract(chosen).to_text())
			if action == LevelMenu.Action.CUT:
				_pack_document.remove(chosen)
		LevelMenu.Action.DUPLICATE:
			var copies := _pack_document.extract(chosen)
			_select(_pack_document.insert("Duplicate in Pack", copies, chosen[-1] + 1))
		LevelMenu.Action.TO_START:
			_move_selection(0)
		LevelMenu.Action.TO_END:
			_move_selection(_grid.levels.size())
		LevelMenu.Action.NEW_TAG:
			_details.start_new_tag()
		LevelMenu.Action.RATE:
			for index in chosen:
				intake.replace(_get_place(index), _pack_document.get_pack().get_level(index))
		LevelMenu.Action.NEW_PACK:
			pack_made.emit(_pack_document.extract(chosen))
		LevelMenu.Action.COPY_ID:
			DisplayServer.clipboard_set(_grid.levels[chosen[0]].id)
		LevelMenu.Action.REMOVE:
			_pack_document.remove(chosen)


func _refresh() -> void:
	var pack := _pack_document.get_pack()
	if _title.text != pack.get_title():
		_title.text = pack.get_title()
	_version.select(_version.get_item_index(pack.get_format_version()))
	_grid.show_pack(pack)
	if _to_select:
		_select(_to_select)
	_curve.show_pack(pack)
	var counts := PackedInt64Array()
	for band in BANDS:
		counts.append(pack.get_indices_in_band(band).size())
	_histogram.counts = counts
	_mined.counts = pack.get_histogram()
	_mined.visible = not _mined.counts.is_empty()
	_sort.disabled = pack.get_level_count() < 2
	if not pack.is_valid():
		_status.complain(pack.get_error_message())
	elif pack.get_level_count() == 0 and not _status.text:
		_status.say("Add levels from a file, paste them, or use Add to Pack on a puzzle's tab.")


func _select(indices: PackedInt32Array) -> void:
	_to_select = PackedInt32Array() if is_visible_in_tree() else indices
	if is_visible_in_tree():
		_grid.set_selection(indices)


func _get_place(index: int) -> Place:
	var place := Place.new()
	place.follow(document)
	place.note(_pack_document.get_pack(), index)
	return place


func _move_selection(gap: int) -> void:
	_select(_pack_document.move(_grid.get_selection(), gap))


func _prepare_menu() -> void:
	var tags := _pack_document.get_pack().get_tags()
	_menu.prepare(_grid.get_selection().size(), tags, _details.shared_tags)


func _pop_up_menu(at: Vector2) -> void:
	_prepare_menu()
	_menu.position = _grid.get_screen_transform() * at
	_menu.reset_size()
	_menu.popup()


func _on_selection_changed() -> void:
	var chosen := _grid.get_selection()
	_details.show_levels(chosen)
	_curve.selected = chosen
	_earlier.disabled = chosen.is_empty() or chosen[-1] == chosen.size() - 1
	_later.disabled = chosen.is_empty() or chosen[0] == _grid.levels.size() - chosen.size()
	_remove.disabled = chosen.is_empty()
	_open.disabled = chosen.size() != 1


func _on_grid_input(event: InputEvent) -> void:
	if event is not InputEventKey or not event.is_pressed():
		return
	var items := _grid.get_selected_items()
	_prepare_menu()
	if event.is_action(&"ui_menu", true):
		_pop_up_menu(_grid.get_item_box(items[0]).get_center() if items else Vector2.ZERO)
		_grid.accept_event()
	elif _menu.activate_item_by_event(event):
		_grid.accept_event()


func _on_grid_clicked(at: Vector2, button: MouseButton) -> void:
	if button == MOUSE_BUTTON_RIGHT:
		_pop_up_menu(at)


func _on_item_clicked(_item: int, at: Vector2, button: MouseButton) -> void:
	_on_grid_clicked(at, button)


func _on_curve_clicked(index: int) -> void:
	_grid.set_selection([index])


func _on_tag_toggled(tag: String, is_on: bool) -> void:
	_pack_document.retag(_grid.get_selection(), [tag] if is_on else [], [] if is_on else [tag])


func _on_title_changed(title: String) -> void:
	_pack_document.get_pack().set_title(title)
	_pack_document.commit("Set Pack Title", true)


func _on_filter_changed(words: String) -> void:
	_grid.filter = words


func _on_version_selected(item: int) -> void:
	_pack_document.get_pack().set_format_version(_version.get_item_id(item))
	_pack_document.commit("Set Pack Version")


func _on_nudged(by: int) -> void:
	var chosen := _grid.get_selection()
	_move_selection(clampi(chosen[0] - 1 if by < 0 else chosen[-1] + 2, 0, _grid.levels.size()))


func _on_sort_pressed() -> void:
	_pack_document.get_pack().sort_by_difficulty()
	_pack_document.commit("Sort Pack by Difficulty")


func _on_add_pressed() -> void:
	files_requested.emit(PackedStringArray())


func _on_remove_pressed() -> void:
	act(LevelMenu.Action.REMOVE)


func _on_open_pressed() -> void:
	act(LevelMenu.Action.OPEN)


func _on_stop_pressed() -> void:
	intake.cancel()
	_stop.hide()
	_status.say("Nothing was put in.")


func _on_intake_progressed(done: int, total: int) -> void:
	_stop.show()
	_status.say("Rating %d of %d…" % [done + 1, total], Status.Tone.BUSY)


func _on_intake_finished(indices: PackedInt32Array, refusals: PackedStringArray) -> void:
	_stop.hide()
	if indices:
		_select(indices)
	var words := "%s put in." % Look.count(indices.size(), "level")
	if refusals:
		words += " %d left out:\n%s" % [refusals.size(), "\n".join(refusals)]
	_status.say(words, Status.Tone.WARNING if refusals else Status.Tone.GOOD)
