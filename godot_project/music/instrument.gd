extends Resource
## One synthesized note, which a score plays at every pitch.

const Samples := preload("samples.gd")

## How far a partial has fallen when its time is over.
const SILENCE := 0.001
## The room's two copies of a partial lie this share below and above it, and swell in this time.
const ROOM_DETUNE := 0.0022
const ROOM_ATTACK := 0.14
const ROOM_SECONDS := 3.2
## Only so many of the first partials ring in the room.
const ROOM_PARTIALS := 2
## The silence before the note. A score skips more or less of it, to spread a chord.
const LEAD_SECONDS := 0.06

## The MIDI number that is synthesized. Keep it near the middle of the notes that are played.
@export var root := 72
## Each partial: its multiple of the pitch, its height, and the seconds that it takes to die away.
@export var partials: PackedVector3Array = [Vector3(1.0, 1.0, 2.0)]
## The time that a note takes to begin.
@export_range(0.002, 2.0, 0.001, "suffix:s") var attack := 0.005
## The longest that a note sounds at [member root].
@export_range(0.1, 8.0, 0.1, "suffix:s") var length := 3.2
## How much it rings on to the left and right.
@export_range(0.0, 1.0) var room := 0.15
## Whether a note ends when it is let go, as a flute's does, and not by dying away.
@export var is_damped := false

var _sample: AudioStreamWAV


## The note, which is synthesized on the first call.
func get_sample() -> AudioStreamWAV:
	if _sample:
		return _sample
	var frames := PackedVector2Array()
	frames.resize(int((LEAD_SECONDS + length) * Samples.RATE))
	var pitch := 440.0 * pow(2.0, (root - 69) / 12.0)
	for index in partials.size():
		var hertz := pitch * partials[index].x
		var height := partials[index].y * 0.4
		var seconds := partials[index].z
		_add_wave(frames, hertz, Vector2(height, height), attack, seconds)
		if room > 0.0 and index < ROOM_PARTIALS:
			var swell := maxf(attack, ROOM_ATTACK)
			var ring := maxf(seconds, ROOM_SECONDS / (index + 1))
			_add_wave(frames, hertz * (1.0 - ROOM_DETUNE), Vector2(height * room, 0), swell, ring)
			_add_wave(frames, hertz * (1.0 + ROOM_DETUNE), Vector2(0, height * room), swell, ring)
	var fade := int(length * Samples.RATE / 4.0)
	for i in fade:
		frames[-1 - i] *= float(i) / fade
	_sample = Samples.to_stream(frames)
	return _sample


func _add_wave(
	frames: PackedVector2Array, hertz: float, height: Vector2, rise: float, seconds: float
) -> void:
	var first := int(LEAD_SECONDS * Samples.RATE)
	var count := mini(int(seconds * Samples.RATE), frames.size() - first)
	var rising := int(rise * Samples.RATE)
	# A point that turns and shrinks is a dying sine, at one multiplication for each frame.
	var shrink := pow(SILENCE, 1.0 / (seconds * Samples.RATE))
	var turn := Transform2D(TAU * hertz / Samples.RATE, Vector2(shrink, shrink), 0.0, Vector2.ZERO)
	var point := Vector2.RIGHT
	for i in count:
		frames[first + i] += height * point.y * (smoothstep(0, rising, i) if i < rising else 1.0)
		point = turn * point
