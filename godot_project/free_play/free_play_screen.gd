extends "../app/screen.gd"
## A difficulty and the puzzle's choices, share codes, and folded away the generator's own settings.

const Choice := preload("choice.gd")
const ChoiceButton := preload("../widgets/choice_button.gd")
const FreeChoices := preload("free_choices.gd")
const Launcher := preload("../app/launcher.gd")
const OptionRow := preload("../widgets/option_row.gd")
const Poster := preload("../widgets/poster.gd")

const OPTION_ROW := preload("../widgets/option_row.tscn")
const PRESET_HEIGHT := 48.0

var _choices: FreeChoices
var _words := Words.new()

@onready var _poster: Poster = %Poster
@onready var _presets: GridContainer = %Presets
@onready var _answers: Container = %Answers
@onready var _options: Container = %Options
@onready var _seed: OptionRow = %Seed
@onready var _code: LineEdit = %Code
@onready var _continue: Button = %Resume
@onready var _new: Button = %Start


func _ready() -> void:
	_poster.puzzle = puzzle
	for preset in FreeChoices.DIFFICULTIES:
		var button := ChoiceButton.new("", PRESET_HEIGHT)
		button.name = preset
		button.pressed.connect(_on_preset_pressed.bind(preset))
		_presets.add_child(button)
	for choice in puzzle.free_choices:
		var row: OptionRow = OPTION_ROW.instantiate()
		row.name = choice.title
		row.changed.connect(_on_answer_changed.bind(choice))
		_answers.add_child(row)
	_answers.visible = not puzzle.free_choices.is_empty()
	for description in FreeChoices.new(progress, puzzle.kind).settings.describe():
		var row: OptionRow = OPTION_ROW.instantiate()
		row.name = description["name"]
		row.visible = not row.name.match(puzzle.hidden_settings)
		row.changed.connect(_on_option_changed.bind(description["name"]))
		_options.add_child(row)


func refresh() -> void:
	_choices = FreeChoices.new(progress, puzzle.kind)
	_choices.choose_seed(_choices.level_seed)
	_set_heading(tr("Free play"), tr(puzzle.title))
	_continue.visible = progress.get_slot(Launcher.FREE + puzzle.kind).started
	var seed_option := {"type": "int", "min": 0, "max": FreeChoices.GREATEST_SEED, "step": 1}
	_seed.show_option(seed_option.merged({"title": tr("Seed")}), _choices.level_seed)
	for description in _choices.settings.describe():
		var setting: String = description["name"]
		var row: OptionRow = _options.get_node(setting)
		row.show_option(_translate(description), _choices.settings.get_value(setting))
	_show_choices()


func _get_main_control() -> Control:
	return _continue if _continue.visible else _new


func _lay_out(is_wide: bool) -> void:
	_poster.visible = is_wide


func _translate(description: Dictionary) -> Dictionary:
	var setting: String = description["name"]
	var help: String = description["help"]
	var labels := {}
	for choice: String in description.get("choices", []):
		labels[choice] = _words.of_name(choice)
	var words := {"title": _words.of_name(setting), "help": tr(help), "labels": labels}
	return description.merged(words, true)


func _show_choices() -> void:
	for index in puzzle.free_choices.size():
		var row: OptionRow = _answers.get_child(index)
		_show_answer(puzzle.free_choices[index], row)
	var preset := _choices.get_difficulty(puzzle.free_choices)
	for button: Button in _presets.get_children():
		button.text = _words.of_name(button.name)
		button.set_pressed_no_signal(button.name == preset)


func _show_answer(choice: Choice, row: OptionRow) -> void:
	var answer := choice.index_in(_choices.settings)
	var option := {"title": tr(choice.title), "help": tr(choice.text), "type": "bool"}
	if choice.labels.is_empty():
		row.show_option(option, answer == 1)
		return
	var labels := {}
	for index in choice.labels.size():
		labels[index] = tr(choice.labels[index])
	if answer < 0:
		labels[answer] = tr("Custom")
	row.show_option(option.merged({"type": "choice", "labels": labels}, true), answer)


func _shuffle() -> void:
	_choices.shuffle_seed()
	_seed.show_value(_choices.level_seed)


func _paste() -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
		_code.text = DisplayServer.clipboard_get().strip_edges()


func _open_code() -> void:
	if _code.text.strip_edges().is_empty():
		told.emit(tr("Type or paste a share code first."))
	else:
		services.launcher.play_code(_code.text.strip_edges())


func _begin() -> void:
	# An attempt that failed or was cancelled has moved the saved seed past the one on show.
	_choices.choose_seed(_choices.level_seed)
	services.launcher.play_free(puzzle)


func _resume() -> void:
	services.launcher.play(progress.get_slot(Launcher.FREE + puzzle.kind))


func _on_preset_pressed(preset: String) -> void:
	_choices.choose_difficulty(preset, puzzle.free_choices)
	refresh()


func _on_answer_changed(value: Variant, choice: Choice) -> void:
	var index: int = type_convert(value, TYPE_INT)
	_choices.choose_answer(choice, index, _choices.get_difficulty(puzzle.free_choices))
	refresh()


func _on_option_changed(value: Variant, setting: String) -> void:
	_choices.choose_value(setting, value)
	_show_choices()


func _on_seed_changed(value: int) -> void:
	_choices.choose_seed(value)
