extends AudioStreamPlayer
## Plays the music of the screen in front, and gives its board the puzzle's win sound.
##
## Scores are rendered on a thread, so no frame waits.

const Puzzle := preload("../puzzles/puzzle.gd")
const Renderer := preload("renderer.gd")
const Score := preload("score.gd")

const FADE_SECONDS := 0.8
## For a win, the music sinks to this share for so long.
const DUCKED := 0.2
const DUCK_SECONDS := 2.2

## The piece for screens that belong to no puzzle.
@export var home_piece: Score

## The player's volume for music, from 0 to 1. At 0 none is rendered.
var level := 0.0:
	set(value):
		level = value
		_set_fade(_fade)
		_update()

var _get_board: Callable
var _piece: Score
var _win: Score
## Only what the screen in front needs is kept, since a piece takes some megabytes.
var _streams: Dictionary[Score, AudioStream] = {}
var _fade := 0.0
var _fading: Tween
## What is playing, or is about to after a fade.
var _next: AudioStream
var _thread := Thread.new()
var _renderer: Renderer
var _rendering: Score


func _exit_tree() -> void:
	if _thread.is_started():
		_renderer.is_cancelled = true
		_thread.wait_to_finish()


## [param get_board] gives the board in front, or null.
func set_up(history: CommandHistory, get_board: Callable) -> void:
	_get_board = get_board
	history.solved.connect(_duck)


## Changes over to a puzzle's piece, or with null to [member home_piece].
func play_for(puzzle: Puzzle) -> void:
	_piece = puzzle.music if puzzle else home_piece
	_win = puzzle.win_sound if puzzle else null
	for score: Score in _streams.keys():
		if score not in [_piece, _win]:
			_streams.erase(score)
	if _thread.is_started() and _rendering not in [_piece, _win]:
		_renderer.is_cancelled = true
	_update()


## Makes way for a win's sound.
func _duck() -> void:
	if playing and stream == _next:
		_start_fading().tween_method(_set_fade, _fade, DUCKED, 0.1)
		_fading.tween_method(_set_fade, DUCKED, 1.0, FADE_SECONDS * 2.0).set_delay(DUCK_SECONDS)


func _update() -> void:
	if not _get_board:
		return
	var board: PuzzleBoard = _get_board.call()
	var piece := _piece if level > 0.0 else null
	var sound: AudioStream = _streams.get(piece) if piece else null
	_change_to(sound)
	if board and _win:
		board.solved_sound_override = _streams.get(_win)
	for score: Score in [_win, piece]:
		if score and score not in _streams and not _thread.is_started():
			_rendering = score
			_renderer = Renderer.new()
			_thread.start(_render.bind(_renderer, score), Thread.PRIORITY_LOW)


func _render(renderer: Renderer, score: Score) -> AudioStream:
	var sound := renderer.render(score)
	_on_rendered.call_deferred()
	return sound


func _change_to(sound: AudioStream) -> void:
	if sound == _next:
		return
	_next = sound
	_start_fading().tween_method(_set_fade, _fade, 0.0, FADE_SECONDS * _fade)
	_fading.tween_callback(set_stream.bind(sound))
	if sound:
		_fading.tween_callback(play)
		_fading.tween_method(_set_fade, 0.0, 1.0, FADE_SECONDS / 4.0)


func _start_fading() -> Tween:
	if _fading:
		_fading.kill()
	_fading = create_tween()
	return _fading


func _set_fade(fade: float) -> void:
	_fade = fade
	volume_linear = level * fade


func _on_rendered() -> void:
	if not _thread.is_started():
		return
	var sound: AudioStream = _thread.wait_to_finish()
	if not _renderer.is_cancelled:
		_streams[_rendering] = sound
	_update()
