@tool
extends Control
## Holds the animals and lays them out. Each keeps its place for the whole level.

const Animal := preload("animal.gd")
const Paint := preload("paint.gd")

const CELL := Animal.SIZE + Vector2(2, 0)
const LARGEST_ZOOM := 1.5
const MOST_SPREAD := 1.25

var animals: Array[Animal] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED:
		_arrange()


## Matches the state's `animals`, without touching their tweens.
func read(entries: Array, style: PuzzleMarketStyle) -> void:
	while animals.size() > entries.size():
		var extra: Animal = animals.pop_back()
		extra.free()
	while animals.size() < entries.size():
		animals.append(Animal.new())
		add_child(animals[-1])
	var first := first_species(entries)
	for index in animals.size():
		var entry: Dictionary = entries[index]
		var species := style.heads.size()
		animals[index].style = style
		animals[index].head = style.heads[(first + index) % species] if species else null
		var cast := style.animal_frames
		animals[index].frames = cast[(first + index) % cast.size()] if cast else null
		animals[index].read(entry)
	_arrange()


## The wishes pick the first species, so that levels differ but each always looks the same.
static func first_species(entries: Array) -> int:
	var first := 0
	for entry: Dictionary in entries:
		first += str(entry["wishes"]).hash()
	return first


## An animal's bounds, in this control's coordinates.
func rect_of(index: int) -> Rect2:
	return animals[index].transform * Rect2(-Animal.SIZE / 2.0, Animal.SIZE)


## The animal whose place holds a point, or -1.
func animal_at(at: Vector2) -> int:
	for index in animals.size():
		if rect_of(index).has_point(at):
			return index
	return -1


## The nearest animal that is still here in a direction, or -1. Left and right follow reading order.
func neighbor(from: int, direction: Vector2i) -> int:
	var best := -1
	var least := INF
	for index in animals.size():
		var away := animals[index].position - animals[from].position
		var ahead := float((index - from) * direction.x) + away.y * direction.y
		var cost := ahead if direction.x else away.length()
		if not animals[index].is_gone and ahead > 0.5 and cost < least:
			best = index
			least = cost
	return best


## The animal that is still here and nearest to one that may have left, or -1.
func nearest(to: int) -> int:
	var best := -1
	for index in animals.size():
		if not animals[index].is_gone and (best < 0 or absi(index - to) < absi(best - to)):
			best = index
	return best


func _arrange() -> void:
	var count := animals.size()
	var columns := Paint.best_columns(count, CELL, size)
	var zoom := clampf(Paint.zoom(count, columns, CELL, size), 0.01, LARGEST_ZOOM)
	var room := size / Vector2(columns, maxi(Paint.rows(count, columns), 1))
	var pitch := room.min(CELL * zoom * MOST_SPREAD)
	for index in count:
		animals[index].scale = Vector2.ONE * zoom
		animals[index].position = size / 2.0 + Paint.place(index, count, columns) * pitch
