@tool
extends VBoxContainer
## One row of a shelf. Its cards are sized so that the last one in view is cut in half.

const IDEAL_PITCH := 104.0

## The first card that is not won.
var _next := 0

@onready var cards: HBoxContainer = %Cards
@onready var _title: Label = %Title
@onready var _count: Label = %Count
@onready var _scroll: ScrollContainer = %Scroll


func _ready() -> void:
	_scroll.resized.connect(_fit)


## A designer's cards take the height that there is, and the usual ones are square.
func set_stretched(is_stretched: bool) -> void:
	size_flags_vertical = SIZE_EXPAND_FILL if is_stretched else SIZE_FILL
	cards.custom_minimum_size.y = 0.0 if is_stretched else IDEAL_PITCH * 0.85


func show_row(title: String, count: String, next: int) -> void:
	_title.text = title
	_count.text = count
	_next = next
	_fit()


func _fit() -> void:
	var gap := cards.get_theme_constant(&"separation")
	var room := _scroll.size.x - cards.get_parent_control().get_theme_constant(&"margin_left")
	var whole := clampi(roundi(room / IDEAL_PITCH - 0.5), 1, maxi(cards.get_child_count() - 1, 1))
	var width := minf(roundf((room - whole * gap) / (whole + 0.5)), IDEAL_PITCH * 1.5)
	for card: Control in cards.get_children():
		card.custom_minimum_size.x = maxf(width, 0.0)
	# By whole cards, just far enough to show the next.
	_scroll.set_deferred(&"scroll_horizontal", roundi(maxi(_next + 1 - whole, 0) * (width + gap)))
