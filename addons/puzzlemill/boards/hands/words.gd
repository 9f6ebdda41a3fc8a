@tool
extends RefCounted
## What the board says about hands, translated.

const Table := preload("table.gd")

## In the legend's order.
const EXAMPLES: Dictionary[String, String] = {
	"straight": "B3 A4 C5 B6 D7",
	"flush": "A2 A9 A4 A4 A7",
	"full_house": "B8 C8 E8 B2 D2",
	"five_of_a_kind": "D6 A6 D6 C6 B6",
	"rainbow": "A1 B8 C3 D3 E5",
}
const MEANING_TEXTS: Dictionary[String, String] = {
	"straight": "Five ranks in a run",
	"flush": "All of one suit",
	"full_house": "Three of a rank, two of another",
	"five_of_a_kind": "All of one rank",
	"rainbow": "One of each suit",
}
const LESSON_TEXTS: Dictionary[String, String] = {
	"straight": "Five ranks in a run make a straight, in any order.",
	"flush": "Five cards of one suit make a flush.",
	"full_house": "Three of one rank and two of another make a full house.",
	"five_of_a_kind": "Five cards of one rank make five of a kind.",
	"rainbow": "One card of each suit makes a rainbow.",
	"": "Link all the cards into hands of five.",
}


static func hands(has_rainbows: bool) -> PackedStringArray:
	var counts := func(hand: String) -> bool: return has_rainbows or hand != "rainbow"
	return EXAMPLES.keys().filter(counts)


static func meaning_of(hand: String) -> String:
	return PuzzleWords.translate(MEANING_TEXTS[hand])


## The step for a hint to move, or the last words if it is null. `keys` is empty for a pointer.
static func lesson(hint: PuzzleHint, table: Table, keys: Dictionary) -> String:
	var cutting := PuzzleWords.translate("A tap on a link cuts it.")
	if keys:
		cutting = PuzzleWords.translate("{mark} cuts a link.").format(keys)
	if not hint:
		return PuzzleWords.translate("Well done!") + "\n" + cutting
	var names := keys.duplicate()
	for end: String in ["from", "to"]:
		var cell: Vector2i = hint.command[end]
		names[end] = _name_of(cell, table)
	if hint.command["type"] == "unlink":
		var advice := PuzzleWords.translate("Cut the link between the {from} and the {to}.")
		return advice.format(names) + "\n" + cutting
	if hint.command["type"] == "unmark":
		var unmarking := PuzzleWords.translate("Tap the mark to take it away.")
		if keys:
			unmarking = PuzzleWords.translate("Press {accept}, then {mark}, then towards the mark.")
		return PuzzleWords.of_hint(hint) + "\n" + unmarking.format(keys)
	# The hand of any other reason is one that fails.
	var hand: String = hint.reason.args["hand"] if hint.reason.code == &"only_hand" else ""
	var action := PuzzleWords.translate("Drag from the {from} to the {to}.")
	if keys:
		action = PuzzleWords.translate("Press {accept} on the {from}, and move to the {to}.")
	var idea := PuzzleWords.translate(LESSON_TEXTS[hand if hand in LESSON_TEXTS else ""])
	return idea + "\n" + action.format(names)


static func describe(cell: Vector2i, table: Table) -> String:
	var args := {"at": cell, "partners": table.partners_of(cell).map(_name_of.bind(table))}
	var lines: PackedStringArray = [_name_of(cell, table) + " {at}."]
	if args["partners"]:
		lines.append(PuzzleWords.translate("Linked to: {partners}."))
	args["marked"] = []
	for direction in Table.DIRECTIONS:
		if table.is_marked(cell, cell + direction):
			args["marked"] += [_name_of(cell + direction, table)]
	if args["marked"]:
		lines.append(PuzzleWords.translate("Not together with: {marked}."))
	if table.piece_at(cell) and table.piece_at(cell).hand:
		lines.append(PuzzleWords.of_value(table.piece_at(cell).hand) + ".")
	return PuzzleWords.fill(" ".join(lines), args)


static func _name_of(cell: Vector2i, table: Table) -> String:
	var card := table.card_at(cell)
	var parts := {"suit": table.style.name_of(card.x), "rank": card.y}
	return PuzzleWords.translate("{suit} {rank}").format(parts)
