extends Node
## Starts levels. Work that takes more than a moment shows its progress and can be cancelled.

const FreeChoices := preload("../free_play/free_choices.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Sheet := preload("sheet.gd")
const Words := preload("words.gd")

## The names of the game's custom slots begin with these, and end with a puzzle's group.
const TUTORIAL := "tutorial/"
const FREE := "free/"
const WORLD := "world/"

var _progress: PuzzleProgress
var _sheet: Sheet
var _is_waiting := false
var _shows_progress := false
## What the player can do if the generator fails, in their language.
var _advice := ""

@onready var _generator: PuzzleGenerator = $Generator
@onready var _patience: Timer = $Patience


## Whether a slot is one of the game's custom slots of that family, such as [constant TUTORIAL].
static func is_in(family: String, slot: PuzzleSlot) -> bool:
	return slot.type == &"custom" and slot.name.begins_with(family)


func set_up(progress: PuzzleProgress, sheet: Sheet) -> void:
	_progress = progress
	_sheet = sheet
	progress.slot_started.connect(_stop_waiting.unbind(1))
	progress.failed.connect(_on_failed)
	progress.progressed.connect(_on_progressed)
	_generator.failed.connect(func(message: String) -> void: _on_failed(message, _advice))


## Resumes the slot's game, or starts it.
func play(slot: PuzzleSlot) -> void:
	_wait()
	_progress.play(slot)


func play_tutorial(puzzle: Puzzle) -> void:
	var board := PuzzleBoard.create(puzzle.kind)
	var level := board.get_tutorial_level()
	board.free()
	start(TUTORIAL + puzzle.group, level)


func play_world(puzzle: Puzzle) -> void:
	var slot := _progress.get_slot(WORLD + puzzle.group)
	if slot.started:
		play(slot)
	else:
		var level: PuzzleLevel = load(puzzle.world_path)
		start(slot.name, level)


## Generates a level from the player's choices for free play, and moves their seed on.
func play_free(kind: String) -> void:
	var choices := FreeChoices.new(_progress, kind)
	_wait()
	_advice = tr("These settings make no puzzle. Change them, or choose a difficulty.")
	_generator.settings = choices.settings
	_generator.request_level(choices.level_seed)
	choices.advance_seed()


func play_code(code: String) -> void:
	_wait()
	_advice = tr("Check that the code is whole, and that each letter and digit is right.")
	_generator.request_from_code(code)


## Starts a level afresh in a custom slot.
func start(slot_name: String, level: PuzzleLevel) -> void:
	cancel()
	if not _progress.start(slot_name, level):
		_on_failed(_progress.get_error_message())


func cancel() -> void:
	if _is_waiting:
		_stop_waiting()
		_generator.cancel()
		_progress.cancel()


func _wait() -> void:
	cancel()
	_is_waiting = true
	_patience.start()


func _stop_waiting() -> void:
	_is_waiting = false
	_patience.stop()
	if _shows_progress:
		_shows_progress = false
		_sheet.close()


## An error quotes a setting as `min_colors`, which the player knows by the title of its row.
func _name_settings(message: String) -> String:
	var text := message.trim_suffix(".") + "."
	for hit in RegEx.create_from_string(r"`(\w+)`").search_all(message):
		text = text.replace(hit.get_string(), "“%s”" % Words.new().of_name(hit.get_string(1)))
	return text


func _on_patience_timeout() -> void:
	if _sheet.visible:
		_patience.start()
		return
	_shows_progress = true
	_sheet.open(tr("Making your puzzle…"), "", cancel)
	_sheet.show_progress(-1.0)
	_sheet.add_action(tr("Cancel"), null, cancel)


func _on_progressed(done: int, total: int) -> void:
	if _shows_progress and total > 1:
		_sheet.show_progress(float(done) / total)


func _on_generated(level: PuzzleLevel) -> void:
	if level:
		_stop_waiting()
		start(FREE + level.kind, level)


func _on_failed(message: String, advice := "") -> void:
	_stop_waiting()
	var text := "%s\n\n%s" % [advice, tr("Details: %s") % _name_settings(message)]
	_sheet.announce(tr("That puzzle cannot be opened"), text.strip_edges())
