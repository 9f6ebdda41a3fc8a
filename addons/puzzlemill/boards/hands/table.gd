@tool
extends Node
## What is on show: the state in a form that is quick to draw, and the tweens over it.

signal changed

const Piece := preload("piece.gd")

const SUITS := "ABCDE"
const DIRECTIONS: Array[Vector2i] = [Vector2i.LEFT, Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN]

var style: PuzzleHandsStyle
var grid_size := Vector2i.ZERO
var has_rainbows := true
var hands_made := 0
var total_hands := 0
var pieces: Array[Piece] = []
## The pairs of cells that are marked "not together".
var marks: Array = []
## From 0 to 1 over the celebration, and 1 while the puzzle is solved.
var triumph := 0.0

var _cards: Array = []
var _links: Dictionary[Vector2i, bool] = {}
var _piece_of: Dictionary[Vector2i, Piece] = {}
## The progress of each running effect, by its name and cell.
var _effects: Dictionary[Array, float] = {}
var _tweens: Dictionary[Array, Tween] = {}


func read(state: Dictionary) -> void:
	var width: int = state.get("width", 0)
	var height: int = state.get("height", 0)
	grid_size = Vector2i(width, height)
	has_rainbows = state.get("rainbows", true)
	hands_made = state.get("hands_made", 0)
	total_hands = state.get("total_hands", 0)
	_cards = state.get("cards", [])
	marks = state.get("marks", [])
	_links.clear()
	for link: Array in state.get("links", []):
		# The sum of two neighbors names their edge, in either order.
		_links[link[0] + link[1]] = true
	var groups: Array = state.get("groups", [])
	_read_groups(groups)
	changed.emit()


## The card as (suit, rank), with suits from 0.
func card_at(cell: Vector2i) -> Vector2i:
	var suit: String = _cards[cell.y][cell.x]["suit"]
	var rank: int = _cards[cell.y][cell.x]["rank"]
	return Vector2i(SUITS.findn(suit), rank)


## Null for a card on its own.
func piece_at(cell: Vector2i) -> Piece:
	return _piece_of.get(cell)


## The neighbors that a card is linked to.
func partners_of(cell: Vector2i) -> Array[Vector2i]:
	var partners: Array[Vector2i] = []
	for direction in DIRECTIONS:
		if cell * 2 + direction in _links:
			partners.append(cell + direction)
	return partners


func is_marked(cell: Vector2i, other: Vector2i) -> bool:
	return [cell, other] in marks or [other, cell] in marks


## Runs an effect on a cell, which [method progress_of] follows.
func play(effect: StringName, cell: Vector2i, seconds: float) -> void:
	var key := [effect, cell]
	_end_effect(key)
	if seconds > 0.0:
		_effects[key] = 0.0
		_tweens[key] = create_tween()
		_tweens[key].tween_method(_advance.bind(key), 0.0, 1.0, seconds)
		_tweens[key].tween_callback(_end_effect.bind(key))


## From 0 to 1, and 1 for an effect that is not running.
func progress_of(effect: StringName, cell: Vector2i) -> float:
	return _effects.get([effect, cell], 1.0) if _effects else 1.0


## Shows or takes back the solved look, after [param seconds] of celebration.
func set_solved(is_solved: bool, seconds := 0.0) -> void:
	var key := [&"triumph"]
	_end_effect(key)
	_set_triumph(1.0 if is_solved and seconds <= 0.0 else 0.0)
	if seconds > 0.0:
		_tweens[key] = create_tween()
		_tweens[key].tween_method(_set_triumph, 0.0, 1.0, seconds)


func end_effects() -> void:
	for key: Array in _tweens.keys():
		_end_effect(key)


func _read_groups(groups: Array) -> void:
	var before := _piece_of
	_piece_of = {}
	pieces = []
	for group: Dictionary in groups:
		var piece: Piece = before.get(group["cells"][0])
		if not piece or piece.group != group:
			piece = Piece.new(group, roundi(float(grid_size.x * grid_size.y) / total_hands))
		pieces.append(piece)
		for cell in piece.cells:
			_piece_of[cell] = piece


func _advance(progress: float, key: Array) -> void:
	_effects[key] = progress
	changed.emit()


func _end_effect(key: Array) -> void:
	if key in _tweens:
		_tweens[key].kill()
	_tweens.erase(key)
	_effects.erase(key)


func _set_triumph(value: float) -> void:
	triumph = value
	changed.emit()
