@tool
extends "../page.gd"
## The puzzles of a file or a paste that holds several.

signal level_chosen(level: PuzzleLevel, caption: String)
signal pack_requested(levels: Array[PuzzleLevel])
signal pack_made(pack: PuzzlePack)

const CampaignMaker := preload("../lab/campaign_maker.gd")
const Sheet := preload("sheet.gd")

var label := ""
var levels: Array[PuzzleLevel] = []

var _first := 0
var _next_card := 0

@onready var _sheet: Sheet = %Sheet
@onready var _campaign: CampaignMaker = %Campaign
@onready var _range: Label = %Range
@onready var _previous: Button = %Previous
@onready var _next: Button = %Next


func _ready() -> void:
	if not is_part_of_edited_scene():
		_sheet.level_chosen.connect(level_chosen.emit)
		_campaign.pack_made.connect(pack_made.emit)
		_campaign.offer(["These puzzles"], 1)
		_campaign.count.value = mini(int(_campaign.count.value), ceili(levels.size() / 2.0))


# One board a frame.
func _process(_delta: float) -> void:
	if _next_card < _sheet.cards.size():
		_sheet.show_level(_next_card, levels[_first + _next_card])
		_next_card += 1
	else:
		set_process(false)


func get_label() -> String:
	return Look.shorten(label, Document.LONGEST_LABEL)


func _refresh() -> void:
	var end := mini(_first + Sheet.PAGE_SIZE, levels.size())
	var captions := PackedStringArray()
	for index in range(_first, end):
		captions.append(levels[index].title if levels[index].title else "Puzzle %d" % (index + 1))
	_sheet.start_page(captions)
	_range.text = "%d to %d of %d" % [_first + 1, end, levels.size()]
	_previous.disabled = _first == 0
	_next.disabled = end == levels.size()
	_next_card = 0
	set_process(true)


func _on_page_turned(pages: int) -> void:
	_first += pages * Sheet.PAGE_SIZE
	_refresh()


func _on_pack_pressed() -> void:
	pack_requested.emit(levels)


func _on_campaign_started(lab: PuzzleLab, count: int) -> void:
	lab.request_curation(levels, count)
