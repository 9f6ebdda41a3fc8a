@tool
extends "../page.gd"
## A book's text beside its running game, above its levels. All of them follow each edit.

signal variations_requested(level: PuzzleLevel, label: String)

enum Mode { PLAY, PAINT }

const BookDocument := preload("../documents/book_document.gd")
const BookEditor := preload("book_editor.gd")
const Checker := preload("checker.gd")
const DraftEditor := preload("../level/draft_editor.gd")
const Edition := preload("edition.gd")
const Findings := preload("../lab/findings.gd")
const LevelStrip := preload("level_strip.gd")
const Note := preload("note.gd")
const Player := preload("../level/player.gd")
const Tracer := preload("tracer.gd")
## The width of the game beside the text, in each mode.
const GAME_SHARES: Array[float] = [1.0, 2.4]
const STALE := "This is the last version with no errors."
const UNUSED := "no solution that was found uses this rule"

var mode := Mode.PLAY
## The level that is played or painted.
var level_index := 0

## The text that is being compiled, the last that was, and the last that had no errors.
var _coming: Edition
var _latest: Edition
var _valid: Edition
## The map of the game in play. The game goes on through edits of anything else.
var _played_map := ""
## The level that the findings are about.
var _examined: PuzzleLevel

@onready var _book := document as BookDocument
@onready var _text: BookEditor = %Text
@onready var _notes: ItemList = %Notes
@onready var _mode_buttons: Array[Button] = [%PlayMode, %PaintMode]
@onready var _add_level: Button = %AddLevel
@onready var _game: Control = %Game
@onready var _playing: Control = %Playing
@onready var _player: Player = %Player
@onready var _tracer: Tracer = %Tracer
@onready var _draft_editor: DraftEditor = %DraftEditor
@onready var _findings: Findings = %Findings
@onready var _levels: LevelStrip = %Levels
@onready var _news: Status = %News
@onready var _checker: Checker = %Checker
@onready var _pause: Timer = %Pause


func _process(_delta: float) -> void:
	if _coming and _coming.pack.is_ready() and not _draft_editor.is_in_stroke():
		_take(_coming)
	set_process(_coming != null)


func set_mode(new_mode: Mode) -> void:
	mode = new_mode
	if mode == Mode.PAINT:
		_tracer.clear()
		_go_to_map()
	_show_level()
	_focus_mode.call_deferred()


func choose_level(index: int) -> void:
	level_index = index
	_played_map = ""
	_go_to_map()
	set_mode(mode)


## Whether the text is still being compiled, or its levels solved.
func is_busy() -> bool:
	return not _latest or _latest.source != _book.to_text() or _checker.is_busy()


func recover() -> void:
	_coming = null
	_latest = null
	_valid = null
	_played_map = ""
	_checker.forget()
	_levels.forget()
	super()


func _refresh() -> void:
	var source := _book.to_text()
	var is_typed := _text.text == source
	if not is_typed:
		_text.show_text(source)
	if _latest and _latest.source == source:
		_coming = null
		_pause.stop()
		_text.color_as(document.kind)
		_note_save()
	elif is_typed and _latest:
		_pause.start()
	else:
		_compile()


func _compile() -> void:
	_pause.stop()
	_text.color_as(document.kind)
	_coming = Edition.new(document.kind, _book.to_text())
	set_process(true)


func _take(edition: Edition) -> void:
	var is_first := _latest == null
	_coming = null
	_latest = edition
	_text.names = edition.outline.get_names()
	_text.keywords = edition.outline.get_keywords()
	if edition.pack.is_valid() and edition.get_maps():
		_valid = edition
		_tracer.edition = edition
		_levels.show_edition(edition)
		level_index = mini(level_index, _levels.cards.size() - 1)
		_checker.check(edition)
		_note_save()
	_show_notes()
	_show_level()
	if is_first and edition.outline.get_rule_lines():
		_text.go_to(edition.outline.get_rule_lines()[0])


## Changes are measured from the rules as they were last saved.
func _note_save() -> void:
	if not document.is_unsaved() and _is_current():
		_checker.settle()


## Whether the levels on show are those of the text as it stands.
func _is_current() -> bool:
	return _valid != null and _valid.source == _book.to_text()


