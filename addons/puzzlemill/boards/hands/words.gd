@tool
extends RefCounted
## What the board says about hands, translated.

const Table := preload("table.gd")

## Each hand's name, meaning and example, in the legend's order.
const HANDS: Dictionary[String, Array] = {
	"straight": ["Straight", "Five ranks in a run", "B3 A4 C5 B6 D7"],
	"flush": ["Flush", "All of one suit", "A2 A9 A4 A4 A7"],
	"full_house": ["Full house", "Three of a rank, two of another", "B8 C8 E8 B2 D2"],
	"five_of_a_kind": ["Five of a kind", "All of one rank", "D6 A6 D6 C6 B6"],
	"rainbow": ["Rainbow", "One of each suit", "A1 B8 C3 D3 E5"],
}
const LESSONS: Dictionary[String, String] = {
	"straight": "Five ranks in a run make a straight, in any order.",
	"flush": "Five cards of one suit make a flush.",
	"full_house": "Three of one rank and two of another make a full house.",
	"five_of_a_kind": "Five cards of one rank make five of a kind.",
	"rainbow": "One card of each suit makes a rainbow.",
}


static func hands(has_rainbows: bool) -> PackedStringArray:
	return HANDS.keys().filter(func(hand: String) -> bool: return has_rainbows or hand != "rainbow")


static func name_of(hand: String) -> String:
	return _entry(hand, 0) if hand in HANDS else hand.capitalize()


static func meaning_of(hand: String) -> String:
	return _entry(hand, 1)


## The tutorial's step for a hint to move.
static func lesson(hint: PuzzleHint, table: Table) -> String:
	var names := {}
	for end: String in ["from", "to"]:
		var cell: Vector2i = hint.command[end]
		var card := table.card_at(cell)
		names[end] = "%s %d" % [table.style.name_of(card.x), card.y]
	if hint.command["type"] == "unlink":
		return _tr("Tap the link between the {from} and the {to} to cut it.").format(names)
	var hand: String = hint.reason.args.get("hand", "")
	var idea: String = LESSONS.get(hand, "Link all the cards into hands of five.")
	var lines := PackedStringArray([_tr(idea), _tr("Drag from the {from} to the {to}.")])
	if table.hands_made == 1:
		lines.append(_tr("A tap on a link cuts it."))
	return "\n".join(lines).format(names)


static func _entry(hand: String, index: int) -> String:
	var english: String = HANDS[hand][index]
	return _tr(english)


static func _tr(english: String) -> String:
	return TranslationServer.translate(english)
