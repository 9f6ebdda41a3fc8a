@tool
extends Node2D
## Draws small pictures of levels, a few at a time, and keeps them.

signal drawn

const Picture := preload("../controls/picture.gd")
## Each easel is a real board, which takes some frames for a picture.
const EASELS := 6
const FRAMES_TO_WAIT := Picture.FRAMES_TO_DRAW + 2
const MOST_KEPT := 400

## In pixels.
var side := 0.0

## By the puzzle's source, the oldest first.
var _kept: Dictionary[String, Texture2D] = {}
var _wanted: Array[PuzzleLevel] = []
var _easels: Array[Picture] = []
var _at_work: Array[PuzzleLevel] = []
var _frames_left := 0


func _ready() -> void:
	# The easels must count as visible in order to draw.
	modulate.a = 0.0


func _process(_delta: float) -> void:
	_frames_left -= 1
	if not is_visible_in_tree():
		_at_work.clear()
		_wanted.clear()
	elif _frames_left > 0:
		return
	_collect()
	while _wanted and _at_work.size() < EASELS:
		var level: PuzzleLevel = _wanted.pop_front()
		if level.source not in _kept:
			_get_easel(_at_work.size()).show_level(level)
			_at_work.append(level)
	_frames_left = FRAMES_TO_WAIT if _at_work else 0
	set_process(not _at_work.is_empty())
	# A board that is left with a level may go on animating.
	for idle: Picture in _easels.slice(_at_work.size()):
		idle.show_level(null)


## A level's picture, or null while it has none.
func get_picture(level: PuzzleLevel) -> Texture2D:
	return _kept.get(level.source)


## Has these levels drawn, in place of any that were waiting.
func request(levels: Array[PuzzleLevel]) -> void:
	# With no display, nothing can be read back.
	if levels and DisplayServer.get_name() != "headless":
		_wanted = levels
		set_process(true)


func forget() -> void:
	_kept.clear()
	_at_work.clear()
	_wanted.clear()


func _get_easel(number: int) -> Picture:
	if number == _easels.size():
		var easel := Picture.new()
		easel.mouse_filter = Control.MOUSE_FILTER_IGNORE
		add_child(easel)
		easel.size = Vector2(side, side)
		_easels.append(easel)
	return _easels[number]


func _collect() -> void:
	for number in _at_work.size():
		var image := _easels[number].texture.get_image()
		image.shrink_x2()
		_kept[_at_work[number].source] = ImageTexture.create_from_image(image)
	while _kept.size() > MOST_KEPT:
		_kept.erase(_kept.keys()[0])
	if _at_work:
		_at_work.clear()
		drawn.emit()
