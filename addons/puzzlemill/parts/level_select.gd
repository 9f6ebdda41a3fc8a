@tool
@icon("../icons/PuzzleLevelSelect.svg")
class_name PuzzleLevelSelect
extends PuzzleChooser
## A campaign's levels with their stars, on as many pages as its size calls for.
##
## It opens on the page of the level to play next.

## The part's own nodes.
const SCENE := preload("level_select.tscn")
## The room between two levels.
const GAP := 8.0
## How far the buttons may grow beyond [member card_size], to fill a row.
const MOST_GROWTH := 1.6
## The stars of the levels that the editor shows.
const SAMPLE: Array[int] = [3, 3, 2, 3, 1, 0, 0, 0, 0, 0, 0, 0]

## The least size of a level's button.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var card_size := Vector2(68, 68):
	set(value):
		card_size = value.maxf(16.0)
		_queue_refresh()
## A button of your own for each level. Its root has a method [code]show_slot(slot)[/code].
@export var card_scene: PackedScene:
	set(value):
		card_scene = value
		_keep_children(_grid, 0, Callable())
		update_configuration_warnings()
		_queue_refresh()

var _grid: Control = _inner.get_node("%Grid")
## A level on the page that the player has turned to, or -1 to follow the next level.
var _turned_to := -1
var _first := 0
var _main: Control


func _init() -> void:
	super()
	_grid.resized.connect(_queue_refresh)
	chosen.connect(func(_slot: PuzzleSlot) -> void: _turned_to = -1)


## The button of the level to play next, or else the page's first, or null.
func get_main_control() -> Control:
	return _main if is_instance_valid(_main) else null


func _get_scene() -> PackedScene:
	return SCENE


func _get_groups(of: PuzzleProgress) -> Array:
	return of.campaigns.keys()


func _get_warnings_about(found: PuzzleProgress) -> PackedStringArray:
	var names := _get_groups(found)
	if group in names or (not group and names.size() == 1):
		return _get_card_warnings(card_scene)
	return ["Add a pack to the progress's Campaigns. If there are several, name one in Group."]


func _show_progress() -> void:
	var slots: Array[PuzzleSlot] = []
	var next: PuzzleSlot
	if _get_group() in _progress.campaigns:
		slots = _progress.get_campaign(_get_group())
		next = _progress.get_next_in_campaign(_get_group())
	var wanted := _turned_to if _turned_to >= 0 else (next.index if next else 0)
	var room := _get_room().x * _get_room().y
	_first = clampi(wanted, 0, maxi(slots.size() - 1, 0))
	_first -= _first % room
	var page := slots.slice(_first, _first + room)
	_place_cards(page.size(), card_scene)
	_main = _grid.get_child(0) if page else null
	for card: Control in _grid.get_children():
		var slot: PuzzleSlot = page[card.get_index()]
		var is_next := next != null and slot.index == next.index
		_main = card if is_next else _main
		card.set(&"is_ringed", is_next)
		_show_on_card(card, slot)
	var last := _first + page.size()
	var span := tr("Levels {first}–{last}").format({"first": _first + 1, "last": last})
	var words := span if slots.size() > room else PuzzleWords.of_solved(slots)
	_pager.show_page(words, _first > 0, last < slots.size())


func _show_sample() -> void:
	_place_cards(mini(SAMPLE.size(), _get_room().x * _get_room().y), null)
	for tile: Tile in _grid.get_children():
		var index := tile.get_index()
		tile.show_number(index + 1, SAMPLE[index], index <= SAMPLE.find(0))
	_pager.show_page("Levels", false, true)


func _turn(by: int) -> void:
	_turned_to = maxi(_first + by * _get_room().x * _get_room().y, 0)
	var had_focus := _grid.get_children().any(func(card: Control) -> bool: return card.has_focus())
	refresh()
	if had_focus and _main:
		_main.grab_focus()


## The columns and rows that fit.
func _get_room() -> Vector2i:
	return Vector2i((_grid.size + Vector2(GAP, GAP)) / (card_size + Vector2(GAP, GAP))).maxi(1)


func _place_cards(count: int, scene: PackedScene) -> void:
	_keep_children(_grid, count, _make_card.bind(scene))
	var room := _get_room()
	var columns := clampi(count, 1, room.x)
	if count < room.x * room.y:
		# A short page is a block, not one long line.
		var needed := ceili(float(count) / room.y)
		columns = clampi(
			ceili(sqrt(count * _grid.size.maxf(1.0).aspect())), maxi(needed, 1), columns
		)
	if _first > 0:
		columns = room.x
	var shape := Vector2(columns, room.y if _first > 0 else ceili(float(count) / columns)).maxf(1.0)
	var fit := ((_grid.size + Vector2(GAP, GAP)) / shape - Vector2(GAP, GAP)) / card_size
	var extent := (card_size * clampf(minf(fit.x, fit.y), 1.0, MOST_GROWTH)).floor()
	var pitch := extent + Vector2(GAP, GAP)
	var corner := ((_grid.size - pitch * shape + Vector2(GAP, GAP)) / 2.0).floor()
	for card: Control in _grid.get_children():
		var index := card.get_index()
		card.position = corner + pitch * Vector2(index % columns, floori(float(index) / columns))
		card.size = extent
