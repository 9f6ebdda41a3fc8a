//! The level lab: analyzing, varying and curating, for any kind.

mod analyze;
mod cast;
mod curate;
mod finding;
mod play;
mod twins;
mod vary;

pub use curate::Curation;
pub use finding::{Analysis, Code, Finding, Footprint, Shape};
pub use twins::Twins;
pub use vary::{Aim, Variation};
