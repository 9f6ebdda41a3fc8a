extends AudioStreamPlayer
## The sounds of the menus. Every button of the game taps, unless it is in the group "silent".

## For a button.
@export var tap: PuzzleSound = preload("../sounds/tap.tres")
## For each star of a win, at a rising pitch.
@export var star: PuzzleSound = preload("../sounds/star.tres")
## For a warning.
@export var notice: PuzzleSound = preload("../sounds/notice.tres")
## For the end of a chapter or a campaign.
@export var fanfare: PuzzleSound = preload("../sounds/fanfare.tres")


func _ready() -> void:
	get_tree().node_added.connect(_listen)
	for node in owner.find_children("*", "BaseButton", true, false):
		_listen(node)


## Plays the sound of the first, second or third star, counted from 0.
func play_star(index: int) -> void:
	_sound(star, pow(2.0, index * 2 / 12.0))


func play_notice() -> void:
	_sound(notice, 1.0)


func play_fanfare() -> void:
	_sound(fanfare, 1.0)


func _listen(node: Node) -> void:
	var button := node as BaseButton
	if button and owner.is_ancestor_of(button) and not button.is_in_group(&"silent"):
		if not button.pressed.is_connected(_on_button_pressed):
			button.pressed.connect(_on_button_pressed)


func _sound(sound: PuzzleSound, pitch: float) -> void:
	sound.synthesize()
	if stream != sound:
		stream = sound
	pitch_scale = pitch
	play()


func _on_button_pressed() -> void:
	_sound(tap, 1.0)
