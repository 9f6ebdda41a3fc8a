@tool
extends RefCounted
## One state of a book's text, and what the compiler makes of it on another thread.

var source: String
## Only [method PuzzlePack.is_ready] may be called until that is true.
var pack: PuzzlePack
var outline: PuzzleBookText

var _lines: PackedStringArray
var _levels: Dictionary[int, PuzzleLevel] = {}
var _maps := PackedStringArray()


func _init(kind: String, text: String) -> void:
	source = text
	pack = PuzzlePack.from_book(kind, text)
	outline = PuzzleBookText.create(kind, text)
	_lines = text.split("\n")


func get_level(index: int) -> PuzzleLevel:
	if index not in _levels:
		_levels[index] = pack.get_level(index)
	return _levels[index]


## The text of a line, counted from 1.
func get_line(line: int) -> String:
	return _lines[line - 1].strip_edges() if line >= 1 and line <= _lines.size() else ""


## The lines of each level as one text, by which the level is known from edit to edit.
func get_maps() -> PackedStringArray:
	if _maps.is_empty():
		for lines in outline.get_level_lines():
			_maps.append("\n".join(_lines.slice(lines.x - 1, lines.y)))
	return _maps
