//! The engine: plays turns of a compiled game on one map.
//!
//! Each object, and each intent of each layer, has a *plane*: one bit for each cell. A pattern is then a
//! few shifts and ANDs over 64 cells at a time. Before play, a game is fitted to its map as a
//! [`Program`]: `facts` finds what can ever happen there, `relevance` what a search may ignore, and
//! `fit` lays out the rest. An [`Engine`] runs it: `rewrite` the rules, `movement` the moves, and `turn`
//! all in order.

mod board;
mod chain;
mod dice;
mod facts;
mod fit;
mod forms;
mod idle;
mod machine;
mod marks;
mod matches;
mod movement;
mod program;
mod queue;
mod relevance;
mod rewrite;
mod scene;
mod survey;
mod trace;
mod turn;

pub(super) use dice::Dice;
#[cfg(test)]
pub(super) use dice::Tape;
pub(super) use fit::Purpose;
pub(super) use machine::{Engine, Stop};
pub(super) use program::{Flags, Program, Win};
pub(super) use scene::{Scene, Shape};
pub(super) use survey::Survey;
pub(super) use trace::Happening;
pub(super) use turn::Input;
