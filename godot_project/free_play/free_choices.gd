extends RefCounted
## The settings and the seed that the player has chosen for one kind's free play.

const FIRST_PRESET := "easy"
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
	settings = PuzzleSettings.preset(kind, FIRST_PRESET)
	level_seed = type_convert(progress.get_value(_key + "/seed", level_seed), TYPE_INT)
	var saved: Dictionary = type_convert(progress.get_value(_key, {}), TYPE_DICTIONARY)
	for setting: String in _values_of(settings):
		if setting in saved:
			settings.set_value(setting, saved[setting])


## The preset that the settings equal, or an empty string.
func get_preset() -> String:
	for preset in PuzzleSettings.get_presets(settings.kind):
		if _values_of(PuzzleSettings.preset(settings.kind, preset)) == _values_of(settings):
			return preset
	return ""


func choose_preset(preset: String) -> void:
	settings.apply_preset(preset)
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


func _values_of(chosen: PuzzleSettings) -> Dictionary:
	var values := {}
	for description in chosen.describe():
		var setting: String = description["name"]
		values[setting] = chosen.get_value(setting)
	return values
