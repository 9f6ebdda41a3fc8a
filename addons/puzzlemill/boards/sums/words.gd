@tool
extends RefCounted
## The tutorial's steps, and the robot's surroundings in words.

const World := preload("world.gd")

## The idea behind each reason of a hint.
const IDEA_TEXTS: Dictionary[StringName, String] = {
	&"make_number": "Push boxes into a line, and they turn into their result.",
	&"open_lock": "A lock opens for its own number.",
	&"walk_on": "Reach the star to win.",
}
const THING_TEXTS: Dictionary[String, String] = {
	"plain": "floor",
	"blocker": "blocker",
	"flag": "flag",
	"exit": "exit",
	"wall": "wall",
	"number": "number {value}",
	"sign": "sign {sign}",
	"lock": "lock {value}",
}


## The step for a hint to move, or the last words if it is null. `keys` is empty for a pointer.
static func lesson(hint: PuzzleHint, keys: Dictionary) -> String:
	if not hint:
		var moral := PuzzleWords.translate("Sums read from left to right, or from top to bottom.")
		return PuzzleWords.translate("Well done!") + "\n" + moral
	var lines := PackedStringArray()
	if hint.reason.code in IDEA_TEXTS:
		lines.append(PuzzleWords.translate(IDEA_TEXTS[hint.reason.code]))
	if hint.reason.code != &"walk_on":
		lines.append(PuzzleWords.of_hint(hint))
	if keys:
		lines.append(PuzzleWords.translate("Follow the arrow."))
	else:
		lines.append(PuzzleWords.translate("Swipe or tap to follow the arrow."))
	return " ".join(lines)


static func describe(world: World) -> String:
	var args := {"at": world.player}
	for way in PuzzleStepInput.DIRECTIONS:
		var cell := world.player + PuzzleStepInput.DIRECTIONS[way]
		var object: Dictionary = world.objects.get(cell, {"type": world.floors.get(cell, "wall")})
		var thing: String = THING_TEXTS.get(object["type"], object["type"])
		args[way] = PuzzleWords.fill(PuzzleWords.translate(thing), object)
	var sentence := PuzzleWords.translate(
		"Robot {at}. Up: {up}. Right: {right}. Down: {down}. Left: {left}."
	)
	return PuzzleWords.fill(sentence, args)
