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
## The saves keep the difficulty of variations under this, and the puzzle's group.
const DIFFICULTY := "difficulty/"
## Now and then an example yields nothing, and another is tried.
const VARIATION_TRIES := 5

var _progress: PuzzleProgress
var _sheet: Sheet
var _is_waiting := false
var _shows_progress := false
## What the player can do if the generator fails, in their language.
var _advice := ""
## The puzzle whose example is being varied, if any, and how many more examples may be tried.
var _varied: Puzzle
var _tries_left := 0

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
	_generator.failed.connect(_on_generator_failed)


## Resumes the slot's game, or starts it.
func play(slot: PuzzleSlot) -> void:
	_wait()
	_progress.play(slot)


func play_tutorial(puzzle: Puzzle) -> void:
	start(TUTORIAL + puzzle.group, puzzle.get_tutorial_level())


func play_world(puzzle: Puzzle) -> void:
	var slot := _progress.get_slot(WORLD + puzzle.group)
	if slot.started:
		play(slot)
	else:
		var level: PuzzleLevel = load(puzzle.world_path)
		start(slot.name, level)


## Generates a level from the player's choices for free play, and moves their seed on.
func play_free(puzzle: Puzzle) -> void:
	if puzzle.examples:
		_play_variation(puzzle, VARIATION_TRIES)
		return
	var choices := FreeChoices.new(_progress, puzzle.kind)
	_wait()
	_advice = tr("These settings make no puzzle. Change them, or choose a difficulty.")
	_generator.example = null
	_generator.settings = choices.settings
	_generator.request_level(choices.level_seed)
	choices.advance_seed()


## Free play for a puzzle with examples, at a difficulty that then holds for the next levels too.
func play_example(puzzle: Puzzle, difficulty: String) -> void:
	_progress.set_value(DIFFICULTY + puzzle.group, difficulty)
	play_free(puzzle)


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


func _play_variation(puzzle: Puzzle, tries: int) -> void:
	if tries == VARIATION_TRIES:
		_wait()
	_varied = puzzle
	_tries_left = tries - 1
	_advice = ""
	var difficulty := str(_progress.get_value(DIFFICULTY + puzzle.group, ""))
	if difficulty not in puzzle.examples.variations:
		difficulty = FreeChoices.DIFFICULTIES[0]
	var level_seed := randi()
	puzzle.examples.set_up(_generator, difficulty, level_seed)
	_generator.request_level(level_seed)


func _wait() -> void:
	cancel()
	_varied = null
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
		start(FREE + (_varied.group if _varied else level.kind), level)


func _on_generator_failed(message: String) -> void:
	if _varied and _tries_left > 0:
		_play_variation(_varied, _tries_left)
	else:
		_on_failed(message, _advice)


func _on_failed(message: String, advice := "") -> void:
	_stop_waiting()
	_sheet.complain(tr("That puzzle cannot be opened"), advice, _name_settings(message))
