extends RefCounted
## The game's own slots and names in the player's language.

const Launcher := preload("launcher.gd")


## The English for a name from the add-on: a setting's, a choice's, a preset's or a daily's.
static func english_for(key: String) -> String:
	return key.left(1).to_upper() + key.substr(1).replace("_", " ")


func of_name(key: String) -> String:
	return tr(english_for(key))


func of_level(index: int) -> String:
	return tr("Level %d") % (index + 1)


## What a slot is called while it is played.
func of_slot(slot: PuzzleSlot) -> String:
	if slot.type != &"custom":
		return PuzzleWords.of_slot(slot)
	if Launcher.is_in(Launcher.TUTORIAL, slot):
		return tr("Tutorial")
	return tr("The big world") if Launcher.is_in(Launcher.WORLD, slot) else tr("Free play")
