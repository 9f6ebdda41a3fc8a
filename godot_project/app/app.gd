extends Control
## The game's root. It owns the progress, opens the screens and resumes where the player was.
##
## `-- --saves=FOLDER` on the command line keeps the saves in another folder.

const Achievements := preload("../records/achievements.gd")
const Celebration := preload("../records/celebration.gd")
const Haptics := preload("haptics.gd")
const Launcher := preload("launcher.gd")
const Music := preload("../music/music.gd")
const Note := preload("../play/note.gd")
const PlayScreen := preload("../play/play_screen.gd")
const Preferences := preload("preferences.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Screens := preload("screens.gd")
const Services := preload("services.gd")
const Sheet := preload("sheet.gd")
const Sounds := preload("sounds.gd")

## Android can report one press of Back twice.
const BACK_ECHO_MSEC := 250
## With larger text, headings gain no more pixels than text of this size does.
const BODY_FONT_SIZE := 15
const TOAST_SECONDS := 3.0
const ICON_QUIT := preload("../theme/icons/power.svg")

## The puzzles on offer.
@export var puzzles: Array[Puzzle] = []
## What a player can earn.
@export var achievements: Achievements
## The color behind screens that belong to no puzzle.
@export var home_tint := Color("262143")

var _services := Services.new()
var _back_msec := -BACK_ECHO_MSEC
var _back_frame := -1

## The game in play.
@onready var history: CommandHistory = %History
## Campaigns, dailies and saves.
@onready var progress: PuzzleProgress = %Progress
@onready var _launcher: Launcher = %Launcher
@onready var _screens: Screens = %Screens
@onready var _sheet: Sheet = %Sheet
@onready var _toast: Note = %Toast
@onready var _celebration: Celebration = %Celebration
@onready var _sounds: Sounds = %Sounds
@onready var _music: Music = %Music
@onready var _haptics: Haptics = %Haptics
@onready var _backdrop: ColorRect = %Backdrop
@onready var _decor: Control = %Decor
@onready var _plain_theme := theme


func _ready() -> void:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--saves="):
			progress.folder = argument.trim_prefix("--saves=")
	for puzzle in puzzles:
		progress.campaigns[puzzle.group] = load(puzzle.campaign_path)
		progress.chapters[puzzle.group] = puzzle.chapters
		progress.schedules[puzzle.group] = puzzle.schedule
	progress.achievements = achievements.get_all(puzzles)
	_services.puzzles = puzzles
	_services.progress = progress
	_services.preferences = Preferences.new(progress)
	_services.launcher = _launcher
	_services.sheet = _sheet
	_services.sounds = _sounds
	_services.preferences.changed.connect(_apply_preferences)
	_apply_preferences()
	_launcher.set_up(progress, _sheet)
	_haptics.set_up(_services, get_board)
	_music.set_up(history, get_board)
	_celebration.set_up(_services)
	_celebration.told.connect(_tell)
	_screens.services = _services
	_screens.changed.connect(_on_screens_changed)
	_screens.back_requested.connect(go_back)
	_screens.told.connect(_tell)
	progress.day_changed.connect(_screens.show_new_day)
	_resume()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_GO_BACK_REQUEST:
		var is_echo := Time.get_ticks_msec() - _back_msec < BACK_ECHO_MSEC
		if not is_echo and Engine.get_process_frames() != _back_frame:
			go_back()
		_back_msec = Time.get_ticks_msec()
		_back_frame = Engine.get_process_frames()


func _input(event: InputEvent) -> void:
	_services.notice(event)
	_sheet.hides_focus = _services.is_pointing


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		accept_event()
		go_back()
	elif event.is_pressed() and not get_viewport().gui_get_focus_owner() and not _sheet.visible:
		_screens.get_top().take_focus()


## Opens a screen by its name in screens.gd, for the puzzle of that group.
func open(screen_name: StringName, group := "") -> void:
	_screens.open(screen_name, _services.puzzle_of(group))


## Plays a level of a puzzle's campaign, counted from 0. It ends in `progress.slot_started`.
func play_campaign(group: String, index: int) -> void:
	_launcher.play(progress.get_campaign(group)[index])


## Closes whatever is in front. On the home screen it offers to quit.
func go_back() -> void:
	if _sheet.visible:
		_sheet.dismiss()
	elif get_screen_name() != &"home":
		_screens.close()
	elif OS.has_feature("android"):
		_quit()
	else:
		_sheet.open(tr("Quit Puzzlemill?"), tr("Everything is saved."))
		_sheet.add_action(tr("Quit"), ICON_QUIT, _quit)


## The name of the screen in front, such as &"home" or &"play".
func get_screen_name() -> StringName:
	return _screens.get_route()[-1]


## The board in front, or null.
func get_board() -> PuzzleBoard:
	var screen := _screens.get_top() as PlayScreen
	return screen.board if screen else null


func _resume() -> void:
	var route: Variant = progress.get_value("route", null)
	var current := progress.get_current()
	var group := str(progress.get_value("kind", ""))
	var screen_names: Array = route if route is Array else []
	_screens.restore(screen_names, _services.puzzle_of(group))
	if current and current.started:
		_launcher.play(current)
	elif current:
		progress.leave()


func _quit() -> void:
	progress.flush()
	get_tree().quit()


func _tell(text: String, symbol: Texture2D = Note.ICON_INFO) -> void:
	_toast.flash(text, TOAST_SECONDS, symbol)


func _apply_preferences() -> void:
	_services.preferences.apply_to_engine(get_window())
	_music.level = _services.preferences.get_gain(&"music")
	var growth := _services.preferences.get_text_scale() - 1.0
	var scaled: Theme = _plain_theme.duplicate()
	scaled.default_font_size = _grow(scaled.default_font_size, growth)
	for type in scaled.get_font_size_type_list():
		for item in scaled.get_font_size_list(type):
			scaled.set_font_size(item, type, _grow(scaled.get_font_size(item, type), growth))
	if scaled.default_font_size != theme.default_font_size:
		theme = scaled


func _grow(font_size: int, growth: float) -> int:
	return font_size + roundi(mini(font_size, BODY_FONT_SIZE) * growth)


func _on_screens_changed() -> void:
	var puzzle := _screens.get_top().puzzle
	_backdrop.color = puzzle.tint if puzzle else home_tint
	_music.play_for(_screens.get_puzzle())
	_decor.visible = get_screen_name() != &"play"
	_launcher.cancel()
	_toast.hide()
	progress.set_value("route", Array(_screens.get_route()))
	progress.set_value("kind", _screens.get_puzzle().group if _screens.get_puzzle() else "")
	_celebration.hurry()


func _on_slot_started(slot: PuzzleSlot) -> void:
	# The last chapter's end comes before any card for the new level.
	_celebration.hurry()
	_screens.show_game(_services.puzzle_of(slot.group), slot.type == &"daily")


func _on_save_notice(reason: PuzzleReason) -> void:
	_sounds.play_notice()
	_sheet.announce.call_deferred(tr("About your saved games"), PuzzleWords.of(reason))


func _on_sheet_visibility_changed() -> void:
	if is_node_ready():
		_screens.set_blocked(_sheet.visible)
