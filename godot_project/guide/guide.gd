extends Resource
## What How to play holds for one puzzle.

const Card := preload("card.gd")
const Controls := preload("controls.gd")

## The first card gives the rules, and is never shown unasked. Each other shows one mechanic.
@export var cards: Array[Card] = []
@export var controls: Controls


func get_rules() -> String:
	return cards[0].text


## The cards that a game in a slot calls for, seen or not.
func get_cards_for(level: PuzzleLevel, slot: PuzzleSlot) -> Array[Card]:
	var names := level.get_mechanics() + slot.tags
	var number := slot.index + 1 if slot.type == &"campaign" else 0
	var found: Array[Card] = []
	for card: Card in cards.slice(1):
		if card.id in names or (card.first_level > 0 and number >= card.first_level):
			found.append(card)
	return found
