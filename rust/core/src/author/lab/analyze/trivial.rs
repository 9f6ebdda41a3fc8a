//! Wins that take no thought.

use rustc_hash::FxHashMap;

use super::study::Study;
use crate::author::lab::finding::{Code, Finding};
use crate::author::lab::play::{commands_of, wins};
use crate::basics::{Budget, Data, Exhausted, Rng};
use crate::model::lab::{Arrival, Effect, Explorer, Trick};

const TRICK_PARTS: u64 = 4;
/// Random play must win so many of so many games. At even odds that happens to one level in 300.
const RANDOM_WINS: u32 = 24;
const RANDOM_GAMES: u32 = 32;

type Found = Result<Option<Trick<Data>>, Exhausted>;
type Way = fn(&mut Study<'_>, &mut Budget) -> Found;

pub(super) fn find(study: &mut Study<'_>) -> Result<(), Exhausted> {
    let ways: [(u64, Way); 4] =
        [(0, one_move), (TRICK_PARTS, by_guide), (1, greedy), (2, at_random)];
    let mut result = Ok(());
    for (parts, way) in ways {
        match study.within(parts, way) {
            Ok(Some(Trick { text, cells, commands })) if wins(study.level, &commands) => {
                study.findings.push(Finding::new(Code::Trivial, text, cells).shown_by(commands));
                return Ok(());
            }
            Ok(None) => {}
            _ => result = Err(Exhausted),
        }
    }
    result
}

fn one_move(study: &mut Study<'_>, _: &mut Budget) -> Found {
    let commands = study.solution.commands();
    let text = match commands {
        [] => "It is won before the first move.",
        [_] => "One move wins it.",
        [first, rest @ ..] if rest.iter().all(|command| command == first) => {
            "One move, made again and again, wins it."
        }
        _ => return Ok(None),
    };
    Ok(Some(Trick::new(text, Vec::new(), commands.to_vec())))
}

fn by_guide(study: &mut Study<'_>, budget: &mut Budget) -> Found {
    study.level.start().0.trick(study.moves(), budget)
}

/// Always walks to the nearest move that brings the kind's estimate down, and never takes one back.
fn greedy(study: &mut Study<'_>, budget: &mut Budget) -> Found {
    let (mut moves, mut position, mut estimate) = (Vec::new(), 0, study.start_estimate);
    let mut has_worked = false;
    loop {
        let Some(gain) = nearest_gain(study.explorer, position, estimate, budget)? else {
            return Ok(None);
        };
        moves.extend(gain.moves);
        has_worked |= gain.is_work;
        let Arrival::At(next) = gain.arrival else { break };
        (position, estimate) = (next, gain.estimate);
    }
    let text = match has_worked {
        true => "Greedy play wins it: no move has to look like a step back.",
        false => "Walking wins it.",
    };
    Ok(Some(Trick::new(text, Vec::new(), commands_of(study.explorer, &moves))))
}

struct Gain {
    moves: Vec<(u32, u32)>,
    arrival: Arrival,
    estimate: u32,
    is_work: bool,
}

fn nearest_gain(
    explorer: &mut dyn Explorer,
    start: u32,
    to_beat: u32,
    budget: &mut Budget,
) -> Result<Option<Gain>, Exhausted> {
    let mut reached_by = FxHashMap::from_iter([(start, None)]);
    let (mut ahead, mut done, mut effect) = (vec![start], 0, Effect::default());
    while let Some(&from) = ahead.get(done) {
        done += 1;
        for number in 0..explorer.enter(from, budget)? {
            let arrival = explorer.step(number, &mut effect, budget)?;
            let estimate = match arrival {
                Arrival::Nowhere => continue,
                Arrival::Win => 0,
                Arrival::At(_) if effect.is_work => explorer.estimate(budget)?,
                Arrival::At(to) => {
                    reached_by.entry(to).or_insert_with(|| {
                        ahead.push(to);
                        Some((from, number))
                    });
                    continue;
                }
            };
            if arrival == Arrival::Win || estimate < to_beat {
                let back = std::iter::successors(Some((from, number)), |(at, _)| reached_by[at]);
                let moves = Vec::from_iter(back).into_iter().rev().collect();
                return Ok(Some(Gain { moves, arrival, estimate, is_work: effect.is_work }));
            }
        }
    }
    Ok(None)
}

fn at_random(study: &mut Study<'_>, budget: &mut Budget) -> Found {
    let (mut rng, longest) = (Rng::new(0), study.allowance());
    let (mut won, mut shortest) = (0, None::<Vec<(u32, u32)>>);
    for played in 1..=RANDOM_GAMES {
        if let Some(moves) = random_game(study.explorer, longest, &mut rng, budget)? {
            won += 1;
            if shortest.as_ref().is_none_or(|best| moves.len() < best.len()) {
                shortest = Some(moves);
            }
        }
        if played - won > RANDOM_GAMES - RANDOM_WINS {
            return Ok(None);
        }
    }
    let text = format!("Random play won it {won} times in {RANDOM_GAMES}.");
    Ok(shortest.map(|moves| Trick::new(&text, Vec::new(), commands_of(study.explorer, &moves))))
}

/// The moves of one game, if it is won within `longest`.
fn random_game(
    explorer: &mut dyn Explorer,
    longest: u32,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Vec<(u32, u32)>>, Exhausted> {
    let (mut moves, mut position, mut effect) = (Vec::new(), 0, Effect::default());
    for _ in 0..longest {
        let mut untried = Vec::from_iter(0..explorer.enter(position, budget)?);
        let (number, arrival) = loop {
            if untried.is_empty() {
                return Ok(None);
            }
            let number = untried.swap_remove(rng.index(untried.len()));
            match explorer.step(number, &mut effect, budget)? {
                Arrival::Nowhere => {}
                arrival => break (number, arrival),
            }
        };
        moves.push((position, number));
        let Arrival::At(next) = arrival else { return Ok(Some(moves)) };
        position = next;
    }
    Ok(None)
}
