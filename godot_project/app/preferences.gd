extends RefCounted
## The player's settings, which are saved with the progress.

signal changed

const TEXT_SCALES: Dictionary[String, float] = {"normal": 1.0, "large": 1.15, "largest": 1.3}
## Each language in its own words.
const LANGUAGES: Dictionary[String, String] = {"en": "English", "es": "Español"}

var _progress: PuzzleProgress
var _defaults: Dictionary[StringName, Variant] = {
	&"volume": 80,
	&"music": 70,
	&"muted": false,
	&"haptics": true,
	&"reduced_motion": DisplayServer.accessibility_should_reduce_animation() == 1,
	&"text_size": "normal",
	&"turning": "clockwise",
	&"lost_warning": false,
	&"language": OS.get_locale_language() if OS.get_locale_language() in LANGUAGES else "en",
	&"fullscreen": DisplayServer.window_get_mode() >= DisplayServer.WINDOW_MODE_FULLSCREEN,
}


func _init(progress: PuzzleProgress) -> void:
	_progress = progress


## The settings, in the form that widgets/option_row.gd shows.
func describe() -> Array[Dictionary]:
	var sizes := {"normal": tr("Normal"), "large": tr("Large"), "largest": tr("Largest")}
	var turns := {"clockwise": tr("Right"), "counterclockwise": tr("Left")}
	var turn_help := tr("The way that a tap turns a pipe.")
	var lost_help := tr("Says so as soon as a puzzle can no longer be won.")
	var all: Array[Dictionary] = [
		_volume(&"volume", tr("Volume")),
		_volume(&"music", tr("Music")),
		_switch(&"haptics", tr("Vibration"), tr("A light pulse in a phone or a gamepad.")),
		_choice(&"text_size", tr("Text size"), sizes),
		_choice(&"language", tr("Language"), LANGUAGES),
		_choice(&"turning", tr("Turning direction"), turns).merged({"help": turn_help}),
		_switch(&"lost_warning", tr("Dead end warning"), lost_help),
		_switch(&"reduced_motion", tr("Reduced motion"), tr("Nothing flies, bounces or shakes.")),
	]
	if OS.has_feature("pc"):
		all.append(_switch(&"fullscreen", tr("Full screen"), ""))
	return all


func get_value(key: StringName) -> Variant:
	var default: Variant = _defaults[key]
	return type_convert(_progress.get_value(key, default), typeof(default))


func set_value(value: Variant, key: StringName) -> void:
	_progress.set_value(key, value)
	changed.emit()


func is_on(key: StringName) -> bool:
	return get_value(key)


func get_text_scale() -> float:
	return TEXT_SCALES.get(get_value(&"text_size"), 1.0)


## What a volume setting multiplies sound by. Squared, its steps sound about even.
func get_gain(key: StringName) -> float:
	var volume: int = get_value(key)
	return pow(clampf(volume / 100.0, 0.0, 1.0), 2.0)


## Sets the volume, the language and the window's mode.
func apply_to_engine(window: Window) -> void:
	AudioServer.set_bus_volume_linear(0, get_gain(&"volume"))
	AudioServer.set_bus_mute(0, is_on(&"muted"))
	var language: String = get_value(&"language")
	if language != TranslationServer.get_locale():
		TranslationServer.set_locale(language)
	if OS.has_feature("pc") and is_on(&"fullscreen") != (window.mode >= Window.MODE_FULLSCREEN):
		window.mode = Window.MODE_FULLSCREEN if is_on(&"fullscreen") else Window.MODE_WINDOWED


func apply_to_board(board: PuzzleBoard) -> void:
	board.reduced_motion = is_on(&"reduced_motion")
	board.text_scale = get_text_scale()
	var pipes := board as PuzzlePipesBoard
	if pipes:
		var is_clockwise: bool = get_value(&"turning") == "clockwise"
		pipes.turning_direction = CLOCKWISE if is_clockwise else COUNTERCLOCKWISE


func _option(key: StringName, title: String) -> Dictionary:
	return {"name": key, "title": title}


func _volume(key: StringName, title: String) -> Dictionary:
	return _option(key, title).merged({"type": "int", "min": 0, "max": 100, "step": 10})


func _switch(key: StringName, title: String, help: String) -> Dictionary:
	return _option(key, title).merged({"type": "bool", "help": help})


func _choice(key: StringName, title: String, labels: Dictionary) -> Dictionary:
	return _option(key, title).merged({"type": "choice", "labels": labels})
