extends RefCounted
## The six gardens of the Journey.

const LEVELS_EACH := 50
const STYLES: Array[PuzzlePipesStyle] = [
	preload("res://addons/puzzlemill/boards/pipes/gardens/garden_1.tres"),
	preload("res://addons/puzzlemill/boards/pipes/gardens/garden_2.tres"),
	preload("res://addons/puzzlemill/boards/pipes/gardens/garden_3.tres"),
	preload("res://addons/puzzlemill/boards/pipes/gardens/garden_4.tres"),
	preload("res://addons/puzzlemill/boards/pipes/gardens/garden_5.tres"),
	preload("res://addons/puzzlemill/boards/pipes/gardens/garden_6.tres"),
]
## Over how many levels one garden fades into the next.
const FADE_LEVELS := 12.0


static func of_level(index: float) -> PuzzlePipesStyle:
	return STYLES[clampi(floori(index / LEVELS_EACH), 0, STYLES.size() - 1)]


## One of the styles' colors at any point of the vine, blended where two gardens meet.
static func color_at(index: float, property: StringName) -> Color:
	var border := roundf(index / LEVELS_EACH) * LEVELS_EACH
	var before: Color = of_level(border - 1.0).get(property)
	var after: Color = of_level(border).get(property)
	return before.lerp(after, smoothstep(-FADE_LEVELS / 2.0, FADE_LEVELS / 2.0, index - border))
