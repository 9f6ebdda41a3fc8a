@tool
@icon("icons/PuzzleWords.svg")
class_name PuzzleWords
extends RefCounted
## Puts reasons, hints, dates and scores into words for players, in the current language.
##
## [codeblock]
## func _on_board_hint_shown(hint: PuzzleHint) -> void:
##     $Label.text = PuzzleWords.of_hint(hint)
## [/codeblock]
## Every English sentence and word is listed in
## [code]addons/puzzlemill/locale/puzzlemill.pot[/code].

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
## The days of the week, from Monday.
const WEEKDAY_TEXTS: PackedStringArray = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
## The months.
const MONTH_TEXTS: PackedStringArray = [
	"January",
	"February",
	"March",
	"April",
	"May",
	"June",
	"July",
	"August",
	"September",
	"October",
	"November",
	"December"
]
## The signs of arithmetic as people write them.
const SIGNS: Dictionary[String, String] = {"-": "−", "x": "×", "/": "÷"}


## A reason as a sentence, such as "Make 6 from 2 × 3." It is empty for null.
## A translation of the whole English sentence comes before one that is put together from words.
static func of(reason: PuzzleReason) -> String:
	if not reason:
		return ""
	var english := reason.template.format(reason.args)
	var whole := translate(english)
	return whole if whole != english else fill(translate(reason.template), reason.args)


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


## A name such as [code]full_moon[/code], of a daily or a shelf's row, as "Full moon" or its
## translation.
static func of_name(key: String) -> String:
	return translate(_capitalize(key.replace("_", " ")))


## A date like [code]2026-12-25[/code] as "December 25".
static func of_date(date: String) -> String:
	return translate("{month} {day}").format(_parts_of(date))


## The month of a date, as "December 2026".
static func of_month(date: String) -> String:
	return _capitalize(translate("{month} {year}").format(_parts_of(date)))


## A number of moves.
static func of_moves(count: int) -> String:
	return String(TranslationServer.translate_plural("%d move", "%d moves", count)) % count


## A number of stars.
static func of_stars(count: int) -> String:
	return String(TranslationServer.translate_plural("%d star", "%d stars", count)) % count


## The length of a streak.
static func of_streak(days: int) -> String:
	var words := TranslationServer.translate_plural("%d day in a row", "%d days in a row", days)
	return String(words) % days


## What a slot is called, such as "Level 3". A custom slot gives the first part of its name.
static func of_slot(slot: PuzzleSlot) -> String:
	match slot.type:
		&"campaign":
			return translate("Level %d") % (slot.index + 1)
		&"daily":
			return "%s · %s" % [of_name(slot.name), of_date(slot.date)]
		&"shelf":
			return "%s %d" % [of_name(slot.name), slot.index + 1]
	return of_name(slot.name.get_slice("/", 0))


## How far the player has come with a slot.
static func of_standing(slot: PuzzleSlot) -> String:
	if not slot.unlocked:
		return translate("Locked")
	if slot.started:
		return translate("In progress")
	if slot.unaided:
		return "%s · %s" % [of_stars(slot.stars), translate("No hints")]
	return of_stars(slot.stars) if slot.stars > 0 else translate("Not solved yet")


## How many of these slots are won, as "3 of 12 solved".
static func of_solved(slots: Array[PuzzleSlot]) -> String:
	var solved := slots.filter(func(slot: PuzzleSlot) -> bool: return slot.stars > 0).size()
	return translate("{solved} of {all} solved").format({"solved": solved, "all": slots.size()})


## Why a game earns only one star. It is empty for a game that can earn three.
static func of_star_cap(score: PuzzleScore) -> String:
	match score.cap_reason:
		&"solution_shown":
			return translate("One star: the solution was shown.")
		&"no_goal" when score.stars > 0:
			return translate("One star: this level has no goal.")
	return ""


## Replaces each [code]{name}[/code] in a translated sentence with [method of_value] of its
## argument.
static func fill(sentence: String, args: Dictionary) -> String:
	var words := {}
	for key: String in args:
		words[key] = of_value(args[key])
	return sentence.format(words)


## [method Object.tr], for static functions.
static func translate(english: String) -> String:
	return TranslationServer.translate(english)


static func _capitalize(text: String) -> String:
	return text.left(1).to_upper() + text.substr(1)


static func _parts_of(date: String) -> Dictionary:
	var parts := Time.get_datetime_dict_from_datetime_string(date, false)
	var month: int = parts["month"]
	return parts.merged({"month": translate(MONTH_TEXTS[month - 1])}, true)
