//! The properties that every kind must have, as a seeded test for any kind, ours or yours.
//!
//! ```
//! use puzzlemill::{Registry, testing};
//!
//! let level = Registry::standard().kind("market")?.read_one("queue: red\nanimal: red")?;
//! testing::check_level(&level, 1);
//! # Ok::<(), puzzlemill::Error>(())
//! ```

use crate::basics::{Budget, Cancel, Data, Phrase, Reason, Rng};
use crate::model::{AnyKind, HintStatus, Level, Registry, Settings};
use crate::play::History;

/// Checks a kind's generator: each preset, with `seeds` seeds each, and all of [`check_level`].
///
/// # Panics
/// When a property fails, naming the puzzle.
pub fn check_generator(kind: AnyKind, seeds: u64) {
    for name in ["easy", "medium", "hard"] {
        kind.preset(name).expect("every generator has the three presets");
    }
    let mut registry = Registry::new();
    registry.add(kind);
    for preset in kind.settings().expect("it has presets").schema().presets {
        let settings = kind.preset(preset.name).expect("a preset holds valid values");
        for seed in 0..seeds {
            let generate = |settings: &Settings, seed| {
                settings.generate(seed, &Cancel::new()).expect(preset.name)
            };
            let level = generate(&settings, seed);
            let code = level.share_code.as_deref().expect("a generated level has a code");
            let (named, named_seed) = registry.read_share_code(&code.to_lowercase()).expect(code);
            assert_eq!(generate(&named, named_seed), level, "{code} must name its level");
            assert!(!level.start().is_solved(), "{code} starts solved");

            let solution = level.start().solve(&mut Budget::default());
            assert!(solution.is_solved(), "{code} is {}", solution.status());
            let goal = level.goal.expect("a generated level has a goal");
            if goal.proven && solution.is_optimal() {
                assert_eq!(kind.moves(solution.commands()), goal.moves, "{code} has a wrong goal");
            }
            check_level(&level, seed);
        }
    }
}

/// Checks the forms, solution, history, rating and hints of one solvable level, along lines of play
/// drawn from `seed`.
///
/// # Panics
/// When a property fails, naming the puzzle.
pub fn check_level(level: &Level, seed: u64) {
    let mut registry = Registry::new();
    registry.add(level.kind());
    let mut rng = Rng::new(seed);
    forms_round_trip(&registry, level);
    let solution = solution_wins_and_undoes(level);
    let rating = level.rate(None, &mut Budget::default()).expect("the default budget rates it");
    assert!(
        (0.0..=1.0).contains(&rating.difficulty) && (0.0..=1.0).contains(&rating.quality),
        "{rating:?}"
    );

    changes_add_up(level, &solution);
    check_hints(History::new(level.clone()), &Budget::default());
    for _ in 0..2 {
        let history = wander(level, &solution, &mut rng);
        save_round_trips(&registry, &history);
        check_hints(history, &Budget::default());
    }
}

/// A board that takes only the changes, through the solution and then back, shows each state.
fn changes_add_up(level: &Level, solution: &[Data]) {
    let (mut position, mut shown) = (level.start().clone(), level.start().state());
    for command in solution.iter().map(Some).chain([None]) {
        let before = position.clone();
        match command {
            Some(command) => drop(position.apply(command)),
            None => position = level.start().clone(),
        }
        if let Some(change) = position.change_since(&before) {
            change.apply(&mut shown);
        }
        assert_eq!(shown, position.state(), "`view_change` must agree with `view`");
    }
}

