//! Named positions, which outlast undoing and playing another line.

use std::sync::Arc;

use super::History;
use crate::basics::limits;

impl History {
    /// Names the position now. The name stays valid whatever is undone or played later. It gives false,
    /// and changes nothing, past [`limits::BOOKMARKS`] or [`limits::BOOKMARK_BYTES`].
    pub fn set_bookmark(&mut self, name: &str) -> bool {
        let has_room =
            self.bookmarks.len() < limits::BOOKMARKS || self.bookmarks.contains_key(name);
        let possible = has_room && name.len() <= limits::BOOKMARK_BYTES;
        if possible {
            self.close_step();
            Arc::make_mut(&mut self.bookmarks).insert(name.to_owned(), self.current);
        }
        possible
    }

    /// Forgets a bookmark, if it exists.
    pub fn remove_bookmark(&mut self, name: &str) -> bool {
        Arc::make_mut(&mut self.bookmarks).remove(name).is_some()
    }

    /// The names of the bookmarks, sorted.
    pub fn bookmarks(&self) -> impl Iterator<Item = &str> {
        self.bookmarks.keys().map(String::as_str)
    }

    /// Goes to a bookmark, if it exists. Undo then follows the line that led to it. If it lies on the
    /// line being played, redo still reaches the end of that line.
    pub fn go_to_bookmark(&mut self, name: &str) -> bool {
        self.bookmarks.get(name).copied().map(|step| self.travel_to(step)).is_some()
    }
}
