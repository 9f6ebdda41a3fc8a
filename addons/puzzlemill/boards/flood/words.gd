@tool
extends RefCounted
## The tutorial's steps, and cells in words.


## The step for a hint to move, or the last words if it is null. `picked` is -1 in corner mode, and
## `keys` is empty for a pointer.
static func lesson(hint: PuzzleHint, is_first: bool, picked: int, keys: Dictionary) -> String:
	if not hint:
		var moral := PuzzleWords.translate("Join blobs to get there in fewer moves.")
		return PuzzleWords.translate("Well done!") + "\n" + moral
	var idea := PuzzleWords.of_hint(hint)
	if is_first:
		idea = PuzzleWords.translate("Make the whole board one color before the moves run out.")
	var action := PuzzleWords.translate("Pick the color under the arrow.")
	if picked == hint.command["color"] and keys:
		action = PuzzleWords.translate("Press {accept} on the outlined blob.")
	elif picked == hint.command["color"]:
		action = PuzzleWords.translate("Tap the outlined blob.")
	elif keys and picked >= 0:
		action = PuzzleWords.translate("Press {mark} to pick the color under the arrow.")
	return idea + "\n" + action.format(keys)


## A color is named by the digit on its button. A hole's slot is -1.
static func of_cell(cell: Vector2i, slot: int) -> String:
	var sentence := PuzzleWords.translate("Color {number} {at}.")
	if slot < 0:
		sentence = PuzzleWords.translate("Hole {at}.")
	return PuzzleWords.fill(sentence, {"number": slot + 1, "at": cell})