fn forms_round_trip(registry: &Registry, level: &Level) {
    assert_eq!(&registry.level_from_json(&level.to_json()).expect("JSON reads back"), level);
    let kind = level.kind();
    assert_eq!(
        kind.read_one(&level.puzzle().to_string()).expect("a bare puzzle reads").puzzle(),
        level.puzzle()
    );
    for format in kind.formats() {
        // An outside format may be unable to hold the puzzle.
        let Ok(text) = level.write(format) else { continue };
        let as_saved_on_windows = format!("\u{feff}\r\n{}\r\n", text.replace('\n', " \r\n"));
        for text in [&text, &as_saved_on_windows] {
            let read = kind.read_one(text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            if ["json", "text"].contains(&format) {
                assert_eq!(read.start().state(), level.start().state(), "{format} must round-trip");
            }
            assert_eq!(read.write(format), level.write(format));
        }
    }
}

fn solution_wins_and_undoes(level: &Level) -> Vec<Data> {
    let commands = level.start().solve(&mut Budget::default()).commands().to_vec();
    let mut history = History::new(level.clone());
    for command in &commands {
        let outcome =
            history.execute(command).unwrap_or_else(|reason| panic!("{reason} in {level:?}"));
        assert!(
            outcome.events.iter().chain([command]).all(|item| item.get("type").is_some()),
            "{outcome:?}"
        );
    }
    assert!(history.is_solved(), "the solution must win {level:?}");
    assert_eq!(history.moves(), level.kind().moves(&commands));
    let end = history.position().clone();
    while history.undo() {}
    assert_eq!((history.position(), history.moves()), (level.start(), 0));
    while history.redo() {}
    assert_eq!(history.position(), &end);
    commands
}

/// Plays part of the solution and then at random, checking refusals and the history on the way.
fn wander(level: &Level, solution: &[Data], rng: &mut Rng) -> History {
    let mut history = History::new(level.clone());
    for command in &solution[..rng.index(solution.len())] {
        history.execute(command).expect("the solution is legal");
    }
    // Commands from other positions are the likeliest to be wrongly accepted.
    let mut seen = [solution, &[Data::Null, Data::Map(Vec::new())]].concat();
    let mut marked = None;
    for _ in 0..rng.range(1..=24) {
        let (before, saved) = (history.position().clone(), history.to_json());
        let legal = before.legal_commands();
        let other = seen[rng.index(seen.len())].clone();
        match history.clone().execute(&other) {
            Ok(_) => {
                let after = |command: &Data| {
                    let mut position = before.clone();
                    position.apply(command).map(|_| position)
                };
                let reached = after(&other);
                assert!(
                    legal.iter().any(|listed| after(listed) == reached),
                    "nothing like {other} is listed in\n{before:?}"
                );
            }
            Err(reason) => {
                check_reason(level.kind(), &reason);
                assert!(history.execute(&other).is_err());
                assert_eq!(
                    (history.position(), history.to_json()),
                    (&before, saved),
                    "a refusal changed something"
                );
            }
        }
        match rng.below(16) {
            0 if history.undo() => {
                assert!(history.redo() && history.position() == &before && history.undo())
            }
            1 if history.restart() => {
                assert!(history.undo() && history.position() == &before && history.redo())
            }
            2 => {
                history.set_bookmark("mark");
                marked = Some(before);
            }
            3 if history.go_to_bookmark("mark") => {
                assert_eq!(Some(history.position()), marked.as_ref())
            }
            _ if !legal.is_empty() => {
                let command = legal[rng.index(legal.len())].clone();
                history.execute(&command).expect("a listed command is legal");
                seen.push(command);
            }
            _ => {}
        }
    }
    history
}

fn save_round_trips(registry: &Registry, history: &History) {
    let json = history.to_json();
    let mut loaded =
        History::from_json(registry, &json).unwrap_or_else(|error| panic!("{error} in {json}"));
    assert_eq!(loaded.to_json(), json);
    let mut original = history.clone();
    for step in [History::redo, History::undo] {
        loop {
            assert_eq!(
                (loaded.position(), loaded.moves()),
                (original.position(), original.moves())
            );
            let moved = step(&mut original);
            assert_eq!(step(&mut loaded), moved);
            if !moved {
                break;
            }
        }
    }
}

/// Follows hints, each with a budget like `budget`. They must back out at most once, to the last winnable
/// position, and then win without coming to any position twice.
///
/// # Panics
/// When they do not, naming the game.
pub fn check_hints(mut history: History, budget: &Budget) {
    let start = history.to_json();
    let mut passed = Vec::new();
    for followed in 0..100_000 {
        let hint = history.hint(&mut budget.clone());
        check_reason(history.level().kind(), &hint.reason);
        match hint.status {
            HintStatus::Solved => return,
            HintStatus::Move => {
                let position = history.position();
                assert!(!passed.contains(position), "hints come back to\n{position:?}from {start}");
                passed.push(position.clone());
            }
            HintStatus::Lost if followed == 0 => {
                let mut short = history.clone();
                for _ in 1..hint.undo_steps {
                    assert!(short.undo());
                }
                let solution = short.position().solve(&mut budget.clone());
                assert!(!solution.is_solved(), "{hint:?} goes back too far in {start}");
            }
            _ => panic!("{hint:?} after {followed} hints from {start}"),
        }
        assert!(history.follow(&hint), "{hint:?} cannot be followed from {start}");
    }
    panic!("hints do not end from {start}");
}

fn check_reason(kind: AnyKind, reason: &Reason) {
    let phrase = Phrase::new(reason.code(), reason.template());
    assert!(kind.phrases().contains(&phrase), "{phrase:?} is missing from PHRASES");
    for name in reason.template().split('{').skip(1).filter_map(|rest| rest.split('}').next()) {
        assert!(reason.args().get(name).is_some(), "{reason:?} lacks the argument {name}");
    }
}
