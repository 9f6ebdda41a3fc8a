//! Each finding, and the shape of the search, held to brute force on small random boards.

use std::collections::{BTreeMap, BTreeSet};

use puzzlemill::lab::{Analysis, Code};
use puzzlemill::{AnyDraft, AnyKind, Budget, Cell, Data, Level, Rng};

use super::brute::{Brute, events_of_win, is, names, sorted};
use super::{PUSH_LINE, RULES, analyze, codes, level};
use crate::outside_kind::Stairs;
use crate::{generate, kind, settings};

const ALL_BUT_TWIN: [Code; 5] =
    [Code::SkippedMechanic, Code::DeadPiece, Code::SparePiece, Code::OtherSolution, Code::Trivial];

/// How often each code was found, so that a test cannot pass by finding nothing.
#[derive(Default)]
struct Tally(BTreeMap<Code, u32>, u32);

impl Tally {
    /// Analyzes a level, and checks all that holds of any kind.
    fn check(&mut self, level: &Level) -> Option<(Analysis, Brute)> {
        let (analysis, brute, picture) = (analyze(level), Brute::new(level), level.start().draw());
        assert_eq!(
            analysis.solution.is_solved().then_some(analysis.moves),
            brute.shortest(),
            "{picture}"
        );
        brute.shortest()?;
        for finding in analysis.findings.iter().filter(|finding| finding.code != Code::DeadPiece) {
            events_of_win(level, &finding.commands);
            if finding.code == Code::OtherSolution {
                assert_ne!(
                    sorted(&finding.commands),
                    sorted(analysis.solution.commands()),
                    "{picture}"
                );
            }
        }
        check_shape(level, &analysis, &brute);
        for code in BTreeSet::from_iter(analysis.findings.iter().map(|finding| finding.code)) {
            *self.0.entry(code).or_default() += 1;
        }
        self.1 += 1;
        Some((analysis, brute))
    }

    /// The kind can give just these codes.
    fn saw_with_and_without(&self, codes: &[Code]) {
        assert_eq!(Vec::from_iter(self.0.keys().copied()), codes);
        for code in codes {
            assert!(self.0[code] < self.1, "all {} have {code:?}", self.1);
        }
    }
}

fn check_shape(level: &Level, analysis: &Analysis, brute: &Brute) {
    let picture = level.start().draw();
    let (shape, distances) = (&analysis.shape, brute.distances(|_| true));
    let is_lost = |to: Option<usize>| to.is_some_and(|to| distances[to].is_none());
    let is_near = |found: Option<f64>, part: usize, whole: usize| {
        (found.unwrap() - part as f64 / whole as f64).abs() < 1e-4
    };
    assert!(shape.is_complete, "{picture}");
    assert_eq!(shape.positions, distances.len() as u64, "{picture}");
    let lost = distances.iter().filter(|distance| distance.is_none()).count();
    assert!(is_near(shape.lost_share, lost, distances.len()), "{picture}");
    let first = &brute.moves[0];
    let winning = first.iter().filter(|it| !is_lost(it.to)).count();
    assert!(is_near(shape.winning_first_share, winning, first.len()), "{picture}");
    let (mut position, mut at, mut critical) = (level.start().clone(), 0, Vec::new());
    for (command, step) in analysis.solution.commands().iter().zip(1..) {
        position.apply(command).unwrap();
        let taken = brute.number_of(&position);
        let others = Vec::from_iter(brute.moves[at].iter().filter(|it| it.to != taken));
        critical.extend(
            (2 * others.iter().filter(|it| is_lost(it.to)).count() > others.len()).then_some(step),
        );
        at = taken.unwrap_or(0);
    }
    assert_eq!(shape.critical_steps, Some(critical), "{picture}");
}

fn cells_with(analysis: &Analysis, code: Code) -> BTreeSet<Cell> {
    let found = analysis.findings.iter().filter(|finding| finding.code == code);
    found.flat_map(|finding| finding.cells.clone()).collect()
}

