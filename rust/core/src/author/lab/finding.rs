//! What an analysis says.

use std::fmt;

use serde::{Serialize, Serializer};

use super::play::counted;
use crate::basics::{Cell, Data};
use crate::model::Solution;

/// What is wrong with a level, and the shape of its search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// What [`Position::solve`](crate::Position::solve) gives for its start.
    pub solution: Solution<Data>,
    /// The moves that the solution counts for.
    pub moves: u32,
    /// Where each command of the solution acts.
    pub trail: Vec<Footprint>,
    /// What was proven, in the order of the codes.
    pub findings: Vec<Finding>,
    /// The codes of which there may be more findings than the budget could prove.
    pub unchecked: Vec<Code>,
    /// How much room there is to go wrong.
    pub shape: Shape,
}

impl Analysis {
    /// Whether any finding has this code.
    pub fn has(&self, code: Code) -> bool {
        self.findings.iter().any(|finding| finding.code == code)
    }

    /// A sentence that says whether the level can be won.
    pub fn verdict(&self) -> String {
        let moves = counted(self.moves, "move");
        match self.solution {
            Solution::Solved { optimal: true, .. } => {
                format!("Solved in {moves}, proven shortest.")
            }
            Solution::Solved { .. } => format!("Solved in {moves}, not proven shortest."),
            Solution::Unsolvable => "Unsolvable: it is proven that nothing wins.".to_owned(),
            Solution::Unknown => "Unknown: no search settled whether it can be won.".to_owned(),
        }
    }
}

/// Where one command acts, as hints name cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Footprint {
    /// The cells that the player goes to, in order.
    pub walked: Vec<Cell>,
    /// The cells of what it moves, changes or uses.
    pub touched: Vec<Cell>,
}

/// One proven fact about a level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of fact it is.
    pub code: Code,
    /// Where it is, as hints name cells.
    pub cells: Vec<Cell>,
    /// A sentence for the designer.
    pub text: String,
    /// A win from the start that shows it, if one does.
    pub commands: Vec<Data>,
    /// Whether it spoils the level. The others may be just what the designer meant.
    pub is_bad: bool,
}

impl Finding {
    pub(super) fn new(code: Code, text: impl Into<String>, cells: Vec<Cell>) -> Self {
        Self { code, cells, text: text.into(), commands: Vec::new(), is_bad: false }
    }

    pub(super) fn shown_by(self, commands: Vec<Data>) -> Self {
        Self { commands, ..self }
    }

    pub(super) fn bad_if(self, is_bad: bool) -> Self {
        Self { is_bad, ..self }
    }
}

/// The sorts of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Code {
    /// The level can be won without a mechanic that it holds.
    SkippedMechanic,
    /// A piece that is meant to be moved or used never can be.
    DeadPiece,
    /// Without a piece the level is no easier.
    SparePiece,
    /// It can be won in a way that differs in more than the order of moves.
    OtherSolution,
    /// Greedy or random play wins it, or one repeated trick.
    Trivial,
    /// An earlier level is the same but for turning, mirroring or renaming colors.
    Twin,
}

impl Code {
    /// Those that one level can have by itself.
    pub(super) const OF_ONE_LEVEL: [Self; 5] = [
        Self::SkippedMechanic,
        Self::DeadPiece,
        Self::SparePiece,
        Self::OtherSolution,
        Self::Trivial,
    ];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::SkippedMechanic => "skipped_mechanic",
            Self::DeadPiece => "dead_piece",
            Self::SparePiece => "spare_piece",
            Self::OtherSolution => "other_solution",
            Self::Trivial => "trivial",
            Self::Twin => "twin",
        }
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The shape of a level's search. What the budget left unknown is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shape {
    /// The positions that play can reach before a win.
    pub positions: u64,
    /// False if there are more than those.
    pub is_complete: bool,
    /// The share of them from which no win is left.
    pub lost_share: Option<f64>,
    /// The share of first moves after which a win is left.
    pub winning_first_share: Option<f64>,
    /// The steps of the solution, counted from 1, at which most other moves lose.
    pub critical_steps: Option<Vec<u32>>,
}

/// Writes what is known of it, in sentences.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at_least = if self.is_complete { "" } else { "At least " };
        write!(f, "{at_least}{}", counted(self.positions, "position"))?;
        match self.lost_share {
            Some(0.0) => return f.write_str(", and none is lost."),
            Some(1.0) => return f.write_str(", and all are lost."),
            Some(share) => write!(f, ", of which {:.0}% are lost.", 100.0 * share)?,
            None => f.write_str(".")?,
        }
        if let Some(share) = self.winning_first_share {
            write!(f, " After {:.0}% of first moves a win is left.", 100.0 * share)?;
        }
        let steps = self.critical_steps.iter().flatten().map(u32::to_string);
        match &Vec::from_iter(steps)[..] {
            [] => Ok(()),
            [only] => write!(f, " Most other moves lose at step {only}."),
            steps => write!(f, " Most other moves lose at steps {}.", steps.join(", ")),
        }
    }
}
