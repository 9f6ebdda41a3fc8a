extends VBoxContainer
## One difficulty of the shelf. Its cards are sized so that the last one in view is cut in half.

signal chosen(slot: PuzzleSlot)

const ShelfCard := preload("shelf_card.gd")
const Words := preload("../app/words.gd")

const CARD := preload("shelf_card.tscn")
const IDEAL_PITCH := 104.0

var _words := Words.new()

@onready var _title: Label = %Title
@onready var _count: Label = %Count
@onready var _scroll: ScrollContainer = %Scroll
@onready var _cards: HBoxContainer = %Cards


func show_slots(slots: Array[PuzzleSlot]) -> void:
	_title.text = _words.of_name(slots[0].name)
	_count.text = _words.of_solved(slots)
	while _cards.get_child_count() > slots.size():
		_cards.get_child(-1).free()
	while _cards.get_child_count() < slots.size():
		var card: ShelfCard = CARD.instantiate()
		card.pressed.connect(func() -> void: chosen.emit(card.slot))
		_cards.add_child(card)
	for card: ShelfCard in _cards.get_children():
		card.show_slot(slots[card.get_index()])
	_fit()


func get_first_card() -> Control:
	return _cards.get_child(0)


func _fit() -> void:
	if not is_node_ready():
		return
	var gap := _cards.get_theme_constant(&"separation")
	var room := _scroll.size.x - _cards.get_parent_control().get_theme_constant(&"margin_left")
	var whole := clampi(roundi(room / IDEAL_PITCH - 0.5), 1, maxi(_cards.get_child_count() - 1, 1))
	for card: Control in _cards.get_children():
		card.custom_minimum_size.x = roundf((room - whole * gap) / (whole + 0.5))
	_reveal_next.call_deferred(whole)


## Scrolls by whole cards, just far enough to show the first that is not won.
func _reveal_next(whole: int) -> void:
	var cards := _cards.get_children()
	var next := cards.find_custom(func(card: ShelfCard) -> bool: return card.slot.stars == 0)
	var pitch := get_first_card().custom_minimum_size.x + _cards.get_theme_constant(&"separation")
	_scroll.scroll_horizontal = roundi(maxi(next + 1 - whole, 0) * pitch)
