//! Prints the benchmark tables. Each row runs on one thread, in a process of its own, so that its peak
//! memory is its own.

mod figure;
mod flood;
mod hands;
mod lab;
mod market;
mod measure;
mod pipes;
mod presets;
mod refusals;
mod rulebook;
mod sums;

use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::Parser;
use figure::{Cells, cells};
use puzzlemill::{AnyKind, Registry};

#[derive(Parser)]
struct Args {
    /// Run only the rows whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// How often each row is run, for its medians
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// A folder of outside boards
    #[arg(long)]
    data: Option<PathBuf>,
    #[arg(long, hide = true)]
    row: Option<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// A row's name, and how to measure it.
struct Row {
    name: String,
    /// It runs only when the filter is its whole name.
    is_slow: bool,
    run: Box<dyn Fn() -> Cells>,
}

fn row(name: impl Into<String>, run: impl Fn() -> Cells + 'static) -> Row {
    Row { name: name.into(), is_slow: false, run: Box::new(run) }
}

fn main() {
    let args = Args::parse();
    let rows_of = |&kind: &AnyKind| {
        let own = match kind.name() {
            "market" => market::rows(),
            "pipes" => pipes::rows(),
            "hands" => hands::rows(),
            "flood" => flood::rows(args.data.clone()),
            "sums" => sums::rows(),
            "rulebook" => rulebook::rows(),
            _ => Vec::new(),
        };
        presets::rows(kind)
            .into_iter()
            .chain(own)
            .chain(refusals::rows(kind))
            .chain(lab::rows(kind))
    };
    let rows: Vec<Row> = Registry::standard().kinds().iter().flat_map(rows_of).collect();
    if let Some(index) = args.row {
        let cells = [(rows[index].run)(), cells!["Peak memory" => measure::peak_memory()]].concat();
        return println!("{}", serde_json::to_string(&cells).unwrap());
    }
    // Each table's head, and its rows.
    let mut tables: Vec<(String, String)> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let is_wanted =
            if row.is_slow { row.name == args.filter } else { row.name.contains(&args.filter) };
        if !is_wanted {
            continue;
        }
        eprintln!("{}", row.name);
        let runs = Vec::from_iter((0..args.runs).map(|_| measure_apart(index)));
        let cells = figure::summary(&runs).into_iter();
        let (headings, figures): (Vec<_>, Vec<_>) = cells.map(|(head, it)| (head, it.text)).unzip();
        let rule = "|---".repeat(headings.len() + 1);
        let head = format!("| Job | {} |\n{rule}|\n", headings.join(" | "));
        let line = format!("| {} | {} |\n", row.name, figures.join(" | "));
        match tables.iter_mut().find(|(other, _)| *other == head) {
            Some((_, lines)) => *lines += &line,
            None => tables.push((head, line)),
        }
    }
    for (head, lines) in tables {
        println!("{head}{lines}");
    }
}

fn measure_apart(index: usize) -> Cells {
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(std::env::args_os().skip(1)).args(["--row", &index.to_string()]);
    let output = child.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}
