@tool
extends "../controls/text_editor.gd"
## A book's text, with highlighting, completion, and marks on the lines that something is said of.

const Highlighter := preload("highlighter.gd")
const Note := preload("note.gd")
## The roles of the words that are not completed.
const FREE_ROLES: Array[String] = ["comment", "text", "paint", "map", "value"]

## What completion offers.
var names := PackedStringArray()
var keywords := PackedStringArray()

var _highlighter := Highlighter.new()
var _note_gutter := 0
var _is_typing := false


func _ready() -> void:
	super()
	if is_part_of_edited_scene():
		return
	syntax_highlighter = _highlighter
	code_completion_enabled = true
	highlight_current_line = true
	gutters_draw_executing_lines = true
	delimiter_strings = []
	_note_gutter = get_gutter_count()
	add_gutter()
	set_gutter_type(_note_gutter, GUTTER_TYPE_ICON)
	set_gutter_width(_note_gutter, roundi(20.0 * Look.get_scale()))
	set_tooltip_request_func(_get_note_at_pointer)
	lines_edited_from.connect(_highlighter.notice_edit.unbind(2))
	text_changed.connect(_on_text_changed)


func _gui_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key and key.pressed:
		_is_typing = key.unicode != 0 and not key.is_command_or_control_pressed()


func _request_code_completion(force: bool) -> void:
	var before := get_line(get_caret_line()).left(get_caret_column())
	var word := RegEx.create_from_string(r"\w*$").search(before).get_string().to_lower()
	# Enter after a whole word must start a line, and not choose a longer word.
	var is_whole := false
	var offers: Array[Array] = []
	for offer in names + keywords:
		is_whole = is_whole or offer.to_lower() == word
		if offer.length() > 1 and offer.to_lower().begins_with(word):
			offers.append([KIND_VARIABLE if offer in names else KIND_PLAIN_TEXT, offer])
	if not force and (word.length() < 2 or is_whole or _is_in_free_words()):
		offers.clear()
	for offer in offers:
		var sort: CodeCompletionKind = offer[0]
		add_code_completion_option(sort, str(offer[1]), str(offer[1]), Look.get_ink())
	if offers:
		update_code_completion_options(true)
	else:
		cancel_code_completion()


## Colors the text afresh, as a book of this kind.
func color_as(kind: String) -> void:
	_highlighter.kind = kind
	_highlighter.read_again()
	queue_redraw()


## Changes only the lines that differ, so that the caret and the scroll stay.
func show_text(new_text: String) -> void:
	if text.is_empty():
		super(new_text)
	elif text != new_text:
		_is_typing = false
		_replace_lines(text.split("\n"), new_text.split("\n"))


func show_notes(notes: Array[Note]) -> void:
	for line in get_line_count():
		if get_line_gutter_metadata(line, _note_gutter) != null:
			set_line_gutter_metadata(line, _note_gutter, null)
			set_line_gutter_icon(line, _note_gutter, null)
			set_line_background_color(line, Color(0, 0, 0, 0))
	for note in notes:
		var line := clampi(note.line, 1, get_line_count()) - 1
		if get_line_gutter_metadata(line, _note_gutter) == null:
			set_line_gutter_metadata(line, _note_gutter, note.message)
			set_line_gutter_icon(line, _note_gutter, note.get_icon())
			set_line_background_color(line, note.get_tint())


## Puts an arrow at each of these lines, which count from 1.
func point_at(lines: PackedInt32Array) -> void:
	clear_executing_lines()
	for line in lines:
		if line <= get_line_count():
			set_line_as_executing(line - 1, true)


## Moves the caret to a place, counted from 1, and brings that into view.
func go_to(line: int, column := 1) -> void:
	remove_secondary_carets()
	deselect()
	var is_in_view := line > get_first_visible_line() and line <= get_last_full_visible_line()
	set_caret_line(line - 1, false)
	set_caret_column(column - 1, false)
	if not is_in_view:
		center_viewport_to_caret()


func _replace_lines(old: PackedStringArray, fresh: PackedStringArray) -> void:
	var shared := mini(old.size(), fresh.size()) - 1
	var first := 0
	while first < shared and old[first] == fresh[first]:
		first += 1
	var below := 0
	while first + below < shared and old[-1 - below] == fresh[-1 - below]:
		below += 1
	var last := old.size() - 1 - below
	begin_complex_operation()
	remove_text(first, 0, last, old[last].length())
	insert_text("\n".join(fresh.slice(first, fresh.size() - below)), first, 0)
	end_complex_operation()


func _is_in_free_words() -> bool:
	var role := ""
	for span in _highlighter.get_spans(get_caret_line()):
		if span.column <= get_caret_column():
			role = span.role
	return role in FREE_ROLES


func _get_note_at_pointer(_word: String) -> String:
	var line := get_line_column_at_pos(get_local_mouse_position()).y
	var message: Variant = get_line_gutter_metadata(line, _note_gutter)
	return Look.wrap_tooltip(str(message)) if message else ""


func _on_text_changed() -> void:
	if _is_typing:
		_is_typing = false
		request_code_completion()
