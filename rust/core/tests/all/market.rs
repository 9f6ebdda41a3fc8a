//! The market's rules, solver, generator, hints and text form.

use std::collections::BTreeSet;

use puzzlemill::market::{Animal, Color, Draft, Market};
use puzzlemill::*;

use crate::{assert_fails, generate, kind, played, settings};

const EXAMPLE: &str = "queue: pink\nanimal: pink -> blue\nanimal: pink\nanimal: blue -> pink\n";

fn read(text: &str) -> Level {
    kind("market").read_one(text).unwrap()
}

fn win_chance(level: &Level) -> f64 {
    level.rate(None, &mut Budget::default()).unwrap().metric("random_win_chance").unwrap()
}

fn after(position: &Position, command: &Data) -> Position {
    let mut next = position.clone();
    next.apply(command).unwrap();
    next
}

/// The winning sequences and the random win chance, by playing every line through the rules.
fn exhaust(position: &Position) -> (u64, f64) {
    let commands = position.legal_commands();
    let lines = commands.iter().map(|command| exhaust(&after(position, command)));
    let won = position.is_solved();
    lines.fold((won.into(), won.into()), |sum, line| {
        (sum.0 + line.0, sum.1 + line.1 / commands.len() as f64)
    })
}

/// A small market that may be unsolvable, and now and then does not balance.
fn random_market(rng: &mut Rng) -> Level {
    let mut draft = Draft::default();
    draft.animals = vec![Animal::default(); rng.range(2..=5) as usize];
    let animals = draft.animals.len();
    for wish in 0..animals + rng.index(4) {
        let color = Color::ALL[rng.index(3)];
        draft.animals[wish % animals].wishes.push(color);
        let color = if rng.chance(20) { Color::Brown } else { color };
        draft
            .animals
            .get_mut(rng.index(animals + 3))
            .map_or(&mut draft.queue, |animal| &mut animal.reward)
            .push(color);
    }
    Level::new::<Market>(Market::validate(draft).unwrap())
}

#[test]
fn a_tap_gives_events_or_a_reason() {
    let mut position = read(EXAMPLE).start().clone();
    let mut tap = |animal: &str| {
        let events = position.apply(&kind("market").read_moves(animal).unwrap()[0]);
        events.map(|events| Data::List(events).to_string()).map_err(|reason| reason.code())
    };
    assert_eq!(tap("2"), Err("not_wanted"));
    assert_eq!(tap("3"), Err("no_such_animal"));
    let events = r#"[{"type":"gave","animal":0,"color":"pink","wish":0},{"type":"left","animal":0,"reward":["blue"]}]"#;
    assert_eq!(tap("0").unwrap(), events);
    assert_eq!(tap("0"), Err("animal_gone"));
    assert!(played(&read(EXAMPLE), "1").position().is_stuck());
    assert!(!played(&read("queue: red red\nanimal: red"), "0").is_solved());
}

#[test]
fn solver_count_and_chance_agree_with_playing_every_line() {
    let mut rng = Rng::new(1);
    let mut solvable = 0;
    for _ in 0..1500 {
        let level = random_market(&mut rng);
        let (wins, chance) = exhaust(level.start());
        let expected = if wins > 0 { "solved" } else { "unsolvable" };
        assert_eq!(level.start().solve(&mut Budget::default()).status(), expected, "{level:?}");
        for limit in [0, 1, 3, 100_000] {
            assert_eq!(
                level.count(limit, &mut Budget::default()).unwrap().solutions,
                wins.min(limit),
                "{level:?}"
            );
        }
        assert!((win_chance(&level) - chance).abs() < 1e-12, "{level:?}");
        solvable += u32::from(wins > 0);
    }
    assert!((300..1200).contains(&solvable), "{solvable}");
}

