@tool
extends ScrollContainer
## A page of cards, which are rated one by one in the background.

signal level_chosen(level: PuzzleLevel, caption: String)

const Appraiser := preload("../appraiser.gd")
const Card := preload("card.gd")
const Look := preload("../look.gd")
const CARD := preload("card.tscn")
const PAGE_SIZE := 12
const LEAST_CARD_WIDTH := 160.0
## What a card needs under its picture.
const CAPTION_HEIGHT := 72.0

## The cards on show.
var cards: Array[Card] = []

var _unrated: Array[Card] = []

@onready var _grid: GridContainer = %Grid
@onready var _appraiser: Appraiser = %Appraiser


## Starts a page with one empty card for each caption.
func start_page(captions: PackedStringArray) -> void:
	_appraiser.cancel()
	_unrated.clear()
	while cards.size() > captions.size():
		var spare: Card = cards.pop_back()
		spare.free()
	while cards.size() < captions.size():
		var card: Card = Look.instantiate(CARD)
		card.pressed.connect(func() -> void: level_chosen.emit(card.level, card.caption.text))
		_grid.add_child(card)
		cards.append(card)
	for index in cards.size():
		cards[index].show_waiting(captions[index])
	_fit()


func show_level(index: int, level: PuzzleLevel) -> void:
	cards[index].show_level(level)
	_unrated.append(cards[index])
	if _unrated.size() == 1:
		_appraiser.appraise(level)


func _fit() -> void:
	if not is_node_ready() or cards.is_empty():
		return
	_grid.columns = clampi(floori(size.x / (LEAST_CARD_WIDTH * Look.get_scale())), 1, 6)
	var side := size.x / _grid.columns - get_v_scroll_bar().size.x / _grid.columns
	side -= _grid.get_theme_constant(&"h_separation")
	for card in cards:
		card.custom_minimum_size = Vector2(side, side + CAPTION_HEIGHT * Look.get_scale()).floor()


func _on_appraised(rating: PuzzleRating, cause: String) -> void:
	var card: Card = _unrated.pop_front()
	card.show_rating(rating, cause)
	if not _unrated.is_empty():
		_appraiser.appraise(_unrated[0].level)
