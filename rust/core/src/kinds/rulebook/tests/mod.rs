//! Holds the fast engine, its events and its solver to a plain engine, on random games.

mod plain;
mod random_game;

use std::collections::{BTreeSet, HashSet};

use super::{Command, Event, Puzzle, State, read, solve};
use crate::basics::{Budget, Cell, Rng};
use crate::model::Solution;

fn games(usual: u64) -> u64 {
    std::env::var("GAMES").map_or(usual, |games| games.parse().unwrap())
}

fn level(text: &str) -> Puzzle {
    read::whole_book(text)
        .into_results()
        .remove(0)
        .unwrap_or_else(|flaw| panic!("{flaw} in\n{text}"))
}

fn things(puzzle: &Puzzle, state: &State) -> BTreeSet<(Cell, String)> {
    let scene = puzzle.scene(state);
    let named = puzzle.game.objects.iter().enumerate();
    named
        .flat_map(|(id, object)| {
            scene.cells_of(id).map(|at| (scene.shape.cell(at), object.name.clone()))
        })
        .collect()
}

fn assert_same(puzzle: &Puzzle, state: &State, plain: &plain::Position, story: &str) {
    let rows = puzzle.scene(state).rows(&puzzle.game);
    for cell in 0..puzzle.map.width * rows.len() {
        assert_eq!(
            rows[cell % rows.len()][cell / rows.len()],
            plain.objects(cell),
            "cell {cell} of\n{story}"
        );
    }
    assert!(state.is_won == plain.is_won && state.dice == plain.dice, "{story}");
}

fn replay(things: &mut BTreeSet<(Cell, String)>, events: Vec<Event>) -> bool {
    events.into_iter().all(|event| match event {
        Event::Vanished { object, at } => things.remove(&(at, object)),
        Event::Appeared { object, at } => things.insert((at, object)),
        Event::Moved { object, from, to } => {
            things.remove(&(from, object.clone())) && things.insert((to, object))
        }
        _ => true,
    })
}

#[test]
fn random_games_play_as_in_the_plain_engine() {
    let mut accepted = 0;
    for seed in 0..games(250) {
        let mut rng = Rng::new(seed);
        // Each number of words has code of its own.
        let sizes =
            [(4, 3), (5, 4), (1, 6), (6, 1), (3, 5), (4, 4), (13, 5), (11, 12), (3, 67), (29, 9)];
        let (width, height) = sizes[if seed % 5 == 0 { 6 + rng.index(4) } else { rng.index(6) }];
        let mut story = random_game::game(&mut rng, width, height);
        let puzzle = level(&story);
        // The plain engine would take minutes over the longest chains and the most matches.
        let is_heavy = |state: &State, command| !puzzle.is_within(100, state, command);
        if puzzle.why_unsearchable().is_some() || is_heavy(puzzle.start(), Command::Tick {}) {
            continue;
        }
        let (mut state, mut plain) = (puzzle.start().clone(), plain::start(&puzzle).expect(&story));
        assert_same(&puzzle, &state, &plain, &story);
        let mut commands: Vec<Command> =
            puzzle.inputs().take(12).chain([Command::Tick {}]).collect();
        rng.shuffle(&mut commands);
        for _ in 0..12 {
            let command = commands[rng.index(commands.len())];
            if state.is_won || is_heavy(&state, command) {
                break;
            }
            story += &format!("{command:?}\n");
            let mut shown = things(&puzzle, &state);
            match (puzzle.apply(&mut state, command), plain::play(&puzzle, &plain, command)) {
                (Ok(events), Some(next)) => {
                    assert!(
                        replay(&mut shown, events) && shown == things(&puzzle, &state),
                        "the events of\n{story}"
                    );
                    assert!(next != plain, "nothing changed in\n{story}");
                    (plain, accepted) = (next, accepted + 1);
                }
                (Err(reason), Some(next)) => {
                    assert!(reason.code() == "no_change" && next == plain, "{reason} in\n{story}")
                }
                (result, None) => {
                    assert_eq!(result.unwrap_err().code(), "endless_again", "{story}")
                }
            }
            assert_same(&puzzle, &state, &plain, &story);
        }
    }
    assert!(accepted > games(250), "too few moves were tried: {accepted}");
}

/// The fewest moves, through the rules as play runs them, with nothing left out. Nothing if that takes
/// too many positions.
fn fewest_moves(puzzle: &Puzzle) -> Option<Option<usize>> {
    let (mut layer, mut seen) = (vec![puzzle.start().clone()], HashSet::new());
    for moves in 0.. {
        if layer.iter().any(|state| state.is_won) {
            return Some(Some(moves));
        } else if layer.is_empty() {
            break;
        }
        for state in std::mem::take(&mut layer) {
            for command in puzzle.inputs() {
                if seen.len() > 300 || !puzzle.is_within(20, &state, command) {
                    return None;
                }
                let mut next = state.clone();
                if puzzle.apply(&mut next, command).is_ok() && seen.insert(next.clone()) {
                    layer.push(next);
                }
            }
        }
    }
    Some(None)
}

#[test]
fn random_games_are_solved_as_by_trying_every_move() {
    let mut verdicts = [0, 0];
    for seed in 0..games(400) {
        let text = random_game::game(&mut Rng::new(seed), 4, 3);
        let puzzle = level(&text);
        let Some(fewest) = fewest_moves(&puzzle).filter(|_| puzzle.why_unsearchable().is_none())
        else {
            continue;
        };
        verdicts[usize::from(fewest.is_some())] += 1;
        let best = solve::solve(&puzzle, puzzle.start(), &mut Budget::new(200_000));
        let any =
            solve::solve(&puzzle, puzzle.start(), &mut Budget::new(200_000).stopping_at_first());
        match fewest {
            Some(moves) => {
                assert!(
                    best.is_optimal() && best.commands().len() == moves,
                    "{best:?}, not {moves} moves, in\n{text}"
                );
                let mut state = puzzle.start().clone();
                assert!(
                    any.commands().iter().all(|&it| puzzle.apply(&mut state, it).is_ok())
                        && state.is_won,
                    "{text}"
                );
            }
            None => assert_eq!([best, any], [Solution::Unsolvable, Solution::Unsolvable], "{text}"),
        }
    }
    assert!(verdicts.iter().all(|&count| count > 30), "too few games were decided: {verdicts:?}");
}
