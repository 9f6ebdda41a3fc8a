@tool
extends RefCounted
## What screen readers say of the market, which shows no words.

const Animal := preload("animal.gd")


static func describe(queue: Array, animals: Array[Animal], cursor: int, is_won: bool) -> String:
	if is_won:
		return PuzzleWords.translate("Every animal is served!")
	var lines := PackedStringArray()
	if cursor >= 0 and cursor < animals.size():
		var animal := animals[cursor]
		var wishes := []
		for index in animal.wishes.size():
			if not animal.met[index]:
				wishes.append(animal.wishes[index])
		lines.append(PuzzleWords.translate("Animal {number} wants: {wishes}."))
		if animal.reward:
			lines.append(PuzzleWords.translate("It gives: {reward}."))
		var args := {"number": cursor + 1, "wishes": wishes, "reward": animal.reward}
		lines = [PuzzleWords.fill(" ".join(lines), args)]
	if queue:
		var sentence := PuzzleWords.translate("The colors to give: {queue}.")
		lines.append(PuzzleWords.fill(sentence, {"queue": queue}))
	else:
		lines.append(PuzzleWords.translate("There is no color to give."))
	return " ".join(lines)
