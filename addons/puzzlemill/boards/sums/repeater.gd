@tool
extends PuzzleStepInput
## Keeps this path open for scenes that were copied from release 0.1's parts.tscn.
