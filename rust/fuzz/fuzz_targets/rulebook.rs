#![no_main]

puzzlemill_fuzz::target!(rulebook);
