//! Every verb of the `puzzlemill` command, for this project's kinds.

fn main() -> std::process::ExitCode {
    puzzlemill_cli::main(&sokoban::registry())
}
