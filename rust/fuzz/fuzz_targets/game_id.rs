#![no_main]

puzzlemill_fuzz::target!(game_id);
