@tool
@icon("../icons/PuzzleShelf.svg")
class_name PuzzleShelf
extends PuzzleChooser
## A month's puzzles, in a row that scrolls for each series of the shelf.

const Row := preload("pieces/shelf_row.gd")

## The part's own nodes.
const SCENE := preload("shelf.tscn")
## The nodes of one row.
const ROW := preload("pieces/shelf_row.tscn")

## A button of your own for each puzzle. Its root has a method [code]show_slot(slot)[/code].
@export var card_scene: PackedScene:
	set(value):
		card_scene = value
		_keep_children(_rows, 0, Callable())
		update_configuration_warnings()
		_queue_refresh()

var _months_back := 0
var _rows: Control = _inner.get_node("%Rows")


## The button of the first puzzle, or null.
func get_main_control() -> Control:
	var row: Row = _rows.get_child(0) if _rows.get_child_count() > 0 else null
	return row.cards.get_child(0) if row else null


func _get_scene() -> PackedScene:
	return SCENE


func _get_warnings_about(found: PuzzleProgress) -> PackedStringArray:
	return super(found) + _get_card_warnings(card_scene)


func _show_progress() -> void:
	if not _get_group():
		return
	var date := _progress.add_months(_progress.get_today(), -_months_back)
	var earlier := _progress.get_shelf(_get_group(), _progress.add_months(date, -1))
	_pager.show_page(PuzzleWords.of_month(date), not earlier.is_empty(), _months_back > 0)
	var series: Dictionary[String, Array] = {}
	for slot in _progress.get_shelf(_get_group(), date):
		series[slot.name] = series.get(slot.name, []) + [slot]
	_keep_children(_rows, series.size(), ROW.instantiate)
	for row: Row in _rows.get_children():
		var slots: Array[PuzzleSlot] = []
		var listed: Array = series.values()[row.get_index()]
		slots.assign(listed)
		_show_row(row, slots)


func _show_sample() -> void:
	_pager.show_page(PuzzleWords.of_month("2027-02-01"), true, false)
	_keep_children(_rows, 2, ROW.instantiate)
	for row: Row in _rows.get_children():
		_keep_children(row.cards, 6, Tile.new)
		for tile: Tile in row.cards.get_children():
			tile.show_number(tile.get_index() + 1, 0, true)
		row.set_stretched(false)
		row.show_row("Series", "", 0)


func _turn(by: int) -> void:
	_months_back = maxi(_months_back - by, 0)
	refresh()


func _show_row(row: Row, slots: Array[PuzzleSlot]) -> void:
	_keep_children(row.cards, slots.size(), _make_card.bind(card_scene))
	for card: Control in row.cards.get_children():
		_show_on_card(card, slots[card.get_index()])
	var next := slots.find_custom(func(slot: PuzzleSlot) -> bool: return slot.stars == 0)
	row.set_stretched(card_scene != null)
	row.show_row(PuzzleWords.of_name(slots[0].name), PuzzleWords.of_solved(slots), next)
