extends RefCounted
## Plays a score into a stream, with the engine's own mixer. It is meant for a worker thread.

const Instrument := preload("instrument.gd")
const Part := preload("part.gd")
const Samples := preload("samples.gd")
const Score := preload("score.gd")

const VOICES := 64
## The time in which every note of a loop's last bar, and its echo, has died away.
const TAIL_SECONDS := 8.0
## The same for a score that is played once, whose last notes are short.
const RING_OUT_SECONDS := 2.6
const ECHO_DB := -12.0
## How much softer a note is on the beat, and off it, than at the start of a bar.
const BEAT_DB := -1.0
const OFFBEAT_DB := -2.5
## The most by which notes differ in strength, as a player's do.
const UNEVEN_DB := 1.5
## The time from one note of a chord to the next.
const SPREAD_SECONDS := 0.014

## Set it from any thread to end [method render] early.
var is_cancelled := false

var _score: Score
var _mixer: AudioStreamPlaybackPolyphonic
var _steps: Array[PackedStringArray] = []
## The voices that each part holds, and then those of each part's echo.
var _held: Array[Array] = []
## The mixer believes that it runs at the sound card's rate, so every pitch is corrected by this.
var _rate_ratio := AudioServer.get_mix_rate() / Samples.RATE


## The score's sound, or null if it was cancelled or the score is faulty.
func render(score: Score) -> AudioStreamWAV:
	if score.get_error_message():
		push_error(score.get_error_message())
		return null
	_start(score)
	var count := score.get_step_count()
	var tail := ceili((TAIL_SECONDS if score.loops else RING_OUT_SECONDS) / score.step_time)
	var frames := PackedVector2Array()
	var loop := Vector2i.ZERO
	# A loop is played on into its second round, and goes back from there to the same step of the
	# first. By then the last notes have died away, so that both rounds sound alike.
	for step in count + tail + 1:
		if is_cancelled:
			return null
		loop.x = frames.size() if step == tail else loop.x
		loop.y = frames.size()
		_play_step(step, count)
		var share := 1.0 + (score.swing if step % count % 2 == 0 else -score.swing)
		frames.append_array(_mixer.mix_audio(1.0, roundi(score.step_time * share * Samples.RATE)))
	var stream := Samples.to_stream(frames)
	if score.loops:
		stream.loop_mode = AudioStreamWAV.LOOP_FORWARD
		stream.loop_begin = loop.x
		stream.loop_end = loop.y
	return stream


func _start(score: Score) -> void:
	var voices := AudioStreamPolyphonic.new()
	voices.polyphony = VOICES
	_score = score
	_mixer = voices.instantiate_playback()
	_mixer.start()
	_steps.clear()
	_held.clear()
	for part in score.parts:
		_steps.append(part.get_steps())
		_held.append_array([[], []])


func _play_step(step: int, count: int) -> void:
	for index in _steps.size():
		var echo_steps := _score.parts[index].echo_steps
		for delay: int in [0, echo_steps] if echo_steps > 0 else [0]:
			var at := step - delay
			var is_written := at >= 0 and (at < count or _score.loops)
			var word := _steps[index][at % _steps[index].size()] if is_written else "."
			if word != "-":
				var held := _held[index + (_steps.size() if delay > 0 else 0)]
				var strength := _strength_at(at % count, index) + (ECHO_DB if delay > 0 else 0.0)
				_strike(_score.parts[index], word, strength, held)


func _strength_at(step: int, part_index: int) -> float:
	var in_bar := step % _score.steps_per_bar
	var accent := 0.0 if in_bar == 0 else BEAT_DB if in_bar % 2 == 0 else OFFBEAT_DB
	return accent - UNEVEN_DB * (hash(Vector2i(step, part_index)) % 100) / 100.0


## Lets go of what is held, which fades through this step, and plays a word's notes.
func _strike(part: Part, word: String, strength_db: float, held: Array) -> void:
	for voice: int in held:
		_mixer.stop_stream(voice)
	held.clear()
	if word == ".":
		return
	var instrument := part.instrument
	var volume_db := _score.volume_db + part.volume_db + strength_db
	var delay := 0.0
	for note in word.split("+"):
		var pitch := pow(2.0, (Part.pitch_of(note) - instrument.root) / 12.0)
		var skip := maxf(Instrument.LEAD_SECONDS - delay * pitch, 0.0)
		var voice := _mixer.play_stream(
			instrument.get_sample(),
			skip,
			volume_db,
			pitch * _rate_ratio,
			AudioServer.PLAYBACK_TYPE_STREAM
		)
		if instrument.is_damped:
			held.append(voice)
		delay += SPREAD_SECONDS
