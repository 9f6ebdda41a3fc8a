@tool
extends VBoxContainer
## Generates and rates many puzzles in the background, and keeps the best of each difficulty.

signal pack_mined(pack: PuzzlePack)

const Histogram := preload("../controls/histogram.gd")
const Status := preload("../controls/status.gd")

var _settings: PuzzleSettings
var _first_seed := 1

@onready var _count: SpinBox = %Count
@onready var _keep: SpinBox = %Keep
@onready var _mine: Button = %Mine
@onready var _run: Control = %Run
@onready var _progress: ProgressBar = %Progress
@onready var _tally: Label = %Tally
@onready var _histogram: Histogram = %Histogram
@onready var _status: Status = %Status
@onready var _generator: PuzzleGenerator = %Generator


## Sets what the next run mines. A run in progress goes on as it began.
func prepare(settings: PuzzleSettings, first_seed: int) -> void:
	_settings = settings
	_first_seed = first_seed
	_mine.disabled = _run.visible or PuzzleSettings.get_presets(settings.kind).is_empty()


## Owns up to a run that ended with the library that ran it.
func recover() -> void:
	if _run.visible and not _generator.is_busy():
		_finish()
		_status.say("Mining stopped, because the library was reloaded.", Status.Tone.WARNING)


func _finish() -> void:
	_run.hide()
	prepare(_settings, _first_seed)


func _on_mine_pressed() -> void:
	_count.apply()
	_keep.apply()
	_progress.max_value = _count.value
	_progress.value = 0.0
	_tally.text = ""
	_histogram.counts = PackedInt64Array()
	_status.say("")
	_run.show()
	_mine.disabled = true
	_generator.settings = _settings.duplicate()
	_generator.request_pack(_first_seed, int(_count.value), int(_keep.value))


func _on_cancel_pressed() -> void:
	_generator.cancel()
	_finish()


func _on_pack_progressed(done: int, total: int, histogram: PackedInt64Array) -> void:
	_progress.max_value = total
	_progress.value = done
	_tally.text = "%d of %d" % [done, total]
	_histogram.counts = histogram


func _on_pack_mined(pack: PuzzlePack) -> void:
	_finish()
	if pack:
		pack_mined.emit(pack)
	else:
		_status.complain(_generator.get_error_message())
