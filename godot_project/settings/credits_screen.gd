extends "../app/screen.gd"
## The licenses of the game, the engine and the libraries in both.

const ChoiceButton := preload("../widgets/choice_button.gd")

const LICENSE := "res://addons/puzzlemill/LICENSE"
const NOTICES := "res://addons/puzzlemill/THIRD_PARTY_NOTICES.txt"
const SCROLL_STEP := 80.0

var _group := ButtonGroup.new()

@onready var _pages: Container = %Pages
@onready var _text: RichTextLabel = %Text


func _ready() -> void:
	if FileAccess.file_exists(LICENSE):
		_add_page("Puzzlemill", _read.bind(LICENSE))
	_add_page("Godot", Engine.get_license_text)
	_add_page(tr("Godot’s libraries"), _get_engine_notices)
	if FileAccess.file_exists(NOTICES):
		_add_page(tr("Our libraries"), _read.bind(NOTICES))
	_group.get_buttons()[0].button_pressed = true


func refresh() -> void:
	_set_heading(tr("Credits and licenses"))


func _get_main_control() -> Control:
	return _group.get_pressed_button()


func _add_page(title: String, read: Callable) -> void:
	var button := ChoiceButton.new(title)
	button.button_group = _group
	button.toggled.connect(_on_page_toggled.bind(read))
	_pages.add_child(button)


func _read(path: String) -> String:
	return FileAccess.get_file_as_string(path)


func _get_engine_notices() -> String:
	var paragraphs := PackedStringArray()
	for component in Engine.get_copyright_info():
		paragraphs.append(str(component["name"]))
		for part: Dictionary in component["parts"]:
			var holders: PackedStringArray = part["copyright"]
			paragraphs.append("© %s (%s)" % ["; ".join(holders), part["license"]])
	var licenses := Engine.get_license_info()
	for title: String in licenses:
		paragraphs.append("%s\n\n%s" % [title, licenses[title]])
	return "\n\n".join(paragraphs)


func _on_page_toggled(is_on: bool, read: Callable) -> void:
	if is_on:
		var page: String = read.call()
		# The files are wrapped for a terminal, which is wider than a phone.
		_text.text = RegEx.create_from_string(r"(?<=[^\n]{60})\n *(?=\w)").sub(page, " ", true)
		_text.scroll_to_line(0)


## Scrolls with the D-pad, and lets the focus leave at the top.
func _on_text_input(event: InputEvent) -> void:
	var bar := _text.get_v_scroll_bar()
	if event.is_action_pressed(&"ui_down", true):
		bar.value += SCROLL_STEP
	elif event.is_action_pressed(&"ui_up", true) and bar.value > 0.0:
		bar.value -= SCROLL_STEP
	elif event.is_action_pressed(&"ui_up"):
		focus(_get_main_control())
	else:
		return
	_text.accept_event()
