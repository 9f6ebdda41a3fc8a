extends Resource
## What How to play holds for one puzzle.

const Card := preload("card.gd")
const Controls := preload("controls.gd")

## The first card gives the rules. If it has an id it opens the tutorial, for a board that does not
## teach them itself. Each other shows one mechanic.
@export var cards: Array[Card] = []
@export var controls: Controls


func get_rules() -> String:
	return cards[0].text


## The cards that a game in a slot calls for, seen or not. A tutorial teaches its own mechanics.
func get_cards_for(level: PuzzleLevel, slot: PuzzleSlot, is_tutorial := false) -> Array[Card]:
	var found: Array[Card] = []
	if is_tutorial:
		return cards.slice(0, 1) if cards[0].id else found
	var names := level.get_mechanics() + slot.tags
	var number := slot.index + 1 if slot.type == &"campaign" else 0
	for card: Card in cards.slice(1):
		if card.id in names or (card.first_level > 0 and number >= card.first_level):
			found.append(card)
	return found
