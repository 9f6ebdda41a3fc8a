extends RefCounted
## The results of dailies, as a text to copy and share.

const Puzzle := preload("../puzzles/puzzle.gd")
const Words := preload("../app/words.gd")


## One daily's result, or an empty string until it is won.
static func of_slot(progress: PuzzleProgress, puzzle: Puzzle, slot: PuzzleSlot) -> String:
	var title := "Puzzlemill · " + TranslationServer.translate(puzzle.title)
	if progress.get_dailies(slot.group, slot.date).size() > 1:
		title += " (%s)" % Words.new().of_name(slot.name)
	return progress.get_daily_result(slot, title)


## The results of these puzzles' dailies on a date, or an empty string if none is won.
static func of_day(progress: PuzzleProgress, puzzles: Array[Puzzle], date := "") -> String:
	var results := PackedStringArray()
	for puzzle in puzzles:
		for slot in progress.get_dailies(puzzle.group, date):
			if slot.stars > 0:
				results.append(of_slot(progress, puzzle, slot))
	return "\n\n".join(results)


## Puts results on the clipboard, and gives the words that say so.
static func copy(results: String) -> String:
	DisplayServer.clipboard_set(results)
	return Words.new().tr("Your result is copied. It gives no solution away.")
