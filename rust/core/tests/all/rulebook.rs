//! Rulebooks: the language's corners, messages, limits, files, and the solver's claims.

mod books;
mod editing;
mod errors;
mod files;
mod language;
mod search;
mod starters;

use puzzlemill::{Data, History, Level, Reason};

/// Lines 1 to 30 of every test game. Its rules start on line 31.
const DECLARATIONS: &str = "OBJECTS
Background .
black
Player P
white
A
red
B
green
C
blue
Wall #
gray
Goal G
yellow
Mark M
pink
LEGEND
@ = A and Goal
Pair = A or B
Thing = A or Mark
SOUNDS
sfx0 11
A move 22
COLLISIONLAYERS
Background
Goal
Player, A, B, C, Wall
Mark
RULES
";

/// A `prelude` moves the other lines down. In `map`, `/` ends a line.
fn text(prelude: &str, rules: &str, wins: &str, map: &str) -> String {
    let prelude = if prelude.is_empty() { String::new() } else { format!("{prelude}\n") };
    format!(
        "{prelude}{DECLARATIONS}{rules}\nWINCONDITIONS\n{wins}\nLEVELS\n{}\n",
        map.replace('/', "\n")
    )
}

fn level(prelude: &str, rules: &str, wins: &str, map: &str) -> Level {
    crate::kind("rulebook")
        .read_one(&text(prelude, rules, wins, map))
        .unwrap_or_else(|error| panic!("{error}"))
}

/// Plays the shorthand, passing over refusals, and gives the last command's result.
fn play(history: &mut History, moves: &str) -> Result<Vec<Data>, Reason> {
    let commands = history.level().kind().read_moves(moves).unwrap();
    let results: Vec<_> = commands.iter().map(|command| history.execute(command)).collect();
    results.into_iter().last().unwrap().map(|outcome| outcome.events)
}

/// The first letter of each cell's top object, with `/` between rows.
fn picture(history: &History) -> String {
    let cells: Vec<Vec<Vec<String>>> =
        history.position().state().get("cells").unwrap().parse().unwrap();
    let letter = |cell: &Vec<String>| match cell.last().unwrap().as_str() {
        "background" => ".".to_owned(),
        "wall" => "#".to_owned(),
        name => name[..1].to_uppercase(),
    };
    cells.iter().map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>().join("/")
}

const PUSH: &str = "[ > Player | A ] -> [ > Player | > A ]";
