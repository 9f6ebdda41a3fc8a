@tool
extends RefCounted
## Gives a board's own nodes its style's font and filter, and takes them back again.

const USUAL_FILTER := CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS

var _parts: Control
var _own_theme: Theme
var _own_filter := USUAL_FILTER
var _font: Font


func _init(parts: Control) -> void:
	_parts = parts
	if parts:
		_own_theme = parts.theme
		_own_filter = parts.texture_filter


## Returns whether the font has changed.
func dress(style: PuzzleBoardStyle) -> bool:
	if not _parts:
		return false
	_parts.texture_filter = _own_filter if style.look_filter == USUAL_FILTER else style.look_filter
	if style.text_font == _font:
		return false
	_font = style.text_font
	var lettered: Theme = _own_theme.duplicate() if _own_theme else Theme.new()
	lettered.default_font = _font
	_parts.theme = lettered if _font else _own_theme
	return true