func _go_to_map() -> void:
	if _is_current():
		_text.go_to(_valid.outline.get_level_lines()[level_index].x)


func _show_level() -> void:
	_game.size_flags_stretch_ratio = GAME_SHARES[mode]
	for index in _mode_buttons.size():
		_mode_buttons[index].set_pressed_no_signal(index == mode)
	_playing.visible = mode == Mode.PLAY
	_draft_editor.visible = mode == Mode.PAINT
	_add_level.disabled = not _valid or _valid != _latest
	_levels.select(level_index)
	var level := _valid.get_level(level_index) if _valid else null
	if level != _examined:
		_examined = level
		_findings.examine(level, _valid.pack if _valid else null, level_index)
	if mode == Mode.PAINT:
		# An edition that the text has left behind would undo the last stroke.
		if not _coming:
			_draft_editor.show_draft(null if _add_level.disabled else PuzzleDraft.from_level(level))
	elif level != _player.frame.history.level or not _played_map:
		var map := _valid.get_maps()[level_index] if _valid else ""
		_player.play(level, map == _played_map)
		if map == _played_map:
			# Those before a level would otherwise come back with each edit.
			_player.skip_messages()
		_played_map = map
		_tracer.watch(_player.frame.board)


func _focus_mode() -> void:
	var target: Control = [_player.frame.board, _draft_editor.grid][mode]
	if target and target.is_visible_in_tree():
		target.grab_focus(true)


func _show_notes() -> void:
	var notes := _list_notes()
	_text.show_notes(notes)
	_notes.clear()
	_notes.visible = not notes.is_empty()
	for note in notes:
		var index := _notes.add_item("Line %d:  %s" % [note.line, note.message], note.get_icon())
		_notes.set_item_metadata(index, Vector2i(note.line, note.column))
		_notes.set_item_tooltip(index, Look.wrap_tooltip(note.message))
	if _valid:
		_levels.show_verdicts(_checker)
	if _valid != _latest:
		_news.say(STALE if _valid else "Mend the errors to play.", Status.Tone.ERROR)
	elif _levels.summarize():
		_news.say(_levels.summarize(), Status.Tone.WARNING)
	else:
		var counts := [_checker.count_solved(), Look.count(_levels.cards.size(), "level")]
		_news.say("%d of %s solved." % counts, Status.Tone.BUSY if is_busy() else Status.Tone.PLAIN)


## Errors come first.
func _list_notes() -> Array[Note]:
	var errors: Array[Note] = []
	var others: Array[Note] = []
	for problem in _latest.pack.get_problems():
		var line: int = problem.line
		var column: int = problem.column
		if problem.is_error:
			errors.append(Note.new(Note.Weight.ERROR, str(problem.message), line, column))
		else:
			others.append(Note.new(Note.Weight.WARNING, str(problem.message), line, column))
	if _valid == _latest:
		for line in _checker.get_unused_rules():
			others.append(Note.new(Note.Weight.REMARK, UNUSED, line))
	elif errors.is_empty():
		errors.append(Note.new(Note.Weight.ERROR, _latest.pack.get_error_message(), 1))
	return errors + others


func _on_variations_requested(level: PuzzleLevel) -> void:
	variations_requested.emit(level, "level %d" % (level_index + 1))


func _on_text_changed() -> void:
	_book.edit_text("Edit Rulebook", _text.text, true)


func _on_note_selected(index: int) -> void:
	var place: Vector2i = _notes.get_item_metadata(index)
	_text.go_to(place.x, place.y)
	_text.grab_focus()


func _on_draft_edited(action: String, draft: PuzzleDraft, merges: bool) -> void:
	var fault := _book.edit_level(action, level_index, draft, merges)
	if fault:
		_show_level()
		_draft_editor.complain(fault)


## The new level starts as a copy of the chosen one, and follows it.
func _on_add_level_pressed() -> void:
	if not _is_current():
		return
	var map := _valid.outline.get_level_lines()[level_index]
	_book.edit_text("Add Level", _book.with_map_copied(map))
	_text.go_to(map.y + 2)
	mode = Mode.PAINT
	level_index += 1
