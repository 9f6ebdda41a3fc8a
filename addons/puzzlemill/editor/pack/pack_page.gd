@tool
extends "../page.gd"
## One pack: its levels in order, their difficulty curve, and a picture of the selected one.

signal level_chosen(level: PuzzleLevel, caption: String)
## The designer wants to add the puzzles in these files, or to choose a file if there are none.
signal files_requested(paths: PackedStringArray)

const DifficultyCurve := preload("../controls/curve.gd")
const Histogram := preload("../controls/histogram.gd")
const Intake := preload("intake.gd")
const LevelList := preload("level_list.gd")
const PackDocument := preload("../documents/pack_document.gd")
const Picture := preload("../controls/picture.gd")
const BANDS := 7

@onready var intake: Intake = %Intake
@onready var _pack_document := document as PackDocument
@onready var _title: LineEdit = %Title
@onready var _list: LevelList = %List
@onready var _curve: DifficultyCurve = %Curve
@onready var _histogram: Histogram = %Histogram
@onready var _mined: Histogram = %Mined
@onready var _picture: Picture = %Picture
@onready var _status: Status = %Status
@onready var _stop: Button = %Stop
@onready var _up: Button = %Up
@onready var _down: Button = %Down
@onready var _sort: Button = %Sort
@onready var _remove: Button = %Remove
@onready var _open: Button = %Open


func _ready() -> void:
	intake.document = _pack_document
	_list.files_dropped.connect(files_requested.emit)


func recover() -> void:
	intake.recover()
	super()


func move_level(from: int, to: int) -> void:
	if from != to and _pack_document.get_pack().move_level(from, to):
		_pack_document.commit("Move Level in Pack")
		_list.select_index(to)


func _refresh() -> void:
	var pack := _pack_document.get_pack()
	var selected := _list.get_selected_index()
	if _title.text != pack.get_title():
		_title.text = pack.get_title()
	_list.show_pack(pack)
	_list.select_index(selected)
	_curve.show_pack(pack)
	var counts := PackedInt64Array()
	for band in BANDS:
		counts.append(pack.get_indices_in_band(band).size())
	_histogram.counts = counts
	_mined.counts = pack.get_histogram()
	_mined.visible = not _mined.counts.is_empty()
	_sort.disabled = pack.get_level_count() < 2
	_show_selected()
	if not pack.is_valid():
		_status.complain(pack.get_error_message())
	elif pack.get_level_count() == 0 and not _status.text:
		_status.say("Add levels from a file, or with Add to Pack on a puzzle's tab.")


func _show_selected() -> void:
	var pack := _pack_document.get_pack()
	var index := _list.get_selected_index()
	_curve.selected = index
	_picture.show_level(pack.get_level(index) if index >= 0 else null)
	_up.disabled = index <= 0
	_down.disabled = index < 0 or index == pack.get_level_count() - 1
	_remove.disabled = index < 0
	_open.disabled = index < 0


func _on_title_changed(title: String) -> void:
	_pack_document.get_pack().set_title(title)
	_pack_document.commit("Set Pack Title", true)


func _on_nudged(by: int) -> void:
	move_level(_list.get_selected_index(), _list.get_selected_index() + by)


func _on_sort_pressed() -> void:
	_pack_document.get_pack().sort_by_difficulty()
	_pack_document.commit("Sort Pack by Difficulty")


func _on_remove_pressed() -> void:
	if _list.get_selected() and _pack_document.get_pack().remove_level(_list.get_selected_index()):
		_pack_document.commit("Remove Level from Pack")


func _on_add_pressed() -> void:
	files_requested.emit(PackedStringArray())


func _on_open_pressed() -> void:
	var index := _list.get_selected_index()
	if index >= 0:
		level_chosen.emit(_pack_document.get_pack().get_level(index), "Level %d" % (index + 1))


func _on_stop_pressed() -> void:
	intake.cancel()
	_stop.hide()
	_status.say("Nothing was added.")


func _on_intake_progressed(done: int, total: int) -> void:
	_stop.show()
	_status.say("Rating %d of %d…" % [done + 1, total], Status.Tone.BUSY)


func _on_intake_finished(added: int, last_index: int, refusals: PackedStringArray) -> void:
	_stop.hide()
	if last_index >= 0:
		_list.select_index(last_index)
	var words := "%s put in." % Look.count(added, "level")
	if refusals:
		words += " %d left out:\n%s" % [refusals.size(), "\n".join(refusals)]
	_status.say(words, Status.Tone.WARNING if refusals else Status.Tone.GOOD)
