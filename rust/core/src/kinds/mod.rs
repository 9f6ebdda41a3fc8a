//! One folder for each kind of puzzle, and the registry of them all.

pub mod flood;
pub mod hands;
pub mod market;
pub mod pipes;
pub mod rulebook;
pub mod sums;

use crate::model::Registry;

impl Registry {
    /// The kinds that come with Puzzlemill.
    pub fn standard() -> Self {
        Self::new()
            .with::<market::Market>()
            .with::<pipes::Pipes>()
            .with::<hands::Hands>()
            .with::<flood::Flood>()
            .with::<sums::Sums>()
            .with::<rulebook::Rulebook>()
    }
}
