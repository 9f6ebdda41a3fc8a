@tool
extends VBoxContainer
## Asks for a number of levels, and has the lab pick a campaign in the background.

## The page should now make one of the lab's requests for a campaign.
signal started(lab: PuzzleLab, count: int)
signal pack_made(pack: PuzzlePack)

const Status := preload("../controls/status.gd")

@onready var count: SpinBox = %Count
## The ticked ones of its items are what the page makes the campaign from.
@onready var sources: MenuButton = %Sources
@onready var _make: Button = %Make
@onready var _run: Control = %Run
@onready var _progress: ProgressBar = %Progress
@onready var _status: Status = %Status
@onready var _lab: PuzzleLab = %Lab


func _ready() -> void:
	if not is_part_of_edited_scene():
		sources.get_popup().hide_on_checkable_item_selection = false
		sources.get_popup().index_pressed.connect(_on_source_pressed)


## Offers things to pick from, of which the first so many are ticked.
func offer(labels: PackedStringArray, ticked: int) -> void:
	var menu := sources.get_popup()
	menu.clear()
	for index in labels.size():
		menu.add_check_item(labels[index])
		menu.set_item_checked(index, index < ticked)
	sources.disabled = labels.size() < 2
	_show_choice()


func get_ticked() -> Array[int]:
	var ticked: Array[int] = []
	ticked.assign(range(sources.item_count).filter(sources.get_popup().is_item_checked))
	return ticked


## Owns up to a run that ended with the library that ran it.
func recover() -> void:
	if _run.visible and not _lab.is_busy():
		_finish()
		_status.say("It stopped, because the library was reloaded.", Status.Tone.WARNING)


func _show_choice() -> void:
	var labels := PackedStringArray(get_ticked().map(sources.get_popup().get_item_text))
	sources.text = ", ".join(labels) if labels else "nothing"
	_make.disabled = _run.visible or labels.is_empty()


func _finish() -> void:
	_run.hide()
	_show_choice()


func _on_source_pressed(index: int) -> void:
	sources.get_popup().toggle_item_checked(index)
	_show_choice()


func _on_make_pressed() -> void:
	count.apply()
	_progress.value = 0.0
	_status.say("")
	_run.show()
	_show_choice()
	started.emit(_lab, int(count.value))


func _on_cancel_pressed() -> void:
	_lab.cancel()
	_finish()


## The lab foresees more steps when it must draw more levels, and the bar should not go back.
func _on_progressed(done: int, total: int) -> void:
	_progress.ratio = maxf(_progress.ratio, float(done) / total)


func _on_campaign_ready(pack: PuzzlePack) -> void:
	_finish()
	if pack:
		pack_made.emit(pack)
	else:
		_status.complain(_lab.get_error_message())
