@tool
extends HBoxContainer
## The count of lit tiles, and beside it the tip or the nudge.

const Caption := preload("../caption.gd")
const Paint := preload("../paint.gd")

const MARGIN := 8.0
const TIP_WIDTH := 270.0

var _style: PuzzlePipesStyle
var _lit_share := 0.0
var _is_nudging := false
var _digits := 1
var _text_scale := 1.0

@onready var counter: Caption = %Counter
@onready var message: Caption = %Message


func _ready() -> void:
	var parts: Control = owner
	parts.resized.connect(_fit)
	sort_children.connect(queue_redraw)


func _draw() -> void:
	if not _style:
		return
	var plate := counter.get_rect()
	Paint.panel(self, plate, 12.0, _style.ink_color, _style.bed_color.lightened(0.15), 1)
	var bar := Rect2(plate.position.x + 10.0, plate.end.y - 11.0, plate.size.x - 20.0, 5.0)
	Paint.panel(self, bar, 3.0, _style.bed_color.lightened(0.1))
	bar.size.x = maxf(bar.size.x * _lit_share, bar.size.y)
	Paint.panel(self, bar, 3.0, _style.color_of("yellow"))
	if message.visible:
		var fill := _style.mark_color if _is_nudging else _style.bed_color
		var rect := message.get_rect()
		if not _is_nudging:
			rect = Rect2(rect.position.x, plate.position.y, rect.size.x, plate.size.y)
		Paint.panel(self, rect, 12.0, fill)


func read(state: Dictionary, style: PuzzlePipesStyle, is_solved: bool) -> void:
	visible = not state.is_empty()
	if not visible:
		return
	var lit: int = state["lit_tiles"]
	var total: int = state["total_tiles"]
	_style = style
	_lit_share = float(lit) / total
	_is_nudging = state["nudge"] != null
	counter.text = "%d / %d" % [lit, total]
	counter.accessibility_name = tr("{lit_tiles} of {total_tiles} tiles glow.").format(
		{"lit_tiles": lit, "total_tiles": total}
	)
	_digits = str(total).length()
	if _is_nudging:
		var template: String = state["nudge"]["template"]
		message.say(tr(template))
	elif is_solved:
		message.say(tr("The whole garden glows!"))
	else:
		message.say(tr("Every pipe must glow.") if state["tip"] else "")
	message.visible = not message.text.is_empty()
	counter.self_modulate = style.text_color
	message.self_modulate = style.ink_color if _is_nudging else style.text_color
	_fit()
	queue_redraw()


func set_text_scale(text_scale: float) -> void:
	_text_scale = text_scale
	message.set_text_scale(text_scale)
	_fit()


func _fit() -> void:
	var parts: Control = owner
	# The counter is as wide, and the row as high, as they will ever be, so that nothing moves.
	custom_minimum_size.y = message.custom_minimum_size.y
	counter.custom_minimum_size = Vector2(30.0 + 23.0 * _digits, 40.0) * _text_scale
	var wanted := TIP_WIDTH * (2.0 if _is_nudging else 1.0) * _text_scale
	var width := minf(counter.custom_minimum_size.x + wanted, parts.size.x - MARGIN * 2.0)
	custom_minimum_size.x = width if message.visible else 0.0
