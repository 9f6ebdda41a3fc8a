@tool
extends "../page.gd"
## "More like this": a sheet that fills with variations of one level as they are found.

signal level_chosen(level: PuzzleLevel, caption: String)
signal pack_requested(levels: Array[PuzzleLevel])
signal pack_made(pack: PuzzlePack)

const BookDocument := preload("../documents/book_document.gd")
const CampaignMaker := preload("campaign_maker.gd")
const Pause := preload("../controls/pause.gd")
const Sheet := preload("../sheet/sheet.gd")
const VariationForm := preload("variation_form.gd")
## A whole sheet gets so many times the work of one variation.
const EFFORT := 5.0

## The example as JSON, which outlasts a reload of the library. Set these before entering the tree.
var example_source := ""
var kind := ""
var label := ""
## The book that the example is from, to which variations can be added, or null.
var book: BookDocument

var _levels: Array[PuzzleLevel] = []
var _seed := 1

@onready var _form: VariationForm = %Form
@onready var _again: Button = %Again
@onready var _stop: Button = %Stop
@onready var _make_pack: Button = %MakePack
@onready var _status: Status = %Status
@onready var _sheet: Sheet = %Sheet
@onready var _campaign: CampaignMaker = %Campaign
@onready var _lab: PuzzleLab = %Lab
@onready var _pause: Pause = %Pause


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	_sheet.level_chosen.connect(level_chosen.emit)
	_campaign.pack_made.connect(pack_made.emit)
	_campaign.offer(["This level", "Its whole rulebook"] if book else ["This level"], 1)
	_form.show_example(_get_example())


func get_label() -> String:
	return Look.shorten("Like " + label, Document.LONGEST_LABEL)


func is_busy() -> bool:
	return _is_stale or _pause.is_waiting or _lab.is_busy()


func recover() -> void:
	_campaign.recover()
	_form.show_example(_get_example())
	super()


func _refresh() -> void:
	var variation := _form.to_variation()
	variation.effort = EFFORT
	_levels = []
	var captions := PackedStringArray()
	captions.resize(Sheet.PAGE_SIZE)
	_sheet.start_page(captions)
	_lab.request_variations(_get_example(), variation, Sheet.PAGE_SIZE, _seed)
	_show_progress()


func _get_example() -> PuzzleLevel:
	return PuzzleLevel.from_text(kind, example_source)


func _show_progress() -> void:
	_stop.visible = _lab.is_busy()
	_again.visible = not _lab.is_busy()
	_make_pack.disabled = _levels.is_empty()
	var found := Look.count(_levels.size(), "variation")
	if _lab.is_busy():
		_status.say("Searching… %s so far." % found, Status.Tone.BUSY)
	elif _lab.get_error_message():
		_status.complain(_lab.get_error_message())
	else:
		_status.say("%s. Click one to play or edit it." % found)
	for index in range(_levels.size(), _sheet.cards.size()):
		_sheet.cards[index].visible = _lab.is_busy()


func _show_card(index: int) -> void:
	var card := _sheet.cards[index]
	card.caption.text = Look.count(_levels[index].goal, "move")
	card.accessibility_name = "Variation %d, %s" % [index + 1, card.caption.text]
	_sheet.show_level(index, _levels[index])
	if book:
		card.offer_keeping("Add it to " + book.get_label(), _add_to_book)


func _add_to_book(level: PuzzleLevel) -> bool:
	var fault := book.add_level(level)
	if fault:
		_status.complain(fault)
	else:
		_status.say("Added at the end of %s." % book.get_label(), Status.Tone.GOOD)
	return fault.is_empty()


func _on_variation_found(level: PuzzleLevel) -> void:
	_levels.append(level)
	_show_card(_levels.size() - 1)
	_show_progress()


## The cards stay where they are, since the designer may be reaching for one.
func _on_variations_ready(levels: Array[PuzzleLevel]) -> void:
	var shown := _levels.map(func(level: PuzzleLevel) -> String: return level.source)
	for level in levels:
		if level.source not in shown:
			_on_variation_found(level)
	_show_progress()


func _on_choice_changed() -> void:
	_lab.cancel()
	_pause.begin()


func _on_again_pressed() -> void:
	_seed += 1
	invalidate()


func _on_stop_pressed() -> void:
	_lab.cancel()
	_show_progress()


func _on_make_pack_pressed() -> void:
	pack_requested.emit(_levels.duplicate())


func _on_campaign_started(lab: PuzzleLab, count: int) -> void:
	var examples: Array[PuzzleLevel] = [_get_example()]
	if 1 in _campaign.get_ticked():
		var pack := book.to_resource() as PuzzlePack
		for index in pack.get_level_count():
			examples.append(pack.get_level(index))
	lab.request_campaign_like(examples, count, _seed)
