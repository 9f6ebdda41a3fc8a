@tool
extends "layer.gd"
## The light that spills around pipes, flowers and lanterns. Its material adds it to the ground.

## The tiles from one crest to the next, in the wave of light after a win.
const WAVE_LENGTH := 14.0


func _draw_tiles(tiles: Array[Tile]) -> void:
	for tile in tiles:
		if tile.light:
			_draw_tile(tile)


func _draw_tile(tile: Tile) -> void:
	var crest := 0.5 + 0.5 * sin(TAU * (garden.triumph * 3.0 - tile.distance / WAVE_LENGTH))
	var swell := sin(garden.triumph * PI) * crest * 1.3
	var strength := _style.glow_strength * (1.0 + swell)
	_enter(tile.place, tile.angle)
	for side in 4:
		if tile.has_arm(side):
			var color := Color(
				_style.color_of(tile.color_on(side)), strength * tile.brightness_on(side)
			)
			_stamp(_style.glow, 1.3, color, Tile.SIDES[side] * 0.25)
	if tile.role == "lantern":
		_stamp(_style.glow, 2.6, Color(_style.color_of(tile.light), strength * 1.3))
	elif tile.is_open:
		_stamp(_style.glow, 1.8, Color(_style.color_of(tile.light), strength * 1.5 * tile.bloom))
