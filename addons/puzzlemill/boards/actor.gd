@tool
extends AnimatedSprite2D
## Plays a character's [SpriteFrames], choosing the best of the animations that it has.
##
## A layer that draws the character itself keeps this hidden, and draws [method get_picture].

## The picture on show is another.
signal redrawn

var _facing := Vector2i.DOWN


func _init() -> void:
	frame_changed.connect(redrawn.emit)
	animation_changed.connect(redrawn.emit)


## Plays the first of these animations that there is, or else `default`. A missing `left` is a
## mirrored `right`.
func act(wanted: Array[String]) -> void:
	for title: String in wanted + ["default"]:
		flip_h = "left" in title and not _has(title)
		var chosen := title.replace("left", "right") if flip_h else title
		if _has(chosen):
			_show(chosen)
			return


func walk(way: Vector2i) -> void:
	_facing = way
	act([PuzzleStepInput.name_of(way), "move", "idle_" + PuzzleStepInput.name_of(way)])


## It faces the way that it last walked, unless it is given another.
func stand(way := _facing) -> void:
	act(["idle_" + PuzzleStepInput.name_of(way)])


func get_picture() -> Texture2D:
	return sprite_frames.get_frame_texture(animation, frame) if _has(animation) else null


func _has(title: StringName) -> bool:
	var frames := sprite_frames
	return frames != null and frames.has_animation(title) and frames.get_frame_count(title) > 0


func _show(title: StringName) -> void:
	if _is_motion_reduced() or sprite_frames.get_frame_count(title) == 1:
		animation = title
		stop()
	elif animation != title or (not is_playing() and frame == 0):
		play(title)


func _is_motion_reduced() -> bool:
	var above := get_parent()
	while above and above is not PuzzleBoard:
		above = above.get_parent()
	var board: PuzzleBoard = above
	return board != null and board.reduced_motion
