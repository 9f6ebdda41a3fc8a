//! Solves David W. Skinner's Microban, and compares the lengths with known shortest ones.
//!
//! The argument is a folder with microban_155.xsb and microban_moves.tsv (a header, then each level's
//! number and its fewest moves or NA). With `--any` after it, each search stops at its first solution.

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs};

use puzzlemill::{AnyKind, Budget, Solution};
use sokoban::Sokoban;

const LEAST_SOLVED: usize = 150;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder with the data")?);
    let is_any = env::args_os().nth(2).is_some_and(|flag| flag == "--any");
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

    let start = Instant::now();
    let (mut solved, mut proven, mut wrong) = (0, 0, 0);
    println!("level\tstatus\tmoves\tproven\tknown\twork");
    for (number, (level, known)) in (1..).zip(levels.iter().zip(known)) {
        let mut budget =
            if is_any { Budget::default().stopping_at_first() } else { Budget::default() };
        let solution = level.start().solve(&mut budget);
        let (moves, is_proven) = (solution.commands().len(), solution.is_optimal());
        solved += usize::from(solution.is_solved());
        proven += usize::from(is_proven);
        let differs = is_proven && known.is_some_and(|known| moves != known);
        wrong += usize::from(differs || solution == Solution::Unsolvable);
        let known = known.map_or("NA".to_owned(), |moves| moves.to_string());
        println!(
            "{number}\t{}\t{moves}\t{is_proven}\t{known}\t{}",
            solution.status(),
            budget.spent()
        );
    }
    let (count, seconds) = (levels.len(), start.elapsed().as_secs_f64());
    println!("{solved} of {count} solved, {proven} proven, {wrong} wrong, in {seconds:.0} s");
    if wrong > 0 || solved < LEAST_SOLVED {
        return Err(format!("none may be wrong, and {LEAST_SOLVED} must be solved").into());
    }
    Ok(())
}
