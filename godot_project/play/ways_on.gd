extends Node
## What the win panel's buttons do: back to the list, again, Next, and a daily's result to copy.

## The player leaves for the screen of this name, or with none for the one that they came from.
signal left(list: StringName)
signal told(text: String)

const Launcher := preload("../app/launcher.gd")
const Puzzle := preload("../puzzles/puzzle.gd")
const Services := preload("../app/services.gd")
const Sharing := preload("../daily/sharing.gd")

const ICON_BACK := preload("res://addons/puzzlemill/parts/art/back.svg")
const LIST_ICONS: Dictionary[StringName, Texture2D] = {
	&"campaign": preload("../theme/icons/map.svg"),
	&"daily": preload("res://addons/puzzlemill/parts/art/calendar.svg"),
	&"shelf": preload("../theme/icons/shelf.svg"),
}

@export var panel: PuzzleWinPanel
@export var share: Button

var _services: Services
var _puzzle: Puzzle
var _slot: PuzzleSlot


func set_up(services: Services, puzzle: Puzzle) -> void:
	_services = services
	_puzzle = puzzle
	panel.star_landed.connect(services.sounds.play_star)


func show_for(slot: PuzzleSlot) -> void:
	_slot = slot
	var leave := panel.get_leave_button()
	leave.icon = LIST_ICONS.get(_get_list(), ICON_BACK)
	leave.tooltip_text = tr("Map") if _get_list() == &"campaign" else tr("Back")
	leave.accessibility_name = leave.tooltip_text
	share.visible = slot.type == &"daily"
	var is_endless := Launcher.is_in(Launcher.FREE, slot)
	panel.always_has_next = is_endless or (slot.type == &"custom" and _get_next() != null)
	panel.refresh()


## Beside the board the panel's row of buttons is full, so Share goes under them, with its words.
func lay_out(is_wide: bool) -> void:
	panel.upright = is_wide
	share.get_parent().remove_child(share)
	if is_wide:
		panel.add_child(share)
	else:
		panel.add_button(share)
	share.owner = owner
	share.text = share.tooltip_text if is_wide else ""
	share.theme_type_variation = &"" if is_wide else &"IconButton"
	share.icon_alignment = HORIZONTAL_ALIGNMENT_LEFT if is_wide else HORIZONTAL_ALIGNMENT_CENTER


## The name of the screen that lists the puzzle in play, or an empty one.
func _get_list() -> StringName:
	if Launcher.is_in(Launcher.TUTORIAL, _slot):
		return &"campaign"
	return &"" if _slot.type == &"custom" else _slot.type


func _get_next() -> PuzzleSlot:
	if Launcher.is_in(Launcher.TUTORIAL, _slot):
		return _services.progress.get_next_in_campaign(_slot.group)
	return _services.progress.get_next(_slot)


func _on_again_pressed() -> void:
	if _slot.type == &"custom":
		_services.launcher.start(_slot.name, _services.progress.history.level)
	else:
		_services.launcher.play(_slot)


func _on_next_pressed() -> void:
	if Launcher.is_in(Launcher.FREE, _slot):
		_services.launcher.play_free(_puzzle)
	else:
		_services.launcher.play(_get_next())


func _on_share_pressed() -> void:
	told.emit(Sharing.copy(Sharing.of_slot(_services.progress, _puzzle, _slot)))


func _on_leave_pressed() -> void:
	left.emit(_get_list())
