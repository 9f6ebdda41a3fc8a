extends SceneTree
## Rewrites the game's translation template from its sources and the core's settings.

const GameStrings = preload("../support/game_strings.gd")

const HEADER = """# The game's text. tests/scripts/write_game_template.gd writes this file.
msgid ""
msgstr ""
"Project-Id-Version: Puzzlemill\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""


func _initialize():
	var strings = GameStrings.find()
	var file = FileAccess.open(GameStrings.TEMPLATE, FileAccess.WRITE)
	file.store_string(HEADER)
	for text in strings:
		file.store_line("\nmsgid " + JSON.stringify(text))
		if strings[text]:
			file.store_line("msgid_plural " + JSON.stringify(strings[text]))
		file.store_line('msgstr[0] ""\nmsgstr[1] ""' if strings[text] else 'msgstr ""')
	print("%d strings in %s" % [strings.size(), GameStrings.TEMPLATE])
	quit()
