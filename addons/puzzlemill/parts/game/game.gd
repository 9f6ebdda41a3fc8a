@tool
@icon("../../icons/PuzzleGame.svg")
class_name PuzzleGame
extends Control
## A whole game from a pack or a rulebook, with no code: level select, undo, hints, stars and saves.
##
## Set [member pack], and give this node the whole screen. A [member schedule] adds dailies and a
## monthly shelf. It plays by touch, mouse, keys and gamepad, and follows its theme.

## The last level that was missing has been won.
signal finished

const Link := preload("../../controls/link.gd")
const Look := preload("../pieces/look.gd")
const Menu := preload("menu.gd")
const Pad := preload("../pieces/pad.gd")
const Play := preload("play.gd")

## The game's own nodes.
const SCREENS := preload("screens.tscn")
## The usual color behind everything.
const PAGE_COLOR := Color("221d3f")
## The least room that the screens are made for.
const LEAST_SIZE := Vector2i(360, 640)
## The name of the slot in which the kind's tutorial is played.
const TUTORIAL_TEXT := "Tutorial"

## The levels: a .puzzlepack or a .rulebook file.
@export var pack: PuzzlePack:
	set(value):
		if pack:
			pack.changed.disconnect(_reopen)
		pack = value
		if pack:
			pack.changed.connect(_reopen)
		_reopen()
## The dailies and the monthly shelf, if the game has any.
@export var schedule: PuzzleSchedule:
	set(value):
		schedule = value
		_reopen()
## The game's name. While it is empty, the pack's title serves, or else the project's name.
@export var title := "":
	set(value):
		title = value
		_reopen()

@export_group("Look")
## The board's look and sound: a style of the pack's kind.
@export var style: PuzzleBoardStyle:
	set(value):
		style = value
		_reopen()
## The picture beside the title. While it is empty, the kind's icon serves.
@export var emblem: Texture2D:
	set(value):
		emblem = value
		_reopen()
## The color behind everything. While it is clear, a rulebook's own serves, or else a dark one.
@export var background_color := Color.TRANSPARENT:
	set(value):
		background_color = value
		_paint()
## The color of the main buttons.
@export_color_no_alpha var accent_color := Look.ACCENT:
	set(value):
		accent_color = value
		_paint()
## Leaves the words off the buttons around the board, for players who cannot read.
@export var wordless := false:
	set(value):
		wordless = value
		_reopen()
## As the main scene of a project that has no stretch mode, the game scales with its window.
@export var scales_window := true

@export_group("Saves")
## Stars and saves are kept under this name. While it is empty, the pack's file name serves.
@export var save_name := ""
## Where saves are kept, as in [member PuzzleProgress.folder].
@export var save_folder := "user://puzzlemill"

var _screens: Control = SCREENS.instantiate()
var _menu: Menu = _screens.get_node("%Menu")
var _play: Play = _screens.get_node("%Play")
var _notice: Label = _screens.get_node("%Notice")
var _poller: Timer = _screens.get_node("%Poller")
var _is_open := false
var _is_pointing := true
## The background that a rulebook asks for, or clear.
var _own_color := Color.TRANSPARENT


func _init() -> void:
	add_child(_screens, false, INTERNAL_MODE_FRONT)


# Not `_ready`, which a subclass would replace.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY when not _poller.timeout.has_connections():
			_wire()
		NOTIFICATION_RESIZED when is_node_ready():
			_lay_out()
		NOTIFICATION_THEME_CHANGED:
			_paint()
		NOTIFICATION_TRANSLATION_CHANGED when _is_open:
			_show_screen.call_deferred()
		NOTIFICATION_WM_GO_BACK_REQUEST when _is_open and _play.visible:
			show_menu.call_deferred()


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_is_pointing = event is InputEventMouse or event is InputEventScreenTouch


func _unhandled_input(event: InputEvent) -> void:
	Pad.press_focused(self, event)
	if _is_open and event.is_pressed() and not get_viewport().gui_get_focus_owner():
		_take_focus()


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "style" and get_board():
		# The inspector then offers only the styles that suit.
		var script: Script = get_board().get_style().get_script()
		property["hint_string"] = script.get_global_name()


func _get_configuration_warnings() -> PackedStringArray:
	if pack and not pack.is_ready():
		return []
	var warnings := PackedStringArray([_get_problem()] if _get_problem() else [])
	if schedule:
		warnings += PackedStringArray([_get_schedule_problem()] if _get_schedule_problem() else [])
		warnings += schedule.get_warnings()
	if style and get_board() and get_board().get_style() != style:
		warnings.append("This Style is for another kind than the pack's, so it is not used.")
	return warnings