#[test]
fn every_hint_reason_is_true_of_its_position() {
    let mut rng = Rng::new(2);
    let mut seen = BTreeSet::new();
    for _ in 0..600 {
        let mut history = History::new(random_market(&mut rng));
        while !history.is_solved() {
            let (position, hint) =
                (history.position().clone(), history.hint(&mut Budget::for_hint()));
            let legal = position.legal_commands();
            let wins = |command: &Data| exhaust(&after(&position, command)).0 > 0;
            let queue = |position: &Position| {
                position.state().get("queue").unwrap().parse::<Vec<Color>>().unwrap()
            };
            let args = hint.reason.args();
            assert_eq!(hint.command.as_ref().is_some_and(wins), legal.iter().any(wins));
            let holds = match hint.reason.code() {
                "only_taker" => legal.len() == 1,
                "any_taker" => legal.len() > 1 && legal.iter().all(wins),
                "reward_needed" => {
                    let next = queue(&after(&position, hint.command.as_ref().unwrap()));
                    queue(&position).len() == 1
                        && !next.is_empty()
                        && Some(&Data::of(&next)) == args.get("reward")
                }
                "other_choice_strands" => {
                    legal.iter().any(|c| c.get("animal") == args.get("other") && !wins(c))
                }
                "queue_runs_dry" => !legal.iter().any(wins),
                "unbalanced" => args.get("given") != args.get("wanted"),
                other => panic!("{other}"),
            };
            assert!(holds, "{hint:?} in\n{position:?}");
            seen.insert(hint.reason.code());
            let Some(command) = legal.get(rng.index(legal.len())) else { break };
            history.execute(command).unwrap();
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn presets_keep_their_win_chances() {
    for (preset, range) in [("easy", 0.5..=1.0), ("medium", 0.1..=0.5), ("hard", 1e-12..=0.1)] {
        for seed in 0..200 {
            assert!(
                range.contains(&win_chance(&generate(&settings("market", preset), seed))),
                "{preset} {seed}"
            );
        }
    }
}

#[test]
fn any_limits_are_met_at_the_first_attempt_or_refused_by_name() {
    let mut rng = Rng::new(3);
    let mut made = 0;
    for seed in 0..1500 {
        let mut words = format!(
            "rewards={} max_queue={} reward_chance={}",
            rng.chance(800),
            rng.range(1..=8),
            rng.below(3) as f64 / 2.0
        );
        for (name, most) in [("animals", 12), ("colors", 8), ("wishes", 5), ("reward", 5)] {
            let low = rng.range(1..=most);
            words += &format!(" min_{name}={low} max_{name}={}", rng.range(low..=most));
        }
        let settings = settings("market", &words);
        let generated = match Market::GENERATORS[0].generate(&settings, seed, &Cancel::new()) {
            Err(Error::Setting { .. }) => continue,
            other => other.unwrap(),
        };
        made += 1;
        assert_eq!(generated.attempts, 1);
        let Draft { queue, animals, .. } = Market::draft(&generated.puzzle);
        let fits = |name: &str, amount: usize| {
            (settings.number(&format!("min_{name}"))..=settings.number(&format!("max_{name}")))
                .contains(&(amount as u32))
        };
        let colors: BTreeSet<_> = animals.iter().flat_map(|animal| &animal.wishes).collect();
        assert!(fits("animals", animals.len()) && fits("colors", colors.len()), "{words}");
        assert!(animals.iter().all(|a| fits("wishes", a.wishes.len())
            && (a.reward.is_empty() || fits("reward", a.reward.len()))));
        let plain = animals.iter().filter(|animal| animal.reward.is_empty()).count();
        if !settings.is_on("rewards") {
            assert_eq!(plain, animals.len());
        } else {
            assert!(queue.len() as u32 <= settings.number("max_queue"));
            assert!(
                plain == 1 || (plain > 1 && settings.number("reward_chance") < 1000),
                "{words}"
            );
        }
    }
    assert!(made > 700, "{made}");
}

#[test]
fn impossible_settings_are_named() {
    for (words, name) in [
        ("min_animals=9", "`min_animals`: it is 9, which is above `max_animals` (6)"),
        ("min_wishes=3 max_queue=2", "`max_queue`"),
        ("min_wishes=3 max_reward=1", "`max_reward`"),
        ("max_wishes=1 min_reward=3 reward_chance=1", "`min_reward`"),
        ("min_animals=1 max_animals=2 min_colors=8 max_colors=8", "`min_colors`"),
        ("min_animals=1 max_animals=1 min_colors=1 max_win_chance=0.5", "`max_win_chance`"),
    ] {
        assert_fails(settings("market", words).generate(1, &Cancel::new()), name);
    }
}

#[test]
fn seats_do_not_give_the_answer_away() {
    let mut plain_seats = [0; 4];
    for seed in 0..400 {
        let level = generate(&settings("market", "max_animals=4 reward_chance=1"), seed);
        let animals = Market::draft(level.downcast::<Market>().unwrap()).animals;
        plain_seats[animals.iter().position(|animal| animal.reward.is_empty()).unwrap()] += 1;
    }
    assert!(plain_seats.iter().all(|count| (70..130).contains(count)), "{plain_seats:?}");
}

#[test]
fn text_as_people_save_it() {
    for (text, title) in [
        ("QUEUE:Pink\n\n Animal : PINK->blue \nanimal:\tpink\nanimal: blue \u{2192} pink", ""),
        (
            "Animal fair,,\n,,\nqueue:,pink,,\nanimal:,pink,->,blue\nanimal:,pink,,\nanimal:,blue,->,pink",
            "Animal fair",
        ),
        (
            "Level 1: pink\u{a0}day\nqueue;pink\nanimal;pink;->;blue\nanimal;pink\nanimal;blue;->;pink",
            "Level 1: pink\u{a0}day",
        ),
        (
            "title: Red\n\"queue: pink\"\n\"animal: pink -> blue\"\n\"animal: pink ->\"\n\"animal: blue -> pink\"",
            "Red",
        ),
    ] {
        let level = read(text);
        assert_eq!((level.write("text").unwrap().as_str(), level.title.as_str()), (EXAMPLE, title));
    }
    for (text, message) in [
        ("queue: pink\nanimal: pink -> teal", "line 2, column 17: \"teal\" is not a color"),
        ("anmal: pink\nqueue: pink\nanimal: pink", "line 1, column 1: a line starts with"),
        ("queue: pink\nanimal: pink\npink", "line 3, column 1: a line starts with"),
        ("queue: pink\nanimal: -> pink", "line 2, column 1: an animal must want"),
        ("queue: pink\nanimal: pink\nqueue: red", "line 3, column 1: a market has one queue"),
        ("animal: pink", "line 1, column 1: a market needs a line like"),
        ("queue: pink", "1 to 64 animals"),
    ] {
        assert_fails(kind("market").read(text), message);
    }
}

#[test]
fn a_count_points_at_the_animals_where_two_wins_part() {
    let differences = |text| read(text).count(2, &mut Budget::default()).unwrap().differences;
    assert_eq!(differences(EXAMPLE), []);
    let forked = "queue: pink\nanimal: blue\nanimal: pink -> blue blue\nanimal: blue\n";
    assert_eq!(differences(forked), [Cell::new(0, 0), Cell::new(2, 0)]);
}

#[test]
fn the_largest_markets_are_rated() {
    let most = "min_animals=32 max_animals=32 min_wishes=8 max_wishes=8 max_reward=8 max_queue=16";
    for seed in 0..3 {
        let level = crate::generate(&crate::settings("market", most), seed);
        let rating = level.rate(None, &mut puzzlemill::Budget::new(3_000_000)).unwrap();
        assert_eq!(rating.metric("moves"), Some(256.0));
        assert!(rating.metric("sampled_games").is_some() && rating.quality > 0.0, "{rating:?}");
    }
}

#[test]
fn a_large_market_that_random_taps_win_is_solved() {
    // The animal that pays best is a trap, and behind it lie a million orders of the pink ones.
    let market = format!(
        "queue: red blue{}\nanimal: red -> yellow yellow\nanimal: red blue -> red green\n\
         animal: green yellow yellow\n{}{}",
        " pink".repeat(20),
        "animal: pink -> orange\n".repeat(20),
        "animal: orange orange orange orange orange\n".repeat(4),
    );
    assert!(read(&market).start().solve(&mut Budget::new(200_000)).is_optimal());
}
