extends Resource
## Free play for a puzzle that has no generator: the lab varies one of its levels.

## The levels to start from. Each is tagged with its difficulty.
@export var pack: PuzzlePack
## How to vary a level of each difficulty.
@export var variations: Dictionary[String, PuzzleVariation] = {}


## Has a generator vary the example that a seed picks.
func set_up(generator: PuzzleGenerator, difficulty: String, level_seed: int) -> void:
	var indices := pack.get_indices_with_tag(difficulty)
	generator.example = pack.get_level(indices[posmod(hash(level_seed), indices.size())])
	generator.variation = variations[difficulty]
