extends RefCounted
## Collects the English that the add-on shows to players.
##
## That is each literal given to `tr`, `tr_n`, `translate` or `translate_plural`, the values of
## constants named `*_TEXT` or `*_TEXTS`, the names in styles and tutorials, and the core's reasons.

const Files = preload("../support/files.gd")

const ADDON = "res://addons/puzzlemill/"
const POT = ADDON + "locale/puzzlemill.pot"
const CALL = '\\b(?:tr|tr_n|translate|translate_plural)\\(\\s*"([^"]+)"(?:,\\s*"([^"]+)")?'
const HEADER = """# The sentences and words of Puzzlemill's boards, controls and reasons.
# Keep each {name} and %d as it is.
msgid ""
msgstr ""
"Project-Id-Version: Puzzlemill\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""


## For each text: where it is first found, and its plural or an empty string.
static func collect():
	var found = {}
	var call = RegEx.create_from_string(CALL)
	var scripts = [ADDON + "words.gd"] + Files.find(ADDON + "boards", "*.gd")
	scripts += Files.find(ADDON + "controls", "*.gd") + Files.find(ADDON + "parts", "*.gd")
	for path in scripts:
		var script = load(path)
		for hit in call.search_all(script.source_code):
			_add(found, hit.get_string(1), path, hit.get_string(2))
		for text in _constant_texts(script):
			_add(found, text, path)
	for path in Files.find(ADDON + "boards", "tutorial.tres"):
		_add(found, load(path).title, path)
	for path in Files.find(ADDON + "boards", "garden_*.tres"):
		_add(found, load(path).resource_name, path)
	for suit in PuzzleHandsStyle.new().suit_names:
		_add(found, suit, "boards/hands/hands_style.gd")
	for template in PuzzleReason.get_templates():
		_add(found, template, "reasons")
	return found


static func to_pot():
	var found = collect()
	var pot = HEADER
	for text in found:
		pot += '\n#: %s\nmsgid "%s"\n' % [found[text].place, text.json_escape()]
		if found[text].plural:
			pot += 'msgid_plural "%s"\nmsgstr[0] ""\nmsgstr[1] ""\n' % found[text].plural
		else:
			pot += 'msgstr ""\n'
	return pot


static func _constant_texts(script):
	var texts = []
	var constants = script.get_script_constant_map()
	# In the order of the source, which the map does not keep.
	for hit in RegEx.create_from_string("const (\\w+_TEXTS?)\\b").search_all(script.source_code):
		var value = constants[hit.get_string(1)]
		if value is String:
			texts.append(value)
		else:
			texts += value.values() if value is Dictionary else Array(value)
	return texts


static func _add(found, text, path, plural = ""):
	found.get_or_add(text, {"place": path.trim_prefix(ADDON), "plural": plural})
