extends RefCounted
## Finds every English string that the game shows, for its translation template.

const Files = preload("files.gd")
const FreeChoices = preload("res://godot_project/free_play/free_choices.gd")
const Words = preload("res://godot_project/app/words.gd")

const GAME = "res://godot_project"
const TEMPLATE = "res://godot_project/locale/game.pot"
const ADDON_TEMPLATE = "res://addons/puzzlemill/locale/puzzlemill.pot"
const QUOTED = r'"((?:[^"\\]|\\.)+)"'
const CALL = r"\btr(?:_n)?\(\s*" + QUOTED + r"(?:,\s*" + QUOTED + ")?"
const PROPERTIES = (
	"text|tooltip_text|placeholder_text|accessibility_name"
	+ "|title|tagline|campaign_title|daily_note|description|campaign_description"
	+ "|touch|mouse|keyboard|gamepad"
)
## A rulebook's hints are translated whole, since languages bend the names of its objects.
const FROG_HINTS = [
	"Go to the marked place: that moves the frog.",
	"Go to the marked place: that moves the toad.",
	"Go to the marked place: that sends the frog onto the lily pad.",
	"Go to the marked place: that sends the frog onto the lotus.",
]


## Each string with its plural or "", apart from those in the add-on's template.
static func find():
	var found = {}
	var property = r"(?m)^(?:%s) = %s" % [PROPERTIES, QUOTED]
	for search in [["*.gd", CALL], ["*.tscn", property], ["*.tres", property]]:
		for path in Files.find(GAME, search[0]):
			var source = FileAccess.get_file_as_string(path)
			for hit in RegEx.create_from_string(search[1]).search_all(source):
				found[hit.get_string(1).c_unescape()] = hit.get_string(2).c_unescape()
	for text in _from_the_core():
		found[text] = ""
	for text in read(ADDON_TEMPLATE):
		found.erase(text)
	found.sort()
	return found


## The strings of a template, each with its plural or "".
static func read(path):
	var found = {}
	var joined = FileAccess.get_file_as_string(path).replace('"\n"', "")
	var entry = r"(?m)^msgid %s(?:\nmsgid_plural %s)?" % [QUOTED, QUOTED]
	for hit in RegEx.create_from_string(entry).search_all(joined):
		found[hit.get_string(1).c_unescape()] = hit.get_string(2).c_unescape()
	return found


static func _from_the_core():
	var names = []
	var texts = Array(PuzzleReason.get_templates()) + FROG_HINTS
	var progress = PuzzleProgress.new()
	progress.folder = preload("saves.gd").new_folder()
	for path in Files.find(GAME + "/puzzles", "*.tres"):
		var kind = load(path).kind
		var group = load(path).group
		progress.schedules[group] = load(path).schedule
		for choice in load(path).free_choices:
			texts += Array(choice.labels)
		texts += Array(PuzzleReason.get_templates(kind))
		names += FreeChoices.DIFFICULTIES
		for slot in progress.get_dailies(group) + progress.get_shelf(group):
			names.append(slot.name)
		if load(path).examples:
			continue
		for setting in PuzzleSettings.preset(kind, "easy").describe():
			texts.append(setting.help)
			names += [setting.name] + Array(setting.get("choices", []))
	progress.free()
	for path in Files.find(GAME, "*.puzzle"):
		texts.append(load(path).title)
	return (texts + names.map(Words.english_for)).filter(func(text): return text != "")
