//! Prints the benchmark table. Each row runs on one thread, in a process of its own, so that its peak
//! memory is its own.

mod flood;
mod hands;
mod market;
mod measure;
mod pipes;
mod presets;
mod sums;

use std::path::PathBuf;
use std::process::Command;

use clap::Parser;
use puzzlemill::{AnyKind, Registry};

#[derive(Parser)]
struct Args {
    /// Run only the rows whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// A folder of outside boards
    #[arg(long)]
    data: Option<PathBuf>,
    #[arg(long, hide = true)]
    row: Option<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// A row's name, and how to measure our figure and the peer's.
struct Row {
    name: String,
    /// It runs only when the filter is its whole name.
    is_slow: bool,
    run: Box<dyn Fn() -> (String, String)>,
}

fn row(name: impl Into<String>, run: impl Fn() -> (String, String) + 'static) -> Row {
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
            _ => Vec::new(),
        };
        presets::rows(kind).into_iter().chain(own)
    };
    let rows: Vec<Row> = Registry::standard().kinds().iter().flat_map(rows_of).collect();
    if let Some(index) = args.row {
        let (ours, peer) = (rows[index].run)();
        return println!("| {} | {ours} | {peer} | {} |", rows[index].name, measure::peak_memory());
    }
    println!("| Benchmark | Puzzlemill | Peer | Peak memory |\n|---|---|---|---|");
    for (index, _) in rows.iter().enumerate().filter(|(_, row)| {
        if row.is_slow { row.name == args.filter } else { row.name.contains(&args.filter) }
    }) {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(std::env::args_os().skip(1)).args(["--row", &index.to_string()]);
        assert!(child.status().unwrap().success());
    }
}
