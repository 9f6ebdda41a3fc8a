extends Resource
## What one instrument plays in a score.

const Instrument := preload("instrument.gd")

const SEMITONES := "C D EF G A B"

@export var instrument: Instrument
@export_range(-40.0, 6.0, 0.1, "suffix:dB") var volume_db := 0.0
## After how many steps each note is heard again, softly, or 0 for no echo.
@export_range(0, 8) var echo_steps := 0
## One word for each step: a note such as `C5` or `F#4`, a chord such as `C4+E4`, `-` to hold the
## last, or `.` to rest. `|` ends a bar. A part that is shorter than its score repeats.
@export_multiline var notes := ""


## The MIDI number of a note's name, or -1.
static func pitch_of(note: String) -> int:
	var parts := RegEx.create_from_string(r"^([A-G])([#b]?)(\d)$").search(note)
	if not parts:
		return -1
	var accidental: int = {"#": 1, "b": -1}.get(parts.get_string(2), 0)
	return SEMITONES.find(parts.get_string(1)) + accidental + 12 * parts.get_string(3).to_int() + 12


## The words of each bar.
func get_bars() -> Array[PackedStringArray]:
	var bars: Array[PackedStringArray] = []
	for bar in notes.replace("\n", " ").strip_edges().split("|", false):
		bars.append(bar.split(" ", false))
	return bars


func get_steps() -> PackedStringArray:
	return notes.replace("\n", " ").replace("|", " ").split(" ", false)
