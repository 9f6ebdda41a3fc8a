@tool
extends RefCounted
## Chooses the sound for each name: the style's, or else one for the rulebook's seed.

const Sounds := preload("sounds.gd")

## The verb of a SOUNDS line for each type of event.
const VERBS: Dictionary[String, String] = {
	"moved": "move", "blocked": "cantmove", "appeared": "create", "vanished": "destroy"
}

var _chosen: Dictionary[String, AudioStream] = {}
var _seeds: Dictionary[String, int] = {}
var _made: Dictionary[int, AudioStream] = {}


func prepare(assets: Dictionary, style: PuzzleRulebookStyle) -> void:
	_chosen.clear()
	_seeds.clear()
	for sound_name in style.sounds:
		_chosen[sound_name.to_lower()] = style.sounds[sound_name]
	for sound: Dictionary in assets.get("sounds", []):
		_seeds[sound["name"]] = sound["seed"]


func get_sound(sound_name: String, otherwise: AudioStream = null) -> AudioStream:
	if sound_name in _chosen:
		return _chosen[sound_name]
	return _of_seed(_seeds[sound_name]) if sound_name in _seeds else otherwise


## The sounds of one turn, each once.
func get_sounds_of(events: Array[Dictionary]) -> Array[AudioStream]:
	var due: Dictionary[String, AudioStream] = {}
	for event in events:
		if event["type"] == "sound":
			var sound_seed: int = event["seed"]
			var is_chosen: bool = event["name"] in _chosen
			due[event["name"]] = _chosen[event["name"]] if is_chosen else _of_seed(sound_seed)
		elif _chosen and event["type"] in VERBS:
			var sound_name := "%s %s" % [event["object"], VERBS[event["type"]]]
			if sound_name in _chosen:
				due[sound_name] = _chosen[sound_name]
	return due.values()


func _of_seed(sound_seed: int) -> AudioStream:
	if sound_seed not in _made:
		_made[sound_seed] = Sounds.of_seed(sound_seed)
	return _made[sound_seed]
