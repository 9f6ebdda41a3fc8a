@tool
extends BoxContainer
## A [PuzzleGame]'s first screen: its title, the next level, and pages of levels and dailies.

signal help_pressed
signal sound_pressed

const Pad := preload("../pieces/pad.gd")

const ICON_SILENCE := preload("../art/silence.svg")
const ICON_SOUND := preload("../art/sound.svg")
const SIDE_WIDTH := 290.0
const PAGE_WIDTH := 620.0

var _progress: PuzzleProgress
var _group := ""
var _page := 0

@onready var _emblem: TextureRect = %Emblem
@onready var _title: Label = %Title
@onready var _total: Label = %Total
@onready var _play: Button = %Play
@onready var _help: Button = %Help
@onready var _sound: Button = %Sound
@onready var _tabs: BoxContainer = %Tabs
@onready var _pages: Control = %Pages
@onready var _levels: PuzzleLevelSelect = %Levels
@onready var _calendar: PuzzleCalendar = %Calendar
@onready var _choosers: Array[PuzzleChooser] = [_levels, _calendar, %Shelf]


func _ready() -> void:
	_play.pressed.connect(_play_next)
	_help.pressed.connect(help_pressed.emit)
	_sound.pressed.connect(sound_pressed.emit)
	for tab: Button in _tabs.get_children():
		tab.pressed.connect(turn_to.bind(tab.get_index()))


func show_game(progress: PuzzleProgress, group: String, title: String, has_help: bool) -> void:
	_progress = progress
	_group = group
	_title.text = title
	_help.visible = has_help
	for chooser in _choosers:
		chooser.progress = progress
		chooser.group = group
	turn_to(0)


func show_emblem(picture: Texture2D, is_pixel_art: bool) -> void:
	_emblem.texture = picture
	_emblem.visible = picture != null
	_emblem.texture_filter = TEXTURE_FILTER_NEAREST if is_pixel_art else TEXTURE_FILTER_PARENT_NODE


func show_sound(is_on: bool) -> void:
	_sound.icon = ICON_SOUND if is_on else ICON_SILENCE
	Pad.name_button(_sound, tr("Turn the sound off") if is_on else tr("Turn the sound on"))


func refresh() -> void:
	var next := _progress.get_next_in_campaign(_group)
	var most := _progress.campaigns[_group].get_level_count() * PuzzleStars.MOST
	_total.text = "%d / %d" % [_progress.get_campaign_stars(_group), most]
	_play.text = PuzzleWords.of_slot(next) if next else tr("All solved!")
	_play.disabled = next == null
	Pad.name_button(_help, tr("How to play"))
	var schedule: PuzzleSchedule = _progress.schedules.get(_group)
	var titles: Array[String] = [tr("Levels"), tr("Daily"), tr("Shelf")]
	var are_offered: Array[bool] = [
		true,
		schedule and not schedule.dailies.is_empty(),
		schedule and not schedule.shelf.is_empty()
	]
	for tab: Button in _tabs.get_children():
		tab.text = titles[tab.get_index()]
		tab.visible = are_offered[tab.get_index()]
	_tabs.visible = are_offered.count(true) > 1


## Shows the levels, the dailies or the shelf, counted from 0.
func turn_to(page: int) -> void:
	_page = page
	for tab: Button in _tabs.get_children():
		var shown: Control = _pages.get_child(tab.get_index())
		shown.visible = tab.get_index() == page
		tab.set_pressed_no_signal(shown.visible)


func get_main_control() -> Control:
	if _page == 0 and not _play.disabled:
		return _play
	_choosers[_page].refresh()
	return _choosers[_page].get_main_control()


func lay_out(room: Vector2, is_wide: bool) -> void:
	var side: Control = %Side
	var banner: BoxContainer = %Banner
	var tally: BoxContainer = %Tally
	vertical = not is_wide
	alignment = ALIGNMENT_CENTER
	add_theme_constant_override(&"separation", 36 if is_wide else 12)
	var is_tall := is_wide and room.y >= 520.0
	side.custom_minimum_size.x = SIDE_WIDTH if is_wide else 0.0
	banner.vertical = is_tall
	_emblem.custom_minimum_size = Vector2.ONE * (144.0 if is_tall else 64.0)
	_title.horizontal_alignment = (
		HORIZONTAL_ALIGNMENT_CENTER if is_tall else HORIZONTAL_ALIGNMENT_LEFT
	)
	tally.alignment = ALIGNMENT_CENTER if is_tall else ALIGNMENT_BEGIN
	_pages.size_flags_horizontal = SIZE_FILL
	_pages.custom_minimum_size.x = minf(room.x - SIDE_WIDTH - 90.0, PAGE_WIDTH) if is_wide else 0.0
	_calendar.day_height = 58.0 if is_tall else 38.0


func _play_next() -> void:
	_progress.play(_progress.get_next_in_campaign(_group))
