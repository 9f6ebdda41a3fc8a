@tool
extends "plain.gd"
## Draws a market's rows with its board's animals and shapes. That board itself has no grid.

const Crowd := preload("../../../boards/market/crowd.gd")
const Paint := preload("../../../boards/market/paint.gd")

var _style: PuzzleMarketStyle
## The species of the first animal, as the board chooses it.
var _first := 0


func _init(style: PuzzleMarketStyle) -> void:
	_style = style
	backdrop = style.plain_color


func meet(draft: PuzzleDraft) -> void:
	var animals: Array = draft.get_state().get("animals", [])
	_first = Crowd.first_species(animals) if animals else _first


func draw_mark(on: CanvasItem, rect: Rect2, mark: Dictionary) -> void:
	var words: String = mark.text
	var side := rect.size.x
	var card := rect.grow(-side * 0.06)
	if mark.color:
		Paint.panel(on, card, side * 0.2, _style.paper_color)
		Paint.token(on, _style, words, card.grow(-side * 0.08))
	elif words.is_valid_int() and _style.heads:
		Paint.picture(on, _style.heads[(_first + words.to_int()) % _style.heads.size()], rect)
		Paint.picture(on, _style.waiting_face, rect)
	elif words == "+":
		Paint.panel(on, card.grow(-side * 0.14), side * 0.2, Color(_style.ink_color, 0.08))
		draw_words(on, words, rect, Color(_style.ink_color, 0.55), 0.4)
	elif words:
		draw_words(on, words.capitalize(), rect, _style.ink_color, 0.4)
