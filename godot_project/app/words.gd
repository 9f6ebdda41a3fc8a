extends RefCounted
## Dates, slots and scores in the player's language.

const Launcher := preload("launcher.gd")
const Puzzle := preload("../puzzles/puzzle.gd")


## The English for a name from the add-on: a setting's, a choice's, a preset's or a daily's.
static func english_for(key: String) -> String:
	return key.left(1).to_upper() + key.substr(1).replace("_", " ")


func of_name(key: String) -> String:
	return tr(english_for(key))


## The short name of a day of the week, from 0 for Monday.
func of_weekday(index: int) -> String:
	return [tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")][index]


func of_month(date: String) -> String:
	var text := tr("{month} {year}").format(_parts_of(date))
	return text.left(1).to_upper() + text.substr(1)


func of_date(date: String) -> String:
	return tr("{month} {day}").format(_parts_of(date))


func of_level(index: int) -> String:
	return tr("Level %d") % (index + 1)


func of_streak(days: int) -> String:
	return tr_n("%d day in a row", "%d days in a row", days) % days


func of_stars(count: int) -> String:
	return tr_n("%d star", "%d stars", count) % count


func of_moves(count: int) -> String:
	return tr_n("%d move", "%d moves", count) % count


func of_solved(slots: Array[PuzzleSlot]) -> String:
	var solved := slots.filter(func(slot: PuzzleSlot) -> bool: return slot.stars > 0).size()
	return tr("{solved} of {all} solved").format({"solved": solved, "all": slots.size()})


func of_rules(puzzle: Puzzle) -> String:
	return "%s\n\n%s" % [tr(puzzle.rules), of_controls(puzzle)]


func of_controls(puzzle: Puzzle) -> String:
	var keys := tr("Keys: Z undo, Y redo, R restart, H hint, B bookmarks, M menu.")
	var buttons := tr("Gamepad: LB undo, RB redo, Y hint, Start menu, Select to the tools.")
	var shortcuts := "\n\n%s\n\n%s" % [keys, buttons] if OS.has_feature("pc") else ""
	return tr(puzzle.controls) + shortcuts


## What a slot is called while it is played.
func of_slot(slot: PuzzleSlot) -> String:
	match slot.type:
		&"campaign":
			return of_level(slot.index)
		&"daily":
			return "%s · %s" % [of_name(slot.name), of_date(slot.date)]
		&"shelf":
			return "%s %d" % [of_name(slot.name), slot.index + 1]
	if Launcher.is_in(Launcher.TUTORIAL, slot):
		return tr("Tutorial")
	return tr("The big world") if Launcher.is_in(Launcher.WORLD, slot) else tr("Free play")


## How far the player has come with a slot.
func of_standing(slot: PuzzleSlot) -> String:
	if not slot.unlocked:
		return tr("Locked")
	if slot.started:
		return tr("In progress")
	return of_stars(slot.stars) if slot.stars > 0 else tr("Not solved yet")


func _parts_of(date: String) -> Dictionary:
	var months: Array[String] = [
		tr("January"),
		tr("February"),
		tr("March"),
		tr("April"),
		tr("May"),
		tr("June"),
		tr("July"),
		tr("August"),
		tr("September"),
		tr("October"),
		tr("November"),
		tr("December"),
	]
	var parts := Time.get_datetime_dict_from_datetime_string(date, false)
	return parts.merged({"month": months[parts["month"] - 1]}, true)
