//! The level lab.

mod brute;
mod counted;
mod curating;
mod findings;
mod looks;
mod pictures;
mod twins;
mod varying;

use puzzlemill::lab::{Analysis, Code};
use puzzlemill::{Budget, Level};

use crate::kind;

/// Crates that are pushed, a gem that is picked up, and a door that a crate opens.
const RULES: &str = "OBJECTS
Background .
black
Player P
white
Wall #
gray
Crate C
brown
Gem G
green
Door D
red
Goal O
yellow
LEGEND
SOUNDS
COLLISIONLAYERS
Background
Goal, Gem
Player, Wall, Crate, Door
RULES
[ > Player | Crate ] -> [ > Player | > Crate ]
[ > Crate | Door ] -> [ | ]
late [ Player Gem ] -> [ Player ]
WINCONDITIONS
all Player on Goal
no Gem
LEVELS
";
const PUSH_LINE: usize = 23;

/// In `text`, `/` ends a line.
fn level(kind_name: &str, text: &str) -> Level {
    let rules = if kind_name == "rulebook" { RULES } else { "" };
    kind(kind_name).read_one(&(rules.to_owned() + &text.replace('/', "\n"))).unwrap()
}

fn analyze(level: &Level) -> Analysis {
    level.analyze(&mut Budget::default())
}

fn codes(level: &Level) -> Vec<Code> {
    let mut codes = Vec::from_iter(analyze(level).findings.iter().map(|finding| finding.code));
    codes.dedup();
    codes
}