/// Some things scattered over a room, with the cell of each.
fn scatter<'a>(
    width: usize,
    height: usize,
    things: &[&'a str],
    rng: &mut Rng,
) -> (Vec<String>, Vec<(Cell, &'a str)>) {
    let mut cells = [things, &vec!["."; width * height - things.len()]].concat();
    rng.shuffle(&mut cells);
    let place = |(at, &thing): (usize, &&'a str)| {
        (Cell::new((at % width) as i32, (at / width) as i32), thing)
    };
    (
        cells.chunks(width).map(|row| row.join(" ")).collect(),
        cells.iter().enumerate().map(place).collect(),
    )
}

/// Whether the solution still wins, and is still shortest, with floor in a cell.
fn is_spare(level: &Level, analysis: &Analysis, cell: Cell, floor: &str) -> bool {
    let mut draft = AnyDraft::from_level(level);
    draft.place(cell, floor, &[]).unwrap();
    let fewer = draft.to_level().unwrap();
    let mut position = fewer.start().clone();
    analysis.solution.commands().iter().all(|command| position.apply(command).is_ok())
        && position.is_solved()
        && Brute::new(&fewer).shortest() == Some(analysis.moves)
}

#[test]
fn sums() {
    let (mut tally, mut rng) = (Tally::default(), Rng::new(1));
    while tally.1 < 40 {
        let decoy = rng.pick(&["3", "#", "-", "#"]).unwrap();
        let (mut rows, things) = scatter(4, 3, &["@", "1", "2", "+", decoy], &mut rng);
        let beside = rng.pick(&["#", "#", "#", "#", "."]).unwrap();
        rows.extend([format!("# [3] {beside} #"), format!("# ! {beside} #")]);
        let Ok(level) = kind("sums").read_one(&rows.join("\n")) else { continue };
        if !level.start().solve(&mut Budget::default()).is_solved() {
            continue;
        }
        let (analysis, brute) = tally.check(&level).unwrap();
        let (picture, lock) = (level.start().draw(), Cell::new(1, 3));
        let used = events_of_win(&level, analysis.solution.commands());
        let (mut skipped, mut dead, mut spare) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (cell, thing) in things.into_iter().chain([(lock, "lock")]) {
            let uses = |event: &Data| match thing {
                "lock" => is(event, "lock_opened"),
                _ => event.get("sign") == Some(&Data::of(thing)),
            };
            let pushes = |event: &Data| names(event, "pushed", cell);
            let touches =
                |it: &Data| pushes(it) || names(it, "cells", cell) || names(it, "at", cell);
            if ["@", ".", "#"].contains(&thing) {
                continue;
            }
            skipped.extend(
                (["lock", "+", "-"].contains(&thing) && brute.wins_without(uses)).then_some(cell),
            );
            spare.extend(is_spare(&level, &analysis, cell, "floor").then_some(cell));
            if !brute.ever(touches) {
                dead.insert(cell);
            } else if cells_with(&analysis, Code::DeadPiece).contains(&cell) {
                // A box in a corner may be part of an equation, but only of one that the solution has not.
                let is_first_box =
                    !brute.moves.iter().flatten().any(|it| it.events.iter().any(pushes));
                assert!(is_first_box && !used.iter().any(touches), "{picture}");
                dead.insert(cell);
            }
        }
        assert_eq!(cells_with(&analysis, Code::SkippedMechanic), skipped, "{picture}");
        assert_eq!(cells_with(&analysis, Code::DeadPiece), dead, "{picture}");
        assert_eq!(cells_with(&analysis, Code::SparePiece), spare, "{picture}");
        check_other_sums(&level, &analysis, &brute);
    }
    // With one lock there is seldom another way.
    while tally.1 < 55 {
        let (mut rows, _) = scatter(4, 3, &["@", "1", "2", "+", "#"], &mut rng);
        rows.extend(["# [1] [2] #", "# ! ! #"].map(str::to_owned));
        let Ok(level) = kind("sums").read_one(&rows.join("\n")) else { continue };
        if level.start().solve(&mut Budget::default()).is_solved() {
            let (analysis, brute) = tally.check(&level).unwrap();
            check_other_sums(&level, &analysis, &brute);
        }
    }
    tally.saw_with_and_without(&ALL_BUT_TWIN);
}

fn check_other_sums(level: &Level, analysis: &Analysis, brute: &Brute) {
    let ideas = |win: &[Data]| ideas_of(&events_of_win(level, win));
    let first = ideas(analysis.solution.commands());
    let lacks_one = |win: &[Data]| !ideas(win).is_superset(&first);
    let is_right = match analysis.findings.iter().find(|it| it.code == Code::OtherSolution) {
        Some(other) => lacks_one(&other.commands),
        None if analysis.unchecked.contains(&Code::OtherSolution) => true,
        None => !brute.shortest_wins().iter().any(|win| lacks_one(win)),
    };
    assert!(is_right, "{}", level.start().draw());
}

/// The locks that a win of sums opens, and its equations, each read either way round.
fn ideas_of(events: &[Data]) -> BTreeSet<Vec<String>> {
    let idea = |event: &Data| {
        let fields: &[&str] = match event {
            _ if is(event, "lock_opened") => &["at"],
            _ if is(event, "equation") => &["left", "sign", "right"],
            _ => return None,
        };
        Some(sorted(&Vec::from_iter(fields.iter().map(|it| event.get(it).unwrap().clone()))))
    };
    events.iter().filter_map(idea).collect()
}

#[test]
fn rulebooks() {
    let (mut tally, mut rng) = (Tally::default(), Rng::new(2));
    while tally.1 < 60 {
        let (rows, things) =
            scatter(4, 4, &["P", "O", "C", "C", "G", "D", "#", "#", "#"], &mut rng);
        let level = kind("rulebook")
            .read_one(&(RULES.to_owned() + &rows.join("\n").replace(' ', "")))
            .unwrap();
        let Some((analysis, brute)) = tally.check(&level) else { continue };
        let picture = level.start().draw();
        let distances = brute.distances(|_| true);
        for line in PUSH_LINE..PUSH_LINE + 3 {
            let fires = |event: &Data| event.get("line") == Some(&Data::Int(line as i64));
            let mut winning = brute
                .moves
                .iter()
                .flatten()
                .filter(|it| it.to.is_none_or(|to| distances[to].is_some()));
            let is_skipped =
                winning.any(|it| it.events.iter().any(fires)) && brute.wins_without(fires);
            let mut skips = analysis.findings.iter().filter(|it| it.code == Code::SkippedMechanic);
            let found = skips.find(|finding| {
                finding.text.rsplit("line").next().unwrap().contains(&line.to_string())
            });
            assert_eq!(found.is_some(), is_skipped, "line {line}\n{picture}");
            assert!(found.is_none_or(|it| !events_of_win(&level, &it.commands).iter().any(fires)));
        }
        let (mut dead, mut spare) = (BTreeSet::new(), BTreeSet::new());
        for (cell, _) in things.into_iter().filter(|(_, thing)| "CGD".contains(thing)) {
            let changes = |event: &Data| {
                is(event, "moved")
                    && names(event, "from", cell)
                    && event.get("object") != Some(&Data::of("player"))
                    || is(event, "vanished") && names(event, "at", cell)
            };
            dead.extend((!brute.ever(changes)).then_some(cell));
            spare.extend(is_spare(&level, &analysis, cell, ".").then_some(cell));
        }
        assert_eq!(cells_with(&analysis, Code::DeadPiece), dead, "{picture}");
        assert_eq!(cells_with(&analysis, Code::SparePiece), spare, "{picture}");
    }
    tally.saw_with_and_without(&ALL_BUT_TWIN);
}

#[test]
fn floods() {
    let (mut tally, mut rng) = (Tally::default(), Rng::new(3));
    while tally.1 < 40 {
        let row = |_| String::from_iter((0..3).map(|_| rng.pick(&['0', '1', '2', '3']).unwrap()));
        let board = Vec::from_iter((0..2).map(row)).join("/");
        let mode = rng.pick(&["free", "corner"]).unwrap();
        let level = level("flood", &format!("limit: 4/mode: {mode}/{board}"));
        if level.start().is_solved() {
            continue;
        }
        let Some((analysis, brute)) = tally.check(&level) else { continue };
        let colors = |win: &[Data]| {
            sorted(&Vec::from_iter(
                win[..win.len() - 1].iter().map(|it| it.get("color").unwrap().clone()),
            ))
        };
        let (first, wins) = (analysis.solution.commands(), brute.shortest_wins());
        let is_other =
            |win: &Vec<Data>| colors(win) != colors(first) && sorted(win) != sorted(first);
        assert_eq!(analysis.has(Code::OtherSolution), wins.iter().any(is_other), "{mode} {board}");
        let from = |cell| brute.distances(|it| names(&it.events[0], "cells", cell))[0];
        let by_one_spot =
            (0..6).filter_map(|at| from(Cell::new(at % 3, at / 3))).min() == Some(analysis.moves);
        assert!(analysis.has(Code::Trivial) || !by_one_spot || mode == "corner", "{board}");
        for finding in &analysis.findings {
            assert_eq!(finding.commands.len() as u32, analysis.moves, "{mode} {board}");
        }
    }
    tally.saw_with_and_without(&[Code::OtherSolution, Code::Trivial]);
}

#[test]
fn markets() {
    let mut tally = Tally::default();
    for (preset, seed) in
        ["easy", "medium"].into_iter().flat_map(|it| (0..20).map(move |seed| (it, seed)))
    {
        let level = generate(&settings("market", preset), seed);
        let (analysis, _) = tally.check(&level).unwrap();
        let chance =
            level.rate(None, &mut Budget::default()).unwrap().metric("random_win_chance").unwrap();
        assert!(
            if analysis.has(Code::Trivial) { chance >= 0.5 } else { chance < 1.0 },
            "{level:?}"
        );
    }
    tally.saw_with_and_without(&[Code::Trivial]);
}

#[test]
fn a_lock_that_can_be_walked_round_is_a_problem_and_a_decoy_sign_is_not() {
    let bypassed = level("sums", "# # . @/# . 3 ./. . . ./. 5 + ./. [8] # #/. ! # #");
    let findings = analyze(&bypassed).findings;
    assert_eq!(
        (findings[0].code, &findings[0].cells[..]),
        (Code::SkippedMechanic, &[Cell::new(1, 4)][..])
    );
    assert!(findings[0].is_bad && findings[0].text.ends_with("without the lock 8."));
    assert!(!findings[1].is_bad && findings[1].text.ends_with("without the sign +."));
}

#[test]
fn another_equation_for_the_same_lock_is_another_solution() {
    let room = level("sums", ". . . . . . #/@ 1 . + 2 [3] !/. . . . . # #/. 4 . - 1 [3] !");
    let analysis = analyze(&room);
    let other = analysis.findings.iter().find(|it| it.code == Code::OtherSolution).unwrap();
    let sign = |win| events_of_win(&room, win).iter().find_map(|it| it.get("sign").cloned());
    assert_ne!(sign(&other.commands), sign(analysis.solution.commands()));
}

#[test]
fn a_sound_level_has_no_findings() {
    assert_eq!(
        codes(&level(
            "sums",
            ". . . . . #/. 1 . . . #/@ . . + 2 #/. . . . . #/# # # [3] # #/# # # ! # #"
        )),
        []
    );
}

#[test]
fn a_wedged_crate_is_found_in_a_room_too_large_to_search() {
    let room = level("rulebook", "C.........O/.C.C.C.C.../..C.C.C..../.C.C.C.C.../P.........G");
    let analysis = room.analyze(&mut Budget::new(2_000_000));
    assert!(!analysis.shape.is_complete && analysis.unchecked.contains(&Code::SkippedMechanic));
    assert_eq!(cells_with(&analysis, Code::DeadPiece), [Cell::new(0, 0)].into());
}

#[test]
fn a_kind_with_only_rules_is_analyzed_and_says_what_it_cannot_check() {
    let tower = AnyKind::of::<Stairs>().read_one("9").unwrap();
    let analysis = analyze(&tower);
    assert_eq!(analysis.findings[0].text, "One move, made again and again, wins it.");
    assert_eq!(analysis.unchecked, [Code::DeadPiece, Code::SparePiece]);
    assert!(analysis.shape.is_complete && analysis.shape.lost_share > Some(0.0));
}
