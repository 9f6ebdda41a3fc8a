#![no_main]

puzzlemill_fuzz::target!(share_code);
