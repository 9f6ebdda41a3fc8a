@tool
extends RefCounted
## Makes a sound of our own for a rulebook's seed, always the same one.
##
## In PuzzleScript a seed's last digit names a family, such as coins or explosions. The rest picks
## one of that family, so a sound here fits its purpose without being a copy.

## For each last digit: the lowest note, the steps of the tune, the ring in seconds, the slide in
## semitones, the brightness and the noise. The notes are high enough for a phone to play.
const FAMILIES: Array[Array] = [
	[79, [0, 5], 0.2, 0.0, 0.8, 0.0],  # A coin
	[84, [0], 0.18, -22.0, 1.0, 0.1],  # A laser
	[69, [0], 0.4, -9.0, 0.3, 0.9],  # An explosion
	[60, [0, 4, 7, 12], 0.16, 2.0, 0.6, 0.0],  # A power-up
	[72, [0], 0.12, -14.0, 0.7, 0.45],  # A hit
	[62, [0], 0.18, 14.0, 0.5, 0.0],  # A jump
	[72, [0], 0.07, 0.0, 0.7, 0.0],  # A blip
	[65, [0], 0.14, -3.0, 0.2, 0.6],  # A push
	[62, [0, 7, 3], 0.18, -1.0, 0.5, 0.1],  # Anything
	[90, [0, 2, 0], 0.07, 6.0, 0.1, 0.0],  # A bird
]


static func of_seed(sound_seed: int) -> PuzzleSound:
	var family := FAMILIES[sound_seed % FAMILIES.size()]
	# Digits of the seed itself, which no change to Godot's random numbers can alter.
	var digits := str(sound_seed).pad_zeros(6).reverse()
	var sound := PuzzleSound.new()
	var notes := PackedFloat32Array()
	for step: float in family[1]:
		var note: float = family[0] + digits[2].to_int() + step
		notes.append(note)
	sound.notes = notes
	sound.ring = family[2] * (0.75 + 0.05 * digits[3].to_int())
	sound.slide = family[3] * (0.6 + 0.05 * digits[4].to_int())
	sound.spacing = 0.045 + 0.004 * digits[5].to_int()
	sound.brightness = family[4]
	sound.noise = family[5]
	sound.loudness = 0.25
	return sound
