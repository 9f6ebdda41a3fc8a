//! `cargo xtask`: builds, tests, measures and runs Puzzlemill, installing what it needs.

mod debian;
mod gdtoolkit;
mod godot;
mod project;
mod tasks;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the extension and open the game; with no display, play each kind in the terminal
    Play,
    /// Build the extension and open the project in the Godot editor
    Edit,
    /// Run the formatters, the linters, the cargo tests and the tests inside Godot
    Test {
        /// Run only the tests inside Godot whose file or name contains this
        #[arg(long, value_name = "FILTER")]
        godot: Option<String>,
    },
    /// Format all Rust and GDScript
    Fmt,
    /// Measure speed and memory, and print a table
    Bench {
        /// Run only the benchmarks whose name contains this
        filter: Option<String>,
        /// A folder of outside boards for the benchmarks that use them
        #[arg(long, value_name = "FOLDER")]
        data: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play => tasks::play(),
        Task::Edit => tasks::edit(),
        Task::Test { godot: None } => tasks::test(),
        Task::Test { godot: Some(filter) } => tasks::test_in_godot(&filter),
        Task::Fmt => tasks::fmt(),
        Task::Bench { filter, data } => tasks::bench(&filter.unwrap_or_default(), data.as_deref()),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
