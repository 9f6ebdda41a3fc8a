//! Holds the verbs and flags to tests/surface.txt, on which people's scripts depend.

use clap::{Arg, CommandFactory};

use crate::args::Args;

fn describe(arg: &Arg) -> String {
    let name = match (arg.get_index(), arg.get_long()) {
        (Some(index), _) => format!("<{index}>"),
        (None, long) => format!("--{}", long.unwrap_or_default()),
    };
    let default = arg.get_default_values().first().map(|value| format!(" default={value:?}"));
    let required = if arg.is_required_set() { " required" } else { "" };
    format!("{name} {:?}{required}{}", arg.get_action(), default.unwrap_or_default())
}

/// A line for each verb, argument, flag and short form.
fn surface() -> Vec<String> {
    let mut command = Args::command();
    command.build();
    let mut lines = Vec::new();
    for verb in command.get_subcommands() {
        let name = verb.get_name();
        lines.push(name.to_owned());
        for arg in verb.get_arguments().filter(|arg| arg.get_id() != "help") {
            lines.push(format!("{name} {}", describe(arg)));
            let short = arg.get_short().zip(arg.get_long());
            lines.extend(short.map(|(short, long)| format!("{name} -{short} is --{long}")));
        }
    }
    lines
}

#[test]
fn verbs_and_flags_are_only_ever_added() {
    let (now, frozen) = (surface(), Vec::from_iter(include_str!("../tests/surface.txt").lines()));
    let whole = now.join("\n");
    for line in &frozen {
        assert!(now.iter().any(|kept| kept == line), "`{line}` was removed or changed in\n{whole}");
    }
    let added = Vec::from_iter(now.iter().filter(|line| !frozen.contains(&line.as_str())));
    for line in &added {
        let is_of_old_verb = line.split(' ').next().is_some_and(|verb| frozen.contains(&verb));
        assert!(!(is_of_old_verb && line.contains(" required")), "`{line}` breaks older commands");
    }
    if std::env::var_os("PUZZLEMILL_UPDATE").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/surface.txt");
        std::fs::write(path, whole + "\n").unwrap();
    } else {
        assert!(added.is_empty(), "record these with PUZZLEMILL_UPDATE=1: {added:#?}");
    }
}
