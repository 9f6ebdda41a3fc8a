extends Resource
## Something that a player may choose in free play, and the generator's settings that it stands for.

@export var title := ""
## A line under the title, if any.
@export var text := ""
## The words for each of the [member values]. Without any it is a switch: off, and then on.
@export var labels := PackedStringArray()
## The settings of each answer.
@export var values: Array[Dictionary] = []


## The answer that the settings give, or -1. A switch is on whenever it is not off.
func index_in(settings: PuzzleSettings) -> int:
	var is_set := func(setting: String, answer: Dictionary) -> bool:
		return settings.get_value(setting) == answer[setting]
	for index in values.size():
		if values[index].keys().all(is_set.bind(values[index])):
			return index
	return -1 if labels else 1


func apply(index: int, settings: PuzzleSettings) -> void:
	for setting: String in values[index]:
		settings.set_value(setting, values[index][setting])
