@tool
extends "../page.gd"
## Chooses a kind, settings and seeds, and shows the puzzles that they give.

signal level_chosen(level: PuzzleLevel, caption: String)
signal pack_made(pack: PuzzlePack)
## What [method get_recipe] gives has changed.
signal recipe_changed

const CampaignMaker := preload("../lab/campaign_maker.gd")
const Form := preload("../controls/form.gd")
const KindPicker := preload("../controls/kind_picker.gd")
const Miner := preload("miner.gd")
const PresetPicker := preload("../controls/preset_picker.gd")
const Sheet := preload("sheet.gd")
## A campaign starts from so many of the presets, which are easy, medium and hard.
const CAMPAIGN_PRESETS := 3

var settings: PuzzleSettings

## The card whose level is being made.
var _next_card := 0

@onready var _kind: KindPicker = %Kind
@onready var _about: Label = %About
@onready var _preset: PresetPicker = %Preset
@onready var _form: Form = %Form
@onready var _seed: SpinBox = %Seed
@onready var _status: Status = %Status
@onready var _sheet: Sheet = %Sheet
@onready var _campaign: CampaignMaker = %Campaign
@onready var _miner: Miner = %Miner
@onready var _generator: PuzzleGenerator = %Generator
@onready var _pause: Timer = %Pause


func _ready() -> void:
	if not is_part_of_edited_scene():
		_sheet.level_chosen.connect(level_chosen.emit)
		_miner.pack_mined.connect(pack_made.emit)
		_campaign.pack_made.connect(pack_made.emit)
		choose_kind(_kind.kind)


func get_label() -> String:
	return "Generate"


func choose_kind(kind: String) -> void:
	var chosen := PuzzleSettings.new()
	chosen.kind = kind
	var presets := PuzzleSettings.get_presets(kind)
	if not presets.is_empty():
		chosen.apply_preset(presets[0])
	show_settings(chosen)


## Takes a copy of some settings.
func show_settings(chosen: PuzzleSettings) -> void:
	settings = chosen.duplicate()
	_kind.kind = settings.kind
	var sources := Array(PuzzleSettings.get_presets(settings.kind)).map(
		func(preset: String) -> String: return preset.capitalize()
	)
	_campaign.offer(sources + ["These Settings"] if sources else [], CAMPAIGN_PRESETS)
	_on_settings_changed()


## The kind, the settings and the seed, as plain data.
func get_recipe() -> Dictionary:
	return {"kind": settings.kind, "values": PresetPicker.get_values(settings), "seed": _seed.value}


func set_recipe(recipe: Dictionary) -> void:
	if recipe.get("kind", "") not in PuzzleSettings.get_kinds():
		return
	var chosen := PuzzleSettings.new()
	chosen.kind = recipe.kind
	var values: Dictionary = recipe["values"]
	for setting in chosen.describe():
		chosen.set_value(str(setting.name), values.get(setting.name, setting.default))
	_seed.value = recipe.seed
	show_settings(chosen)


func recover() -> void:
	_kind.refresh()
	_miner.recover()
	_campaign.recover()
	if settings.kind == _kind.kind:
		_on_settings_changed()
	else:
		choose_kind(_kind.kind)


func _refresh() -> void:
	var captions := PackedStringArray()
	var can_generate := not PuzzleSettings.get_presets(settings.kind).is_empty()
	for index in Sheet.PAGE_SIZE if can_generate else 0:
		captions.append("Seed %d" % (int(_seed.value) + index))
	_sheet.start_page(captions)
	_next_card = 0
	if can_generate:
		_status.say("")
		_generator.settings = settings
		_generator.request_level(int(_seed.value))
	else:
		_status.say("This kind has no generator. Use New to make a puzzle by hand.")


func _on_settings_changed() -> void:
	_about.text = PuzzleSettings.get_about(settings.kind)
	_preset.show_settings(settings)
	var fields := settings.describe()
	for field in fields:
		field.value = settings.get_value(str(field.name))
	_form.show_fields(fields)
	_on_recipe_changed()


func _on_recipe_changed() -> void:
	_generator.cancel()
	_pause.start()
	_miner.prepare(settings, int(_seed.value))
	recipe_changed.emit()


func _on_preset_picked(preset: String) -> void:
	settings.apply_preset(preset)
	_on_settings_changed()


func _on_value_changed(setting: String, value: Variant) -> void:
	settings.set_value(setting, value)
	_on_settings_changed()


func _on_page_turned(pages: int) -> void:
	_seed.value += pages * Sheet.PAGE_SIZE


func _on_random_pressed() -> void:
	_seed.value = randi_range(1, 999_999)


func _on_campaign_started(lab: PuzzleLab, count: int) -> void:
	var presets := PuzzleSettings.get_presets(settings.kind)
	var recipes: Array[PuzzleSettings] = []
	for index in _campaign.get_ticked():
		var recipe: PuzzleSettings = settings.duplicate()
		if index < presets.size():
			recipe.apply_preset(presets[index])
		recipes.append(recipe)
	lab.request_campaign(recipes, count, int(_seed.value))


func _on_generated(level: PuzzleLevel) -> void:
	if level:
		_sheet.show_level(_next_card, level)
	else:
		var message := _generator.get_error_message()
		var is_repeat := _status.text == Look.to_sentence(message)
		_status.complain(message)
		# Settings that cannot be met fail alike for every seed.
		for index in range(_next_card, Sheet.PAGE_SIZE if is_repeat else _next_card + 1):
			_sheet.cards[index].show_failure(message)
		if is_repeat:
			return
	_next_card += 1
	if _next_card < _sheet.cards.size():
		_generator.request_level(int(_seed.value) + _next_card)
