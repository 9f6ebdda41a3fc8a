//! Solves David W. Skinner's Microban, and compares the lengths with known shortest ones.
//!
//! The argument is a folder with microban_155.xsb and microban_moves.tsv (a header, then each level's
//! number and its fewest moves or NA).

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs};

use puzzlemill::{AnyKind, Budget, Solution};
use sokoban::Sokoban;

const STATES: u64 = 6_000_000;
const MEMORY: u64 = 1 << 30;
const LEAST_FINISHED: usize = 130;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder with the data")?);
    let read = |name| fs::read_to_string(folder.join(name)).map_err(|e| format!("{name}: {e}"));
    let levels = AnyKind::of::<Sokoban>().read(&read("microban_155.xsb")?)?;
    let known: Vec<Option<usize>> = read("microban_moves.tsv")?
        .lines()
        .skip(1)
        .map(|line| line.split_once('\t')?.1.trim().parse().ok())
        .collect();
    if levels.len() != known.len() {
        return Err(format!("{} levels, but {} figures", levels.len(), known.len()).into());
    }

    let (start, mut states) = (Instant::now(), 0);
    let (mut finished, mut equal, mut wrong) = (0, 0, 0);
    println!("level\tmoves\tknown\tstates");
    for (number, (level, known)) in (1..).zip(levels.iter().zip(known)) {
        let mut budget = Budget::new(STATES).with_memory(MEMORY);
        let solution = level.start().solve(&mut budget);
        let moves = solution.is_optimal().then_some(solution.commands().len());
        finished += usize::from(moves.is_some());
        equal += usize::from(moves.is_some() && moves == known);
        let differs = moves.zip(known).is_some_and(|(moves, known)| moves != known);
        wrong += usize::from(differs || solution == Solution::Unsolvable);
        states += budget.spent();
        let show = |moves: Option<usize>| moves.map_or("NA".to_owned(), |moves| moves.to_string());
        println!("{number}\t{}\t{}\t{}", show(moves), show(known), budget.spent());
    }
    let (count, seconds) = (levels.len(), start.elapsed().as_secs_f64());
    println!("{finished} of {count} finished, {equal} equal to a known length, {wrong} wrong");
    println!("{states} states in {seconds:.0} s");
    if wrong > 0 || finished < LEAST_FINISHED {
        return Err(format!("none may be wrong, and {LEAST_FINISHED} must finish").into());
    }
    Ok(())
}
