extends RefCounted
## The sheet that sets, lists and removes the bookmarks of the game in play.

signal added

const Sheet := preload("../app/sheet.gd")

const ICON_ADD := preload("../theme/icons/plus.svg")
const ICON_BOOKMARK := preload("../theme/icons/bookmark.svg")

var _history: CommandHistory
var _sheet: Sheet


func _init(history: CommandHistory, sheet: Sheet) -> void:
	_history = history
	_sheet = sheet


func open() -> void:
	var help := tr("Save a position before you try an idea, and come back to it at any time.")
	_sheet.open(tr("Saved positions"), help)
	_sheet.add_action(tr("Save this position"), ICON_ADD, _add)
	for bookmark in _history.get_bookmarks():
		var moves := PuzzleWords.of_moves(bookmark.get_slice("/", 1).to_int())
		var label := "%s · %s" % [tr("Position %d") % _number_of(bookmark), moves]
		var go := _history.go_to_bookmark.bind(bookmark)
		_sheet.add_action(label, ICON_BOOKMARK, go, _remove.bind(bookmark))


## A bookmark is named "NUMBER/MOVES", so that its label can follow the language.
func _add() -> void:
	var number := 1
	for bookmark in _history.get_bookmarks():
		number = maxi(number, _number_of(bookmark) + 1)
	_history.set_bookmark("%03d/%d" % [number, _history.get_move_count()])
	added.emit()


func _remove(bookmark: String) -> void:
	_history.remove_bookmark(bookmark)
	open()


func _number_of(bookmark: String) -> int:
	return bookmark.get_slice("/", 0).to_int()
