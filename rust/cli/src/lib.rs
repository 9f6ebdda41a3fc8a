//! The `puzzlemill` command, for any registry. A studio's own executable is one line:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     puzzlemill_cli::main(&puzzlemill::Registry::standard())
//! }
//! ```

mod answer;
mod args;
mod files;
mod generate;
mod input;
mod kinds;
mod lab;
mod output;
mod packs;
mod repack;
#[cfg(test)]
mod surface;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use puzzlemill::Registry;

use args::{Args, Verb};
use output::Output;

/// Runs the command that the process was started with.
pub fn main(registry: &Registry) -> ExitCode {
    let verb = Args::parse().verb;
    // A limit on the size of files then fails a write, as a full disk does, and does not kill.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let mut output = Output::new();
    let result = run(registry, verb, &mut output);
    // What was answered before an error still belongs to the reader.
    match result.and(output.finish()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(registry: &Registry, verb: Verb, output: &mut Output) -> anyhow::Result<()> {
    match verb {
        Verb::Generate(args) => generate::generate(registry, &args, output),
        Verb::Daily(args) => generate::daily(registry, &args, output),
        Verb::Convert { input, format } => generate::convert(registry, &input, &format, output),
        Verb::Solve { question, moves, any } => {
            answer::solve(registry, &question, moves.as_deref(), any, output)
        }
        Verb::Count { question, limit } => answer::count(registry, &question, limit, output),
        Verb::Rate { question, set } => answer::rate(registry, &question, &set, output),
        Verb::Hint { question, moves } => {
            answer::hint(registry, &question, moves.as_deref(), output)
        }
        Verb::Play { input, moves, json } => answer::play(registry, &input, &moves, json, output),
        Verb::Analyze(question) => lab::analyze(registry, &question, output),
        Verb::Vary(args) => lab::vary(registry, &args, output),
        Verb::Curate(args) => lab::curate(registry, &args, output),
        Verb::Mine(args) => packs::mine(registry, &args, output),
        Verb::Campaign { kind, jobs, ids_from, version, output: path } => {
            let to = (path.as_path(), version.format);
            packs::campaign(registry, &kind, &jobs, ids_from.as_deref(), to, output)
        }
        Verb::Merge { packs, level, version, output: path } => {
            packs::merge(registry, &packs, level, (&path, version.format), output)
        }
        Verb::Repack(args) => repack::repack(registry, &args, output),
        Verb::Verify { pack, level, jobs, json } => {
            packs::verify(registry, &pack, level, &jobs, json, output)
        }
        Verb::Kinds { kind, json } => kinds::describe(registry, kind.as_deref(), json, output),
    }
}

/// A reader such as `head` has had all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
