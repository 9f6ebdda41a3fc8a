//! The most that Puzzlemill reads or keeps. Each lies far above real use, and input past it is refused
//! by name. Each kind also limits its boards.

/// The bytes of one line, one JSON value, or the text between two lines of `===`.
pub const TEXT_BYTES: usize = 8 << 20;
/// The characters of a board that is read as a [`Sheet`](crate::text::Sheet).
pub const BOARD_CHARACTERS: usize = 2_000_000;
/// The bytes of a file that is held whole, such as a save. A stream of puzzles may have any length.
pub const FILE_BYTES: usize = 256 << 20;
/// The depth of lists and objects in JSON.
pub const NESTING: usize = 64;
/// The commands and restarts in one history, over all of its lines of play.
pub const HISTORY_LENGTH: usize = 250_000;
/// The bookmarks in one history.
pub const BOOKMARKS: usize = 1_000;
/// The bytes of a bookmark's name.
pub const BOOKMARK_BYTES: usize = 1_000;
