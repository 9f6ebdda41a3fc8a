//! The groups that have nothing to do on the loaded board. A search plays every input from one board, and
//! most boards differ from the last in few planes, so most such groups need not even be tried.

use super::program::{Flags, Pass, Program};

pub(super) struct Idle {
    /// For each group known to be idle, the planes that it watches. Else none.
    watched: Vec<Flags>,
}

impl Idle {
    pub fn new(program: &Program) -> Self {
        Self { watched: vec![0; program.groups.len()] }
    }

    /// Whether the group is still idle, now that these planes have `changed` since the board was loaded.
    #[inline]
    pub fn covers(&self, pass: &Pass, changed: Flags) -> bool {
        (self.watched[pass.group] != 0) & (pass.watches & changed == 0)
    }

    /// The group has just done nothing. The rules that its list leaves out need an intent, and so would
    /// have done nothing on the loaded board either.
    #[inline]
    pub fn note(&mut self, pass: &Pass, changed: Flags) {
        if pass.watches & changed == 0 {
            self.watched[pass.group] = pass.watches;
        }
    }

    /// The next board to be loaded differs from the last in these planes.
    pub fn forget(&mut self, differing: Flags) {
        for watched in &mut self.watched {
            *watched = if *watched & differing == 0 { *watched } else { 0 };
        }
    }
}
