extends RefCounted
## The settings and the seed that the player has chosen for one kind's free play.

const Choice := preload("choice.gd")

## The presets that every generator has.
const DIFFICULTIES: Array[String] = ["easy", "medium", "hard"]
## Any seed up to this survives a save, whose numbers may pass through floats.
const GREATEST_SEED := 999_999_999_999_999
const GREATEST_RANDOM_SEED := 999_999

var settings: PuzzleSettings
var level_seed := randi_range(1, GREATEST_RANDOM_SEED)

var _progress: PuzzleProgress
var _key := ""


func _init(progress: PuzzleProgress, kind: String) -> void:
	_progress = progress
	_key = "free_play/" + kind
	settings = PuzzleSettings.preset(kind, DIFFICULTIES[0])
	level_seed = type_convert(progress.get_value(_key + "/seed", level_seed), TYPE_INT)
	var saved: Dictionary = type_convert(progress.get_value(_key, {}), TYPE_DICTIONARY)
	for setting: String in _values_of(settings):
		if setting in saved:
			settings.set_value(setting, saved[setting])


## The difficulty that the settings equal, apart from the answers to [param choices], or else an
## empty string.
func get_difficulty(choices: Array[Choice]) -> String:
	for difficulty in DIFFICULTIES:
		var preset := PuzzleSettings.preset(settings.kind, difficulty)
		_copy_answers(choices, settings, preset, preset)
		if _values_of(preset) == _values_of(settings):
			return difficulty
	return ""


## Takes a preset, but keeps the answers that the player changed from the last one.
func choose_difficulty(difficulty: String, choices: Array[Choice]) -> void:
	var before: PuzzleSettings = settings.duplicate()
	var last := get_difficulty(choices)
	settings.apply_preset(difficulty)
	if last:
		_copy_answers(choices, before, settings, PuzzleSettings.preset(settings.kind, last))
	_progress.set_value(_key, _values_of(settings))


## What the last answer changed goes back to the difficulty's own value first.
func choose_answer(choice: Choice, index: int, difficulty: String) -> void:
	var last := choice.index_in(settings)
	if difficulty and last >= 0:
		var preset := PuzzleSettings.preset(settings.kind, difficulty)
		for setting: String in choice.values[last]:
			settings.set_value(setting, preset.get_value(setting))
	choice.apply(index, settings)
	_progress.set_value(_key, _values_of(settings))


func choose_value(setting: String, value: Variant) -> void:
	settings.set_value(setting, value)
	_progress.set_value(_key, _values_of(settings))


func choose_seed(value: int) -> void:
	level_seed = value
	_progress.set_value(_key + "/seed", value)


func shuffle_seed() -> void:
	choose_seed(randi_range(1, GREATEST_RANDOM_SEED))


func advance_seed() -> void:
	choose_seed(wrapi(level_seed + 1, 0, GREATEST_SEED + 1))


## Copies each answer that differs from the one in [param usual].
func _copy_answers(
	choices: Array[Choice], from: PuzzleSettings, to: PuzzleSettings, usual: PuzzleSettings
) -> void:
	for choice in choices:
		var index := choice.index_in(from)
		if index >= 0 and index != choice.index_in(usual):
			choice.apply(index, to)


func _values_of(chosen: PuzzleSettings) -> Dictionary:
	var values := {}
	for description in chosen.describe():
		var setting: String = description["name"]
		values[setting] = chosen.get_value(setting)
	return values
