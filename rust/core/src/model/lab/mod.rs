//! What a kind tells the level lab. The tools themselves are in `author`.

mod by_editor;
mod by_rules;
mod effect;
pub(crate) mod erased;
mod explorer;
mod guide;
mod layout;
mod mechanic;
mod symmetry;

pub use effect::Effect;
pub(crate) use effect::digest;
pub use explorer::{Arrival, Explorer};
pub(crate) use guide::Unguided;
pub use guide::{LabGuide, Trick};
pub use layout::{Layout, Part, Thing};
pub use mechanic::{Duty, Mechanic};
pub use symmetry::Symmetry;
