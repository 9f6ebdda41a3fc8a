@tool
extends RefCounted
## The tutorial's steps, and tiles in words.

const Tile := preload("tile.gd")

## One idea for each of the first moves.
const IDEA_TEXTS: PackedStringArray = [
	"Bring the lantern's light to every pipe.",
	"Light flows wherever two pipes meet.",
	"A flower opens when the light reaches it.",
	"No pipe may stay dark or have a loose end.",
]
const ROLE_TEXTS: Dictionary[String, String] = {
	"pipe": "Pipe {at}.",
	"lantern": "Lantern {at}, {color}.",
	"flower": "Flower {at}, {color}.",
	"crystal": "Crystal {at}, with its inlet {inlet}.",
	"prism": "Prism {at}, with its inlet {inlet}.",
}


## The step for a hint to move, or the last words if it is null. `keys` is empty for a pointer.
static func lesson(hint: PuzzleHint, moves: int, turned: Vector2i, keys: Dictionary) -> String:
	var idea := PuzzleWords.translate(IDEA_TEXTS[mini(moves, IDEA_TEXTS.size() - 1)])
	var action := PuzzleWords.translate("Tap the marked tile to turn it.")
	if keys:
		action = PuzzleWords.translate("Press {accept} on the marked tile to turn it.")
	if not hint or hint.command["type"] == "lock":
		idea = PuzzleWords.of_hint(hint) if hint else PuzzleWords.translate("Well done!")
		action = PuzzleWords.translate("A long press locks or unlocks a tile.")
		if keys:
			action = PuzzleWords.translate("{mark} locks or unlocks a tile.")
	elif hint.command["at"] == turned:
		idea = PuzzleWords.translate("More turns of the same tile are free.")
		action = PuzzleWords.translate("Turn it again.")
	return idea + "\n" + action.format(keys)


static func describe(tile: Tile) -> String:
	var args := {
		"at": tile.cell,
		"color": tile.color,
		"inlet": Tile.SIDE_NAMES[tile.inlet],
		"arms": _sides_in(tile.arms),
		"walls": _sides_in(tile.walls),
		"light": tile.light,
	}
	var lines: PackedStringArray = [
		PuzzleWords.translate(ROLE_TEXTS[tile.role if tile.role in ROLE_TEXTS else "pipe"]),
		PuzzleWords.translate("It points: {arms}."),
		PuzzleWords.translate("Light: {light}.") if tile.light else PuzzleWords.translate("Dark."),
	]
	if tile.walls:
		lines.append(PuzzleWords.translate("Walls: {walls}."))
	if tile.is_locked:
		lines.append(PuzzleWords.translate("Locked."))
	return PuzzleWords.fill(" ".join(lines), args)


static func _sides_in(sides: int) -> Array:
	var names := []
	for side in 4:
		if sides & (1 << side):
			names.append(Tile.SIDE_NAMES[side])
	return names
