//! The `puzzlemill` command, with the standard kinds.

fn main() -> std::process::ExitCode {
    puzzlemill_cli::main(&puzzlemill::Registry::standard())
}
