extends "../app/screen.gd"
## The player's preferences, which take effect at once, and what can be done with their progress.

const OptionRow := preload("../widgets/option_row.gd")
const Tile := preload("../widgets/tile.gd")
const Transfer := preload("transfer.gd")

const OPTION_ROW := preload("../widgets/option_row.tscn")

@onready var _options: Container = %Options
@onready var _transfer: Transfer = %Transfer
@onready var _credits: Tile = %Credits


func _ready() -> void:
	for option in services.preferences.describe():
		var row: OptionRow = OPTION_ROW.instantiate()
		row.name = option["name"]
		row.changed.connect(services.preferences.set_value.bind(option["name"]))
		_options.add_child(row)
	services.preferences.changed.connect(refresh)
	_transfer.services = services
	_transfer.told.connect(told.emit)


func refresh() -> void:
	var version: String = ProjectSettings.get_setting("application/config/version")
	_set_heading(tr("Settings"))
	_transfer.refresh()
	_credits.show_words(tr("Credits and licenses"), tr("Version %s") % version)
	for option in services.preferences.describe():
		var key: StringName = option["name"]
		var row: OptionRow = _options.get_node(NodePath(key))
		row.show_option(option, services.preferences.get_value(key))


func _get_main_control() -> Control:
	return _options.get_child(0).get_node("%More")
