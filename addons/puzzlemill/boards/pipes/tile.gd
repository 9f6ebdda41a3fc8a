@tool
extends RefCounted
## One tile of the state, with types, and how far its tweens have come.

## A side is an index here, and `1 << side` in a set of sides.
const SIDE_NAMES: Array[String] = ["right", "up", "left", "down"]
const SIDES: Array[Vector2] = [Vector2.RIGHT, Vector2.UP, Vector2.LEFT, Vector2.DOWN]

## The entry of the state that this was read from.
var origin: Dictionary
var cell: Vector2i
## Where it is shown, which differs from its cell once a garden that wraps is shifted.
var place: Vector2i
var arms: int
var met: int
var walls: int
var role: String
var color: String
## A side, or -1.
var inlet: int
## A side, or -1.
var source: int
var distance: int
## A color's name, or empty.
var light: String
var is_open: bool
var is_locked: bool

## The angle that is left of a turn.
var angle := 0.0
## From 0 to 1 as the light crosses the tile.
var flow := 1.0
## From 0 to 1 as a flower opens.
var bloom := 1.0

var _arm_colors: Array = []


func _init(at: Vector2i, fields: Dictionary) -> void:
	origin = fields
	cell = at
	place = at
	arms = fields["arms"]
	met = fields["met"]
	walls = fields["walls"]
	role = fields["role"]
	color = _name(fields["color"])
	inlet = SIDE_NAMES.find(_name(fields["inlet"]))
	source = SIDE_NAMES.find(_name(fields["source"]))
	distance = fields["distance"]
	light = _name(fields["light"])
	is_open = fields["open"]
	is_locked = fields["locked"]
	if inlet >= 0:
		_arm_colors = fields["arm_colors"]


## The angle from the right to a side.
static func angle_of(side: int) -> float:
	return -side * PI / 2.0


func has_arm(side: int) -> bool:
	return arms & (1 << side) != 0


## The name of a device's color on an arm, and otherwise of the light.
func color_on(side: int) -> String:
	return _name(_arm_colors[side]) if _arm_colors else light


## How bright an arm is. The one that the light comes from is first.
func brightness_on(side: int) -> float:
	if not light:
		return 0.0
	return clampf(flow * 2.0 - (0.0 if side == source else 1.0), 0.0, 1.0)


func _name(value: Variant) -> String:
	return value if value else ""
