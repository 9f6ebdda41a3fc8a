@tool
extends RefCounted
## The settings at the top of a rulebook, as the types that its board needs.

var _settings: Dictionary


func _init(assets := {}) -> void:
	_settings = assets.get("prelude", {})


func has(setting: String) -> bool:
	return _settings.get(setting) != null


func is_on(flag: String) -> bool:
	return _settings.get(flag, false)


func get_color(setting: String, otherwise: Color) -> Color:
	return Color.from_string(str(_settings.get(setting)), otherwise)


func get_number(setting: String, otherwise: float) -> float:
	return _settings[setting] if has(setting) else otherwise


## The columns and rows of `flickscreen` or `zoomscreen`, or zero.
func get_screen_size(setting: String) -> Vector2i:
	if not has(setting):
		return Vector2i.ZERO
	var columns: int = _settings[setting][0]
	var rows: int = _settings[setting][1]
	return Vector2i(columns, rows).maxi(1)
