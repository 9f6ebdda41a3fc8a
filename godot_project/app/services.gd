extends RefCounted
## What the app lends to every screen.

const Launcher := preload("launcher.gd")
const Preferences := preload("preferences.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Sheet := preload("sheet.gd")
const Sounds := preload("sounds.gd")

var puzzles: Array[Puzzle] = []
var progress: PuzzleProgress
var preferences: Preferences
var launcher: Launcher
var sheet: Sheet
var sounds: Sounds
## Whether a mouse or a finger was used last, so that the focus need not show.
var is_pointing := Input.get_connected_joypads().is_empty()


## The puzzle of a kind, or null.
func puzzle_of(kind: String) -> Puzzle:
	for puzzle in puzzles:
		if puzzle.kind == kind:
			return puzzle
	return null
