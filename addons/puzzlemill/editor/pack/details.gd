@tool
extends VBoxContainer
## The selected level of a pack, with its title, tags, notes and id. Of several it shows the tags.

signal failed(message: String)

const Look := preload("../look.gd")
const PackDocument := preload("../documents/pack_document.gd")
const Picture := preload("../controls/picture.gd")

var document: PackDocument
## The tags that every selected level has.
var shared_tags := PackedStringArray()

var _indices := PackedInt32Array()
var _pictured := ""
## The field that has been typed in since the pack last changed, or null. A large pack takes too
## long to write for that to follow each key.
var _typed_in: Control

@onready var _picture: Picture = %Picture
@onready var _facts: Label = %Facts
@onready var _title: LineEdit = %LevelTitle
@onready var _tags: LineEdit = %Tags
@onready var _notes: TextEdit = %Notes
@onready var _id: LineEdit = %Id
@onready var _pause: Timer = %Pause


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	for field: LineEdit in [_title, _tags, _id]:
		field.text_changed.connect(_on_typed.bind(field).unbind(1))
		field.text_submitted.connect(settle.unbind(1))
		field.focus_exited.connect(settle)
	_notes.text_changed.connect(_on_typed.bind(_notes))
	_notes.focus_exited.connect(settle)
	_pause.timeout.connect(settle)


func show_levels(indices: PackedInt32Array) -> void:
	var is_same := indices == _indices
	if not is_same:
		settle()
	_indices = indices
	var pack := document.get_pack()
	var level := pack.get_level(indices[0]) if indices else null
	if not level or level.source != _pictured:
		_pictured = level.source if level else ""
		_picture.show_level(level)
	_facts.text = _describe(pack, level)
	shared_tags = level.tags if level else PackedStringArray()
	for index in indices.slice(1):
		var tags := pack.get_level(index).tags
		shared_tags = Array(shared_tags).filter(func(tag: String) -> bool: return tag in tags)
	_tags.editable = level != null
	if _typed_in != _tags and (not is_same or _read_tags() != shared_tags):
		_tags.text = ", ".join(shared_tags)
	var only := level if indices.size() == 1 else null
	_show_field(_title, only, &"title")
	_show_field(_notes, only, &"notes")
	_show_field(_id, only, &"id")


## Puts what has been typed into the pack.
func settle() -> void:
	var field := _typed_in
	_typed_in = null
	_pause.stop()
	_commit(field)


func start_new_tag() -> void:
	_tags.text += ", " if _tags.text else ""
	_tags.grab_focus()
	_tags.caret_column = _tags.text.length()


## Draws the picture again when it is next shown.
func forget() -> void:
	_pictured = ""


func _commit(field: Control) -> void:
	if not field or _indices.is_empty() or _indices[-1] >= document.get_pack().get_level_count():
		return
	var problem := ""
	if field == _tags:
		var typed := _read_tags()
		var is_gone := func(tag: String) -> bool: return tag not in typed
		document.retag(_indices, typed, Array(shared_tags).filter(is_gone))
	elif field == _notes:
		problem = document.label(_indices[0], "notes", _notes.text)
	elif field == _title:
		problem = document.label(_indices[0], "title", _title.text)
	elif _id.text.strip_edges():
		problem = document.label(_indices[0], "id", _id.text.strip_edges())
	failed.emit(problem)
	if field == _id:
		show_levels(_indices)


func _describe(pack: PuzzlePack, level: PuzzleLevel) -> String:
	if _indices.size() != 1:
		return "%s selected" % Look.count(_indices.size(), "level") if level else ""
	var goal := "Goal %d" % level.goal if level.goal else "No goal"
	var scores := [pack.get_difficulty(_indices[0]), pack.get_quality(_indices[0])]
	var rating := "difficulty %.2f, quality %.2f" % scores if scores[0] >= 0.0 else "not rated"
	return "%s, %s" % [goal, rating]


func _show_field(field: Control, level: PuzzleLevel, property: StringName) -> void:
	var words: String = level.get(property) if level else ""
	field.set(&"editable", level != null)
	if field != _typed_in and field.get(&"text") != words:
		field.set(&"text", words)
		if field == _notes:
			_notes.clear_undo_history()


func _read_tags() -> PackedStringArray:
	var tags := PackedStringArray()
	for tag in _tags.text.split(","):
		if tag.strip_edges() and tag.strip_edges() not in tags:
			tags.append(tag.strip_edges())
	return tags


func _on_typed(field: Control) -> void:
	var earlier := _typed_in
	_typed_in = field
	_pause.stop()
	if earlier != field:
		_commit(earlier)
	# Half of an id may be another level's.
	if field != _id:
		_pause.start()
