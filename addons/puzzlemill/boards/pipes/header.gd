@tool
extends HBoxContainer
## The count of lit tiles, and beside it the tip or the nudge.

const Paint := preload("../paint.gd")

const NUDGE_WIDTH := 540.0

var _style: PuzzlePipesStyle
var _lit_share := 0.0
var _is_nudging := false

@onready var counter: Label = %Counter
@onready var message: Label = %Message


func _ready() -> void:
	resized.connect(_fit)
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
		Paint.panel(self, message.get_rect(), 12.0, fill)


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
	# As wide as it will ever be, so that nothing beside it moves.
	counter.custom_minimum_size.x = 30.0 + 23.0 * str(total).length()
	if _is_nudging:
		var template: String = state["nudge"]["template"]
		message.text = tr(template)
	elif is_solved:
		message.text = tr("The whole garden glows!")
	else:
		message.text = tr("Every pipe must glow.") if state["tip"] else ""
	message.visible = not message.text.is_empty()
	counter.self_modulate = style.text_color
	message.self_modulate = style.ink_color if _is_nudging else style.text_color
	_fit()
	queue_redraw()


func _fit() -> void:
	var is_wide := size.x > NUDGE_WIDTH * 1.4
	message.size_flags_horizontal = SIZE_FILL if is_wide else SIZE_EXPAND_FILL
	var width := NUDGE_WIDTH if _is_nudging else NUDGE_WIDTH / 2.0
	message.custom_minimum_size.x = width if is_wide else 0.0
