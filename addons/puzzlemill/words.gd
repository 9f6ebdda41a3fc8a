@tool
@icon("icons/PuzzleWords.svg")
class_name PuzzleWords
extends RefCounted
## Puts reasons and hints into sentences for players, in the current language.
##
## [codeblock]
## func _on_board_hint_shown(hint: PuzzleHint) -> void:
##     $Label.text = PuzzleWords.of_hint(hint)
## [/codeblock]
## Every English sentence and word is listed in `addons/puzzlemill/locale/puzzlemill.pot`.

## The English for each word that a reason or a state can hold.
const WORD_TEXTS: Dictionary[String, String] = {
	"red": "red",
	"orange": "orange",
	"yellow": "yellow",
	"green": "green",
	"blue": "blue",
	"purple": "purple",
	"pink": "pink",
	"brown": "brown",
	"white": "white",
	"up": "up",
	"right": "right",
	"down": "down",
	"left": "left",
	"straight": "Straight",
	"flush": "Flush",
	"full_house": "Full house",
	"five_of_a_kind": "Five of a kind",
	"rainbow": "Rainbow",
}
## The signs of arithmetic as people write them.
const SIGNS: Dictionary[String, String] = {"-": "−", "x": "×", "/": "÷"}


## A reason as a sentence, such as "Make 6 from 2 × 3." It is empty for null.
static func of(reason: PuzzleReason) -> String:
	return fill(translate(reason.template), reason.args) if reason else ""


## A hint's reason, and for a lost position how many moves to undo. It is empty for null.
static func of_hint(hint: PuzzleHint) -> String:
	if not hint:
		return ""
	if not hint.reason:
		return hint.error_message
	var steps := hint.undo_steps
	if steps == 0:
		return of(hint.reason)
	var advice := TranslationServer.translate_plural("Undo %d move.", "Undo %d moves.", steps)
	return of(hint.reason) + " " + String(advice) % steps


## One value in words: a color, a hand, a sign, a number, a cell or a list of those.
## Cells are counted from 1, as people count.
static func of_value(value: Variant) -> String:
	match typeof(value):
		TYPE_STRING, TYPE_STRING_NAME:
			var word := str(value)
			if word in SIGNS:
				return SIGNS[word]
			return translate(WORD_TEXTS[word] if word in WORD_TEXTS else word)
		TYPE_VECTOR2I:
			var cell: Vector2i = value
			var place := {"column": cell.x + 1, "row": cell.y + 1}
			return translate("(column {column}, row {row})").format(place)
		TYPE_ARRAY:
			var values: Array = value
			return ", ".join(values.map(of_value))
	return str(value)


## Replaces each `{name}` in a translated sentence with [method of_value] of its argument.
static func fill(sentence: String, args: Dictionary) -> String:
	var words := {}
	for key: String in args:
		words[key] = of_value(args[key])
	return sentence.format(words)


## [method Object.tr], for static functions.
static func translate(english: String) -> String:
	return TranslationServer.translate(english)
