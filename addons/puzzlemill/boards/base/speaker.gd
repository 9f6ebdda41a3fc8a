@tool
extends Node
## Plays sounds on a few voices, so that a new one does not cut off the last.

const VOICES := 6

var _next := 0


func sound(stream: AudioStream, pitch: float, volume_db: float, bus: StringName) -> void:
	var notes := stream as PuzzleSound
	if notes:
		notes.synthesize()
	if _next == get_child_count():
		add_child(AudioStreamPlayer.new())
	var voice: AudioStreamPlayer = get_child(_next)
	_next = (_next + 1) % VOICES
	voice.stream = stream
	voice.pitch_scale = pitch
	voice.volume_db = volume_db
	voice.bus = bus
	voice.play()
