@tool
extends PuzzleStepInput
## Keys that repeat as a rulebook's prelude says. The step of zero stands for the action key.

const Prelude := preload("prelude.gd")

const ACTION := Vector2i.ZERO
const REPEAT_INTERVAL := 0.15
## A tap of a key must not count as two, however short the interval.
const LEAST_DELAY := 0.2

## Whether the step being reported comes from a key that is still held.
var is_repeating := false

var _repeats_action := true
var _is_throttled := false
var _last_step := ACTION
var _last_step_msec := 0


func obey(prelude: Prelude) -> void:
	var asked := prelude.get_number("key_repeat_interval", 0.0)
	interval = asked if asked > 0.0 else REPEAT_INTERVAL
	delay = maxf(interval, LEAST_DELAY)
	_repeats_action = not prelude.is_on("norepeat_action")
	_is_throttled = prelude.is_on("throttle_movement")


## Steps for the latest event, and again while it is held.
func press(step: Vector2i) -> void:
	var waited := (Time.get_ticks_msec() - _last_step_msec) / 1000.0
	if _is_throttled and step != ACTION and step == _last_step and waited < interval:
		return
	_last_step = step
	_last_step_msec = Time.get_ticks_msec()
	hold(step)
	if step == ACTION and not _repeats_action:
		stop()


## What a key or button that is not a direction asks for: `action`, `undo`, `restart` or nothing.
func meaning_of(event: InputEvent) -> String:
	var key := event as InputEventKey
	var button := event as InputEventJoypadButton
	if key and key.pressed and key.get_modifiers_mask() == 0:
		match key.keycode:
			KEY_X, KEY_C:
				return "" if key.echo else "action"
			KEY_Z, KEY_U:
				return "undo"
			KEY_R:
				return "restart"
	elif button and button.pressed:
		match button.button_index:
			JOY_BUTTON_X:
				return "undo"
			JOY_BUTTON_LEFT_STICK:
				return "restart"
	return ""


func _on_timeout() -> void:
	is_repeating = true
	super()
	is_repeating = false
