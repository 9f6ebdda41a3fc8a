//! Seeded generators, and what they make.

use crate::basics::{Cancel, Error, Rng};
use crate::model::{Kind, Schema, Settings};

/// One version of a kind's generator.
///
/// It is a pure function of its settings and the random numbers, with the same result on every
/// platform. So it counts work and never time, and lets no hash order, `usize` width or
/// transcendental float reach a decision. Once released it never changes: a better algorithm is a
/// new version beside it.
pub struct Generator<K: Kind> {
    /// Its version, settings and presets.
    pub schema: &'static Schema,
    /// Makes one puzzle. It must end for any settings, naming one that cannot be met.
    #[allow(clippy::type_complexity)]
    pub run: fn(&Settings, &mut Rng, &Cancel) -> Result<Generated<K>, Error>,
}

/// A new puzzle and a way to win it, which is replayed before anyone sees the puzzle.
pub struct Generated<K: Kind> {
    /// The puzzle.
    pub puzzle: K::Puzzle,
    /// Commands that win it.
    pub solution: Vec<K::Command>,
    /// Whether no solution takes fewer moves.
    pub optimal: bool,
    /// How many puzzles were drawn, this one included.
    pub attempts: u32,
}

impl<K: Kind> Generator<K> {
    /// Makes the puzzle for `seed`, and checks it by replaying its solution.
    pub fn generate(
        &self,
        settings: &Settings,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Generated<K>, Error> {
        let bug = |problem| Error::Bug { kind: K::NAME, problem };
        if settings.kind().name() != K::NAME || settings.version() != self.schema.version {
            return Err(bug("it was given the settings of another generator".to_owned()));
        }
        let made = (self.run)(settings, &mut Rng::new(seed), cancel)
            .or_else(|refusal| cancel.check().and(Err(refusal)))?;
        let mut state = K::start(&made.puzzle);
        for command in &made.solution {
            K::apply(&made.puzzle, &mut state, command).map_err(|reason| {
                bug(format!("for seed {seed}, its solution was refused: {reason}"))
            })?;
        }
        if !K::is_solved(&made.puzzle, &state) {
            return Err(bug(format!("for seed {seed}, its solution does not win")));
        }
        Ok(made)
    }
}
