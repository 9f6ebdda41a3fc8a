@tool
extends ScrollContainer
## A page of cards, which are rated one by one in the background.

signal level_chosen(level: PuzzleLevel, caption: String)

const Appraiser := preload("../appraiser.gd")
const Card := preload("card.gd")
const Look := preload("../look.gd")
const CARD := preload("card.tscn")
const PAGE_SIZE := 12
const LEAST_CARD_WIDTH := 130.0
## What a card needs under its picture.
const CAPTION_HEIGHT := 78.0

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


## Makes the cards as large as a whole page in sight allows, but no smaller than is useful.
func _fit() -> void:
	if not is_node_ready() or cards.is_empty():
		return
	var least := LEAST_CARD_WIDTH * Look.get_scale()
	var gap := _grid.get_theme_constant(&"h_separation")
	var width := size.x - get_v_scroll_bar().size.x
	var caption := CAPTION_HEIGHT * Look.get_scale()
	var side := 0.0
	for columns: int in [2, 3, 4, 6]:
		var rows := ceilf(float(cards.size()) / columns)
		var widest := width / columns - gap
		var fitting := minf(widest, maxf(size.y / rows - gap - caption, least))
		if fitting >= side - 0.5:
			side = fitting
			_grid.columns = columns
	for card in cards:
		var share := width / _grid.columns - gap
		card.custom_minimum_size = Vector2(share, side + caption).floor()


func _on_appraised(rating: PuzzleRating, cause: String) -> void:
	var card: Card = _unrated.pop_front()
	card.show_rating(rating, cause)
	if not _unrated.is_empty():
		_appraiser.appraise(_unrated[0].level)
