@tool
extends ScrollContainer
## A book's levels as a row of pictures, each with its verdict and how the last change moved that.

signal level_chosen(index: int)

const Checker := preload("checker.gd")
const Edition := preload("edition.gd")
const LevelCard := preload("level_card.gd")

var cards: Array[LevelCard] = []

var _edition: Edition
var _sprites: PuzzleRulebookSprites
var _row := HBoxContainer.new()


func _init() -> void:
	vertical_scroll_mode = SCROLL_MODE_DISABLED
	follow_focus = true
	add_child(_row)


## Draws one picture a frame, and only of a level that is in view.
func _process(_delta: float) -> void:
	if not _edition or not is_visible_in_tree():
		return
	for index in cards.size():
		var card := cards[index]
		if card.is_picture_stale and get_global_rect().intersects(card.get_global_rect()):
			_draw_picture(card, _edition.get_level(index))
			return


func show_edition(edition: Edition) -> void:
	_edition = edition
	_sprites = null
	var count := mini(edition.pack.get_level_count(), edition.get_maps().size())
	while cards.size() > count:
		cards[-1].free()
		cards.pop_back()
	while cards.size() < count:
		var card := LevelCard.new(cards.size() + 1)
		card.pressed.connect(level_chosen.emit.bind(cards.size()))
		cards.append(card)
		_row.add_child(card)
	for card in cards:
		card.is_picture_stale = true


## Stops drawing pictures until the next edition.
func forget() -> void:
	_edition = null


func show_verdicts(checker: Checker) -> void:
	for index in cards.size():
		cards[index].show_verdict(checker.get_solution(index), checker.get_earlier_solution(index))


func select(chosen: int) -> void:
	for index in cards.size():
		cards[index].set_pressed_no_signal(index == chosen)


## How many levels the last change broke, shortened and so on, in words.
func summarize() -> String:
	var numbers: Dictionary[String, Array] = {}
	for index in cards.size():
		if cards[index].change:
			numbers[cards[index].change] = numbers.get(cards[index].change, []) + [str(index + 1)]
	var parts := PackedStringArray()
	for change in numbers:
		var levels := "levels" if numbers[change].size() > 1 else "level"
		parts.append("%s %s %s" % [change, levels, ", ".join(PackedStringArray(numbers[change]))])
	return "The new rules %s." % "; ".join(parts) if parts else ""


func _draw_picture(card: LevelCard, level: PuzzleLevel) -> void:
	card.is_picture_stale = false
	if not _sprites and level.get_assets().has("objects"):
		_sprites = PuzzleRulebookSprites.new(level.get_assets())
	if _sprites:
		card.show_picture(_sprites.get_map_image(level.get_start_state()))
