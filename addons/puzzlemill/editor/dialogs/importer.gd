@tool
extends ConfirmationDialog
## Reads the puzzles in pasted text, or in a file that does not name its kind.

## A pack or a book was read. [param label] names where it came from.
signal pack_read(pack: PuzzlePack, label: String)

const BookDocument := preload("../documents/book_document.gd")
const KindPicker := preload("../controls/kind_picker.gd")
const Look := preload("../look.gd")
const PackDocument := preload("../documents/pack_document.gd")
const Status := preload("../controls/status.gd")
const TextEditor := preload("../controls/text_editor.gd")

var _path := ""
var _levels: Array[PuzzleLevel] = []
var _pack: PuzzlePack
var _on_read: Callable
## Whether the kind is the designer's choice, and so is not guessed.
var _is_kind_chosen := false

@onready var _kind: KindPicker = %Kind
@onready var _text: TextEditor = %Text
@onready var _status: Status = %Status
@onready var _generator: PuzzleGenerator = %Generator
@onready var _pause: Timer = %Pause


## Asks for text. The callable takes the levels.
func ask_for_text(text: String, likely_kind: String, on_read: Callable) -> void:
	title = "Paste Puzzles"
	_text.show_text(text)
	_begin("", likely_kind, on_read)
	popup_centered_clamped(Vector2(600, 440) * Look.get_scale(), 0.9)
	_text.grab_focus()
	_text.select_all()


## Shows what a file holds, and lets the designer correct its kind.
func ask_about_file(path: String, likely_kind: String, on_read: Callable) -> void:
	title = "Open " + path.get_file()
	_begin(path, likely_kind, on_read)
	popup_centered(Vector2(600, 160) * Look.get_scale())


func _begin(path: String, likely_kind: String, on_read: Callable) -> void:
	_path = path
	_on_read = on_read
	_is_kind_chosen = false
	_text.visible = path.is_empty()
	_kind.refresh()
	_kind.kind = likely_kind
	_read()


func _read() -> void:
	_pause.stop()
	_generator.cancel()
	_pack = BookDocument.find_in_file(_path) if _path else BookDocument.find_in_text(_text.text)
	var text := "" if _path else _text.text.strip_edges()
	if _pack:
		_kind.kind = _pack.book_kind
		_report("A whole " + _pack.book_kind, "")
	elif not _path and text.is_empty():
		_report("", "")
	elif PackDocument.is_pack_text(text):
		_pack = PuzzlePack.from_text(text)
		var found := "A pack of " + Look.count(_pack.get_level_count(), "level")
		_report(found if _pack.is_valid() else "", _pack.get_error_message())
	elif "\n" not in text and text.get_slice("-", 0).to_lower() in PuzzleSettings.get_kinds():
		_report("", "")
		_status.say("Generating from the share code…", Status.Tone.BUSY)
		_generator.request_from_code(text)
	else:
		_report_levels(_guess())


## The levels as the shown kind reads them, or else as the first kind that can.
func _guess() -> Array[PuzzleLevel]:
	var levels := _list(_kind.kind)
	if _are_valid(levels) or _is_kind_chosen:
		return levels
	for kind in PuzzleSettings.get_kinds():
		var others := _list(kind)
		if _are_valid(others):
			return others
	return levels


func _list(kind: String) -> Array[PuzzleLevel]:
	if _path:
		return PuzzleLevel.list_from_file(_path, kind)
	return PuzzleLevel.list_from_text(kind, _text.text)


func _are_valid(levels: Array[PuzzleLevel]) -> bool:
	return not levels.is_empty() and levels[0].is_valid()


func _report_levels(levels: Array[PuzzleLevel]) -> void:
	_levels = levels
	if _are_valid(levels):
		_kind.kind = levels[0].kind
		_report(Look.count(levels.size(), levels[0].kind + " puzzle"), "")
	else:
		var fault := levels[0].get_error_message() if levels else "there is no puzzle in it"
		var advice := "" if _is_kind_chosen else "\nIf it is another kind, choose that above."
		_report("", "Read as %s: %s%s" % [_kind.kind, fault, advice])


func _report(found: String, fault: String) -> void:
	get_ok_button().disabled = found.is_empty()
	_text.mark_fault(fault)
	if found:
		_status.say(found + ".", Status.Tone.GOOD)
	else:
		_status.complain(fault)


func _on_text_changed() -> void:
	get_ok_button().disabled = true
	_generator.cancel()
	_pause.start()


func _on_kind_picked(_picked: String) -> void:
	_is_kind_chosen = true
	_read()


func _on_generated(level: PuzzleLevel) -> void:
	if level:
		_report_levels([level])
	else:
		_report("", _generator.get_error_message())


func _on_confirmed() -> void:
	if _pack:
		pack_read.emit(_pack, _path.get_file() if _path else "Pasted")
	elif _on_read.is_valid():
		_on_read.call(_levels)
