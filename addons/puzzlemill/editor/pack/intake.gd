@tool
extends Node
## Rates levels in the background, and then puts them into a pack in one edit.

signal progressed(done: int, total: int)
## [param last_index] is where the last level went, or -1.
signal finished(added: int, last_index: int, refusals: PackedStringArray)

const Appraiser := preload("../appraiser.gd")
const PackDocument := preload("../documents/pack_document.gd")

var document: PackDocument

var _levels: Array[PuzzleLevel] = []
## For each level, the source of the one that it replaces, or an empty string.
var _replaced := PackedStringArray()
var _ratings: Array[PuzzleRating] = []
var _causes := PackedStringArray()
var _appraiser := Appraiser.new()


func _init() -> void:
	add_child(_appraiser)
	_appraiser.appraised.connect(_on_appraised)


func add(levels: Array[PuzzleLevel], replaced := "") -> void:
	for level in levels:
		_levels.append(level)
		_replaced.append(replaced)
	if not _appraiser.is_busy():
		_advance()


func cancel() -> void:
	_appraiser.cancel()
	_levels.clear()
	_replaced.clear()
	_ratings.clear()
	_causes.clear()


## Rates everything again, since ratings do not survive a reload of the library.
func recover() -> void:
	_ratings.clear()
	_causes.clear()
	_advance()


func _advance() -> void:
	if _ratings.size() < _levels.size():
		progressed.emit(_ratings.size(), _levels.size())
		_appraiser.appraise(_levels[_ratings.size()])
	elif not _levels.is_empty():
		_finish()


func _finish() -> void:
	var places := Array(_replaced).map(document.find)
	var pack := document.get_pack()
	var refusals := PackedStringArray()
	var last_index := -1
	for index in _levels.size():
		var level := _levels[index]
		var place: int = places[index]
		var cause := _causes[index]
		if not cause and _put(pack, place, level, _ratings[index]):
			last_index = place if place >= 0 else pack.get_level_count() - 1
		else:
			var label := level.title if level.title else "Puzzle %d" % (index + 1)
			refusals.append("%s: %s" % [label, cause if cause else pack.get_error_message()])
	var added := _levels.size() - refusals.size()
	cancel()
	document.commit("Add to Pack")
	finished.emit(added, last_index, refusals)


func _put(pack: PuzzlePack, place: int, level: PuzzleLevel, rating: PuzzleRating) -> bool:
	return pack.replace_level(place, level, rating) if place >= 0 else pack.add_level(level, rating)


func _on_appraised(rating: PuzzleRating, cause: String) -> void:
	_ratings.append(rating)
	_causes.append(cause)
	_advance()