## The board. It is null until [member pack] has been read, a moment after the game is ready.
func get_board() -> PuzzleBoard:
	return _play.board


## What keeps the stars and the saves. Its campaign and schedule are named [method get_group].
func get_progress() -> PuzzleProgress:
	return _screens.get_node("%Progress")


## The name that stars and saves are kept under.
func get_group() -> String:
	var file := pack.resource_path.get_file().get_basename() if pack else ""
	return save_name if save_name else (file if file and not pack.is_built_in() else "levels")


## Starts or resumes a level, counted from 0. Returns false if there is none such, or it is locked.
func play_level(index: int) -> bool:
	if not _is_open:
		return false
	var slots := get_progress().get_campaign(get_group())
	var slot: PuzzleSlot = slots[index] if index >= 0 and index < slots.size() else null
	if slot and slot.unlocked:
		get_progress().play(slot)
	return slot != null and slot.unlocked


## Leaves the game in play, whose save is kept, for the first screen.
func show_menu() -> void:
	get_progress().leave()


func _wire() -> void:
	_poller.timeout.connect(_open)
	if Engine.is_editor_hint():
		_fill_new_scene.call_deferred()
		Link.watch_warnings(self)
	else:
		var progress := get_progress()
		progress.slot_started.connect(_on_slot_started)
		progress.changed.connect(_on_progress_changed)
		progress.campaign_ended.connect(finished.emit.unbind(1))
		progress.failed.connect(_on_failed)
		progress.save_notice.connect(func(why: PuzzleReason) -> void: _tell(PuzzleWords.of(why)))
		_menu.help_pressed.connect(_play_tutorial)
		_menu.sound_pressed.connect(_switch_sound)
		_play.back_pressed.connect(show_menu)
		_scale_window()
	_lay_out.call_deferred()
	_reopen()


## A game that has just been added takes all the room that there is.
func _fill_new_scene() -> void:
	var is_unplaced := position == Vector2.ZERO and anchor_right == 0.0 and anchor_bottom == 0.0
	if not pack and is_unplaced and get_parent() is not Container:
		set_anchors_and_offsets_preset(PRESET_FULL_RECT)


func _scale_window() -> void:
	var window := get_window()
	var is_unscaled := window.content_scale_mode == Window.CONTENT_SCALE_MODE_DISABLED
	if scales_window and is_unscaled and get_tree().current_scene == self:
		window.content_scale_size = LEAST_SIZE
		window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
		window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS


func _lay_out() -> void:
	var is_wide := size.x >= 720.0 and size.x > size.y
	var margin: Control = _screens.get_node("%Margin")
	for side: String in ["left", "top", "right", "bottom"]:
		margin.add_theme_constant_override("margin_" + side, 18 if is_wide else 10)
	_menu.lay_out(size, is_wide)
	_play.lay_out(is_wide)


func _paint() -> void:
	if not is_inside_tree():
		return
	var colors: Array[Color] = [background_color, _own_color, PAGE_COLOR]
	var fill := colors[colors.find_custom(func(color: Color) -> bool: return color.a > 0.0)]
	var look := Look.new(Look.ink_on(fill), accent_color)
	look.made.set_color(&"font_color", &"Label", Look.ink_on(fill))
	look.made.set_type_variation(&"PuzzlePage", &"PanelContainer")
	look.made.set_stylebox(&"panel", &"PuzzlePage", Look.box(fill, 0, Vector2.ZERO))
	_screens.theme = look.beneath(self)
	if is_node_ready():
		var is_own := _screens.theme.has_stylebox(&"panel", &"PuzzlePage")
		_play.page_color = fill if is_own else Color.TRANSPARENT


func _get_problem() -> String:
	if not pack:
		return "Assign a .puzzlepack or a .rulebook file to Pack."
	if not pack.is_valid():
		return pack.get_error_message()
	if pack.get_level_count() == 0:
		return "The pack has no levels."
	if pack.get_kind() not in PuzzleBoard.get_kinds():
		return "The kind %s has no board." % pack.get_kind()
	return ""


func _get_schedule_problem() -> String:
	var message := schedule.get_error_message() if schedule else ""
	if schedule and not message and pack and pack.is_valid():
		for recipe: PuzzleRecipe in schedule.dailies + schedule.shelf:
			var kind := recipe.pack.get_kind() if recipe.pack else recipe.settings[0].kind
			if kind != pack.get_kind():
				message = "it makes %s puzzles, and the pack holds %s." % [kind, pack.get_kind()]
	return "The Schedule cannot be used: " + message if message else ""


