@tool
@icon("../icons/PuzzleSound.svg")
class_name PuzzleSound
extends AudioStreamWAV
## A short tune, described by its notes and synthesized when it is first played.
##
## Boards do that by themselves. Call [method synthesize] before playing one anywhere else.

## The samples in a second.
const RATE := 22050
## The time that a note takes to begin.
const ATTACK_SECONDS := 0.005

## The pitches as MIDI numbers: 60 is middle C, and 12 more is an octave higher.
@export var notes: PackedFloat32Array = [72.0]:
	set(value):
		notes = value
		_is_stale = true
## The time from one note to the next. At 0 they make a chord.
@export_range(0.0, 1.0, 0.005, "suffix:s") var spacing := 0.08:
	set(value):
		spacing = value
		_is_stale = true
## The time that each note takes to die away.
@export_range(0.02, 2.0, 0.01, "suffix:s") var ring := 0.25:
	set(value):
		ring = value
		_is_stale = true
## From 0, a dull hum, to 1, a bell.
@export_range(0.0, 1.0) var brightness := 0.4:
	set(value):
		brightness = value
		_is_stale = true
## The semitones that each note slides while it rings.
@export_range(-24.0, 24.0) var slide := 0.0:
	set(value):
		slide = value
		_is_stale = true
## From 0, a pure note, to 1, a rumble or a hiss at about the note's pitch.
@export_range(0.0, 1.0) var noise := 0.0:
	set(value):
		noise = value
		_is_stale = true
## The height of each note's wave.
@export_range(0.0, 1.0) var loudness := 0.35:
	set(value):
		loudness = value
		_is_stale = true

var _is_stale := true


func _validate_property(property: Dictionary) -> void:
	# The samples follow from the notes, so they are neither shown nor saved.
	if property["name"] in ["data", "format", "mix_rate", "stereo"]:
		property["usage"] = PROPERTY_USAGE_NONE


## Fills in the samples, unless they are up to date.
func synthesize() -> void:
	if not _is_stale:
		return
	_is_stale = false
	var length := int(ring * RATE)
	var gap := int(spacing * RATE)
	var samples := PackedFloat32Array()
	samples.resize(length + gap * maxi(notes.size() - 1, 0))
	var bend := pow(2.0, slide / 12.0 / maxi(length, 1))
	for note in notes.size():
		var turn := TAU * 440.0 * pow(2.0, (notes[note] - 69.0) / 12.0) / RATE
		var phase := 0.0
		for i in length:
			var left := 1.0 - float(i) / length
			var wave := sin(phase) + brightness * left * left * 0.5 * sin(phase * 3.0)
			if noise > 0.0:
				wave = lerpf(wave, (hash(int(phase * 2.0)) & 255) / 128.0 - 1.0, noise)
			var attack := minf(i / (ATTACK_SECONDS * RATE), 1.0)
			samples[note * gap + i] += wave * attack * left * left * left
			phase += turn
			turn *= bend
	var bytes := PackedByteArray()
	bytes.resize(samples.size() * 2)
	for i in samples.size():
		bytes.encode_s16(i * 2, int(tanh(samples[i] * loudness) * 32767.0))
	format = FORMAT_16_BITS
	mix_rate = RATE
	data = bytes
