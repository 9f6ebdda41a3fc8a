extends RefCounted
## Small rulebooks for tests.

const PUSH = "[ > Player | Box ] -> [ > Player | > Box ]"
const DECLARATIONS = """OBJECTS
Background .
black
Player P
white red
.....
.010.
.000.
.....
.....

Box B
orange
Goal G
green
Wall #
gray
Lmb
transparent
LEGEND
SOUNDS
sfx0 36772507
undo 11
COLLISIONLAYERS
Background
Goal
Player, Box, Wall
Lmb
RULES
"""


## In `maps`, a `/` ends a line.
static func text(maps, rules = PUSH, prelude = ""):
	var parts = [prelude, DECLARATIONS, rules, maps.replace("/", "\n")]
	return "%s\n%s%s\nWINCONDITIONS\nsome Box on Goal\nLEVELS\n%s\n" % parts


static func book(maps, rules = PUSH, prelude = ""):
	return PuzzlePack.from_book("rulebook", text(maps, rules, prelude))


static func level(maps, rules = PUSH, prelude = ""):
	return PuzzleLevel.from_text("rulebook", text(maps, rules, prelude))
