extends Resource
## A piece of music, written as notes. `renderer.gd` turns it into sound.

const Part := preload("part.gd")

## A3, at 220 Hz. A phone plays little that is lower.
const LOWEST_PITCH := 57

## The time of one step, which is the shortest note.
@export_range(0.05, 1.0, 0.005, "suffix:s") var step_time := 0.3
@export_range(1, 16) var steps_per_bar := 8
## The share of its time that every second step gives to the one before it.
@export_range(0.0, 0.5) var swing := 0.0
## Whether it goes round for ever, or rings out once.
@export var loops := true
@export_range(-40.0, 6.0, 0.1, "suffix:dB") var volume_db := 0.0
@export var parts: Array[Part] = []


## The steps of its longest part.
func get_step_count() -> int:
	var count := 0
	for part in parts:
		count = maxi(count, part.get_steps().size())
	return count


## What is wrong with the notes, or an empty string.
func get_error_message() -> String:
	for index in parts.size():
		var problem := _find_problem(parts[index])
		if problem:
			return "%s, part %d: %s" % [resource_path, index + 1, problem]
	return "" if parts else "%s has no parts" % resource_path


func _find_problem(part: Part) -> String:
	var bars := part.get_bars()
	if not part.instrument or bars.is_empty():
		return "it needs an instrument and notes"
	for bar in bars.size():
		if bars[bar].size() != steps_per_bar:
			return "bar %d has %d steps, not %d" % [bar + 1, bars[bar].size(), steps_per_bar]
		for note in "+".join(bars[bar]).split("+"):
			if note not in ["-", "."] and Part.pitch_of(note) < LOWEST_PITCH:
				return 'bar %d has "%s", which is not a note from A3 up' % [bar + 1, note]
	if get_step_count() % part.get_steps().size() != 0:
		return "its %d bars do not divide the score's" % bars.size()
	return ""
