extends Button
## Turns all sound off and on with one tap.

const Preferences := preload("../app/preferences.gd")

const ICON_ON := preload("../theme/icons/sound_on.svg")
const ICON_OFF := preload("../theme/icons/sound_off.svg")

var _preferences: Preferences


func _pressed() -> void:
	_preferences.set_value(not _preferences.is_on(&"muted"), &"muted")


func set_up(preferences: Preferences) -> void:
	_preferences = preferences
	preferences.changed.connect(_show_state)
	_show_state()


func _show_state() -> void:
	var is_muted := _preferences.is_on(&"muted")
	icon = ICON_OFF if is_muted else ICON_ON
	tooltip_text = tr("Turn the sound on") if is_muted else tr("Mute")
	accessibility_name = tooltip_text
