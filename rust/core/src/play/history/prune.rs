//! Which steps can still be reached, and forgetting the rest when room runs out.

use std::sync::Arc;

use super::{History, StepId};
use crate::basics::limits;

impl History {
    /// Whether each step leads to `tip` or to a bookmark.
    pub(super) fn reachable(&self, tip: StepId) -> Vec<bool> {
        let mut is_kept = vec![false; self.steps.len()];
        self.bookmarks.values().chain([&tip]).for_each(|&step| is_kept[step] = true);
        // A step comes after its parent.
        for id in (0..self.steps.len()).rev() {
            is_kept[self.steps[id].parent] |= is_kept[id];
        }
        is_kept
    }

    /// Whether one more command would pass the limit. It would end the line of redo, so that is not counted.
    pub(super) fn is_full(&self) -> bool {
        self.length >= limits::HISTORY_LENGTH && {
            let steps = self.steps.iter().zip(self.reachable(self.current)).skip(1);
            let kept = steps.filter(|&(_, is_kept)| is_kept).map(|(step, _)| step.length());
            kept.sum::<usize>() >= limits::HISTORY_LENGTH
        }
    }

    pub(super) fn keep_within_limit(&mut self) {
        if self.length <= limits::HISTORY_LENGTH {
            return;
        }
        let is_kept = self.reachable(self.end());
        let mut new_ids = vec![0; self.steps.len()];
        let steps = std::mem::take(&mut self.steps);
        for id in (0..steps.len()).filter(|&id| is_kept[id]) {
            let mut step = steps[id].clone();
            new_ids[id] = self.steps.len();
            (step.parent, step.checkpoint) = (new_ids[step.parent], new_ids[step.checkpoint]);
            self.steps.push(step);
        }
        let bookmarks = Arc::make_mut(&mut self.bookmarks).values_mut();
        for id in bookmarks
            .chain(&mut self.undone)
            .chain(&mut self.group_start)
            .chain([&mut self.current])
        {
            *id = new_ids[*id];
        }
        self.length = self.steps.iter().skip(1).map(|step| step.length()).sum();
    }
}

#[cfg(test)]
mod tests {
    use crate::basics::Data;
    use crate::basics::limits::{BOOKMARKS, HISTORY_LENGTH};
    use crate::model::Registry;
    use crate::play::History;

    /// A corridor, with a step to the right and a step back.
    fn corridor() -> (History, Vec<Data>) {
        let sums = Registry::standard().kind("sums").unwrap();
        (History::new(sums.read_one("@ . . !").unwrap()), sums.read_moves("RL").unwrap())
    }

    fn load(json: &str) -> Result<History, String> {
        History::from_json(&Registry::standard(), json).map_err(|error| error.to_string())
    }

    #[test]
    fn a_full_history_saves_loads_and_has_a_way_on() {
        let (mut history, steps) = corridor();
        history.execute(&steps[0]).unwrap();
        history.set_bookmark("early");
        history.execute(&steps[1]).unwrap();
        history.restart();
        let accepted = steps.iter().cycle().take_while(|step| history.execute(step).is_ok());
        assert_eq!(accepted.count(), HISTORY_LENGTH - 3);
        assert_eq!(history.execute(&steps[1]).unwrap_err().code(), "history_full");

        // The undone steps make room, and are forgotten.
        assert!(history.undo() && history.undo() && history.restart());
        history.execute(&steps[0]).unwrap();
        assert!(history.execute(&steps[1]).is_err());
        let json = history.to_json();
        let mut loaded = load(&json).unwrap();
        assert_eq!((loaded.position(), loaded.moves()), (history.position(), 1));

        assert!(loaded.restart() && !loaded.has_undo());
        loaded.execute(&steps[0]).unwrap();
        assert!(loaded.go_to_bookmark("early") && loaded.moves() == 1 && loaded.steps.len() == 3);
        let longer = json.replace("\"steps\":[", "\"steps\":[{\"parent\":0,\"commands\":[]},");
        assert!(load(&longer).err().unwrap().contains("limit of 250000 commands"));
    }

    #[test]
    fn every_bookmark_may_keep_a_line_of_its_own() {
        let (mut history, steps) = corridor();
        for name in 0..=BOOKMARKS {
            history.undo();
            history.execute(&steps[0]).unwrap();
            assert_eq!(history.set_bookmark(&name.to_string()), name < BOOKMARKS);
        }
        // Lines that take turns are stored in turns.
        for (name, step) in [("0", 1), ("1", 1), ("0", 0), ("1", 0)] {
            history.go_to_bookmark(name);
            history.execute(&steps[step]).unwrap();
            assert!(history.set_bookmark(name));
        }
        let json = history.to_json();
        assert_eq!(load(&json).unwrap().to_json(), json);
        assert!(history.remove_bookmark("0") && !history.set_bookmark(&"long".repeat(251)));
    }
}