func _get_title() -> String:
	var project: String = ProjectSettings.get_setting("application/config/name")
	return tr(title) if title else (pack.get_title() if pack.get_title() else project)


func _reopen() -> void:
	if is_node_ready() and is_inside_tree():
		_poller.start()


## No frame waits for a pack to be read, so this is tried until that is done.
func _open() -> void:
	if pack and not pack.is_ready():
		return
	_poller.stop()
	_is_open = false
	_menu.hide()
	_play.hide()
	_tell(_get_problem())
	if not _get_problem():
		_dress()
		if Engine.is_editor_hint():
			_show_preview()
		else:
			_resume()
	update_configuration_warnings()


func _dress() -> void:
	var kind := pack.get_kind()
	var history: CommandHistory = _screens.get_node("History")
	if not get_board() or _play.kind != kind:
		_play.set_up(kind, history)
		notify_property_list_changed()
	get_board().style = style
	_play.set_wordless(wordless)
	_menu.show_emblem(emblem if emblem else PuzzleBoard.get_icon(kind), false)
	_own_color = Color.TRANSPARENT
	if get_board() is PuzzleRulebookBoard:
		_take_rulebooks_look()
	_paint()


func _take_rulebooks_look() -> void:
	var level := pack.get_level(0)
	var sprites := PuzzleRulebookSprites.new(level.get_assets())
	var dress: PuzzleRulebookStyle = get_board().get_style()
	var has_color := dress.background_color.a > 0.0
	_own_color = dress.background_color if has_color else sprites.background_color
	if not emblem and not dress.looks:
		var picture := sprites.get_map_image(level.get_start_state())
		_menu.show_emblem(ImageTexture.create_from_image(picture), true)


func _show_preview() -> void:
	get_board().history.level = pack.get_level(0)
	_play.show_level(tr("Level %d") % 1, _get_title(), pack.get_level(0))
	_play.show()


func _resume() -> void:
	var progress := get_progress()
	var campaigns: Dictionary[String, PuzzlePack] = {get_group(): pack}
	var schedules: Dictionary[String, PuzzleSchedule] = {}
	_tell(_get_schedule_problem())
	if schedule and not _get_schedule_problem():
		schedules[get_group()] = schedule
	progress.folder = save_folder
	progress.campaigns = campaigns
	progress.schedules = schedules
	_play.follow(progress)
	_menu.show_game(progress, get_group(), _get_title(), _get_tutorial() != null)
	_is_open = true
	_apply_sound()
	var current := progress.get_current()
	if current and current.started and current.group == get_group():
		progress.play(current)
	else:
		show_menu()
		_show_screen()


## A rulebook's rules are its own, so the sample of its board would teach others.
func _get_tutorial() -> PuzzleLevel:
	return null if get_board() is PuzzleRulebookBoard else get_board().get_tutorial_level()


func _play_tutorial() -> void:
	get_progress().start("%s/%s" % [TUTORIAL_TEXT, get_group()], _get_tutorial())


func _switch_sound() -> void:
	get_progress().set_value("sound", not get_board().sound_enabled)
	_apply_sound()


func _apply_sound() -> void:
	get_board().sound_enabled = get_progress().get_value("sound", true) == true
	_menu.show_sound(get_board().sound_enabled)


func _tell(message: String) -> void:
	_notice.text = message
	_notice.visible = not message.is_empty()


func _show_screen() -> void:
	var slot := get_progress().get_current()
	_play.visible = slot != null and get_board().is_active()
	_menu.visible = not _play.visible
	if _play.visible:
		var about := tr(slot.title) if slot.title else _get_title()
		_play.show_level(PuzzleWords.of_slot(slot), about, get_board().history.level)
	else:
		_menu.refresh()
	if get_tree().current_scene == self:
		get_tree().quit_on_go_back = _menu.visible
	_take_focus()


func _take_focus() -> void:
	var control := get_board() if _play.visible else _menu.get_main_control()
	if control and control.is_visible_in_tree():
		control.grab_focus(_is_pointing)


func _on_slot_started(slot: PuzzleSlot) -> void:
	if _menu.visible:
		_tell("")
	get_board().tutorial = slot.type == &"custom"
	_menu.turn_to(maxi([&"campaign", &"daily", &"shelf"].find(slot.type), 0))
	_show_screen()


func _on_progress_changed() -> void:
	if _is_open and _play.visible and not get_progress().get_current():
		_tell("")
		_show_screen()


func _on_failed(message: String) -> void:
	if not _play.visible:
		show_menu()
		_show_screen()
	_tell(message)
