//! The rules, solver, generator, rating, hints and text form of hands.

use std::collections::{BTreeMap, BTreeSet};

use puzzlemill::hands::{Candidates, Card, Draft, Hand, Hands, Suit};
use puzzlemill::*;

use crate::{assert_fails, generate, kind, played, settings};

const TWO_HANDS: &str = "rainbows: no\nA1\tA3\tA5\tA7\tA9\nB2\tC2\tD2\tB8\tC8\n";

fn read(text: &str) -> Level {
    kind("hands").read_one(text).unwrap()
}

fn draft(level: &Level) -> Draft {
    Hands::draft(level.downcast::<Hands>().unwrap())
}

fn level(draft: Draft) -> Level {
    Level::new::<Hands>(Hands::validate(draft).unwrap())
}

fn rate(level: &Level) -> Rating {
    level.rate(None, &mut Budget::default()).unwrap()
}

fn in_band(size: &str, band: usize) -> Settings {
    let edges = [band as f64 / 7.0 + 0.001, (band + 1) as f64 / 7.0 - 0.001];
    settings("hands", &format!("{size} min_difficulty={} max_difficulty={}", edges[0], edges[1]))
}

/// The rules' own words for a hand.
fn is_hand(cards: &[Card], rainbows: bool) -> bool {
    let suits: BTreeSet<Suit> = cards.iter().map(|card| card.suit()).collect();
    let mut ranks: Vec<u8> = cards.iter().map(|card| card.rank()).collect();
    ranks.sort();
    let runs: Vec<usize> = ranks.chunk_by(u8::eq).map(<[u8]>::len).collect();
    suits.len() == 1
        || rainbows && suits.len() == 5
        || matches!(runs[..], [5] | [2, 3] | [3, 2])
        || runs.len() == 5 && ranks[4] - ranks[0] == 4
}

/// Every connected five that is a hand, found by growing sets of cards.
pub fn all_hands(draft: &Draft) -> BTreeSet<Vec<usize>> {
    let grid = Grid::from_rows(draft.cards.clone(), 64).unwrap();
    let mut groups: BTreeSet<BTreeSet<usize>> =
        (0..grid.area()).map(|card| [card].into()).collect();
    for _ in 1..5 {
        let grow = |group: &BTreeSet<usize>| -> Vec<BTreeSet<usize>> {
            let beside = group
                .iter()
                .flat_map(|&card| grid.neighbors(card))
                .filter(|card| !group.contains(card));
            beside.map(|card| group | &[card].into()).collect()
        };
        groups = groups.iter().flat_map(grow).collect();
    }
    let groups = groups.into_iter().map(Vec::from_iter);
    groups
        .filter(|group| {
            is_hand(&group.iter().map(|&card| grid[card]).collect::<Vec<_>>(), draft.rainbows)
        })
        .collect()
}

#[test]
fn hands_are_named() {
    let named = |text: &str| {
        Hand::of(std::array::from_fn(|i| text[3 * i..3 * i + 2].parse().unwrap()), true)
    };
    assert_eq!(named("A7 B7 C7 D7 E7"), Some(Hand::FiveOfAKind));
    assert_eq!(named("A1 A9 A1 A9 A1"), Some(Hand::FullHouse));
    assert_eq!(named("C1 C2 C3 C4 C5"), Some(Hand::Flush));
    assert_eq!(named("A9 B5 A7 B6 A8"), Some(Hand::Straight));
    assert_eq!(named("E1 D1 C1 B1 A2"), Some(Hand::Rainbow));
    for text in ["A1 A1 B1 B1 C2", "A2 A1 B1 B1 C1", "A8 A9 B1 B2 C3", "A1 A1 B2 B2 C3"] {
        assert_eq!(named(text), None, "{text}");
    }
}

#[test]
fn links_make_and_break_hands() {
    let mut history = played(&read(TWO_HANDS), "0,0-1,0-2,0-3,0");
    let mut play = |moves| {
        let outcome = history.execute(&kind("hands").read_moves(moves).unwrap()[0]);
        outcome
            .map(|outcome| outcome.events.last().unwrap().get("type").unwrap().to_string())
            .map_err(|reason| reason.code())
    };
    assert_eq!(play("3,0-4,0").unwrap(), "\"hand_made\"");
    assert_eq!(play("4,0-4,1"), Err("too_many_cards"));
    assert_eq!(play("1,0-0,0"), Err("already_linked"));
    assert_eq!(play("4,0-0,1"), Err("not_neighbors"));
    assert_eq!(play("0,1-0,1"), Err("not_neighbors"));
    assert_eq!(play("0,1/1,1"), Err("not_linked"));
    assert_eq!(play("4,1-5,1"), Err("off_board"));
    assert_eq!(play("2,0/1,0").unwrap(), "\"hand_broken\"");
    // A ring inside a hand adds no card, and a position reads back with its links.
    let ring = played(&read(TWO_HANDS), "2,0-1,0-0,0-0,1-1,1-1,0");
    assert_eq!(read(&ring.position().to_text()).start().state(), ring.position().state());
    assert!(played(&read("A1\nA2\nA4\nA6\nA8"), "0,0-0,1-0,2-0,3-0,4").is_solved());
}

#[test]
fn a_mark_costs_no_move_and_keeps_two_cards_out_of_one_group() {
    let level = read(TWO_HANDS);
    let mut history = played(&level, "0,0-0,1:mark 0,0-1,0-1,1");
    assert_eq!(history.moves(), 2);
    let text = history.position().to_text();
    assert!(text.contains("marks: 0,0-0,1\n"), "{text}");
    assert_eq!(read(&text).start().state(), history.position().state());
    let mut play = |moves| {
        let outcome = history.execute(&kind("hands").read_moves(moves).unwrap()[0]);
        outcome.map(|_| ()).map_err(|reason| reason.code())
    };
    assert_eq!(play("0,1-0,0"), Err("marked_apart"));
    assert_eq!(play("1,1-0,1"), Err("marked_apart"), "nor by the way round");
    assert_eq!(play("0,1-0,0:mark"), Err("marked_apart"));
    assert_eq!(play("0,0-1,0:mark"), Err("in_one_group"));
    assert_eq!(play("0,0-1,1:mark"), Err("not_neighbors"));
    assert_eq!(play("3,0-4,0:unmark"), Err("not_marked"));
    assert_eq!(play("0,1-0,0:unmark"), Ok(()));
    assert_eq!(play("1,1-0,1"), Ok(()));
    assert_fails(kind("hands").read_moves("0,0-1,0:lock"), "expected mark or unmark");
    assert_fails(
        kind("hands").read("links: 0,0-1,0\nmarks: 0,0-1,0\nA1 A3 A5 A7 A9"),
        "the mark from [0, 0] to [1, 0] is refused",
    );
}

#[test]
fn a_hint_points_out_a_mark_only_if_no_solution_keeps_it() {
    let reason = |text, moves| played(&read(text), moves).hint(&mut Budget::for_hint()).reason;
    assert_eq!(reason(TWO_HANDS, "0,0-1,0:mark").code(), "wrong_mark");
    assert_eq!(reason(TWO_HANDS, "0,0-0,1:mark").code(), "only_hand");
    let many_solutions = "A1 A1 A1 A1 A1\nA1 A1 A1 A1 A1";
    for mark in ["0,0-1,0:mark", "0,0-0,1:mark", "2,0-3,0:mark", "2,0-2,1:mark"] {
        assert_ne!(reason(many_solutions, mark).code(), "wrong_mark", "{mark}");
    }
}

#[test]
fn every_property_holds_among_marks() {
    for seed in 0..12 {
        let mut draft = draft(&generate(&settings("hands", "mini"), seed));
        let mut rng = Rng::new(seed);
        for y in 0..5 {
            let at = Cell::new(rng.index(4) as i32, y);
            draft.marks.push([at, [Cell::new(at.x + 1, y), Cell::new(at.x, y + 1)][rng.index(2)]]);
        }
        testing::check_level(&level(draft), seed);
    }
}

#[test]
fn candidates_are_exactly_the_connected_hands() {
    for (size, seed) in [
        "mini",
        "mini rainbows=no",
        "width=1 height=10",
        "width=10 height=1",
        "width=2 height=5",
        "width=15 height=2",
        "width=3 height=5",
    ]
    .into_iter()
    .cycle()
    .zip(0..28)
    {
        let level = generate(&settings("hands", size), seed);
        let mut found: Vec<Vec<usize>> =
            Candidates::of(level.downcast::<Hands>().unwrap()).cards().map(Vec::from).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(all_hands(&draft(&level))), "{level:?}");
    }
}

#[test]
fn counts_agree_with_dancing_links() {
    const LIMIT: usize = 50;
    let mut rng = Rng::new(1);
    let mut seen = BTreeMap::new();
    for (size, boards) in [
        ("mini", 500),
        ("width=6", 200),
        ("huge rainbows=no", 30),
        ("width=9 height=15 rainbows=no", 30),
        ("width=30 height=18 rainbows=no", 1),
    ] {
        for seed in 0..boards {
            let unique = draft(&generate(&settings("hands", size), seed));
            let (width, area) = (unique.cards[0].len(), unique.cards.concat().len());
            let (mut damaged, mut loosened) = (unique.clone(), unique.clone());
            damaged.cards[rng.index(area / width)][rng.index(width)] =
                Card::new(Suit::A, 1).unwrap();
            // One suit over a corner makes flushes of any shape there.
            for card in loosened.cards[..4].iter_mut().flat_map(|row| &mut row[..4]) {
                *card = Card::new(Suit::B, card.rank()).unwrap();
            }
            for level in [unique, damaged, loosened].map(level) {
                let mut links = dlx_rs::Solver::new(area);
                for cards in Candidates::of(level.downcast::<Hands>().unwrap()).cards() {
                    links.add_option((), &cards.map(|card| card + 1));
                }
                let expected = links.take(LIMIT).count() as u64;
                let count = level.count(LIMIT as u64, &mut Budget::default()).unwrap();
                assert_eq!((count.solutions, count.complete), (expected, true), "{level:?}");
                assert_eq!(count.differences.len() >= 10, expected > 1, "{level:?}");
                assert_eq!(level.start().solve(&mut Budget::default()).is_solved(), expected > 0);
                *seen.entry((area > 128, expected.min(2))).or_insert(0) += 1;
            }
        }
    }
    assert!(
        seen.len() == 6
            && seen.values().all(|&boards| boards >= 5)
            && seen.values().sum::<u32>() > 2000,
        "{seen:?}"
    );
}

#[test]
fn every_band_exists_at_every_size_and_mirrors_rate_alike() {
    for size in ["mini", "width=6", "large", "huge"] {
        for (band, seed) in (0..7).flat_map(|band| [(band, 1), (band, 2)]) {
            let made = generate(&in_band(size, band), seed);
            let rating = rate(&made);
            assert_eq!(
                (Rating::band_of(rating.difficulty), rating.metric("solutions")),
                (band, Some(1.0))
            );
            let Draft { cards, .. } = draft(&made);
            let mirrored = cards.iter().map(|row| row.iter().rev().copied().collect()).collect();
            let transposed =
                (0..cards[0].len()).map(|x| cards.iter().map(|row| row[x]).collect()).collect();
            for cards in [mirrored, transposed] {
                let mut image = draft(&made);
                image.cards = cards;
                assert_eq!(rate(&level(image)), rating);
            }
        }
    }
}

#[test]
fn each_quality_metric_dislikes_its_board() {
    let flushes = "A1 A3 A5 A7 A9\nB1 B3 B5 B7 B9\nC2 C4 C6 C8 C8\nD2 D4 D6 D8 D8\n";
    let one_suit = "A1 A2 A3 A4 A5\nA5 A6 A7 A8 A9\n".repeat(2);
    // Singles solve all of this board but a corner of one suit.
    let one_suit_corner = |seed| {
        let mut board = draft(&generate(&in_band("huge rainbows=no", 0), seed));
        let corner = board.cards[..4].iter_mut().flat_map(|row| &mut row[..4]);
        corner.for_each(|card| *card = Card::new(Suit::B, card.rank()).unwrap());
        level(board)
    };
    let hard_corner =
        (0..).map(one_suit_corner).find(|level| rate(level).metric("solutions") == Some(2.0));
    let hard_corner = hard_corner.unwrap().write("text").unwrap().replace("rainbows: no\n", "");
    let ordinary: Vec<Rating> =
        (0..20).map(|seed| rate(&generate(&settings("hands", "mini"), seed))).collect();
    for (metric, board) in [
        ("spread", &*hard_corner),
        ("suit_balance", &one_suit),
        ("hand_mix", flushes),
        ("shape_variety", flushes),
        ("rank_balance", "A5 B5 C5 D5 E5\nB5 A5 A5 A5 A5"),
        ("hand_variety", flushes),
        ("temptation", "A1 A1 A1 A5 A5\nB9 B7 B3 B8 B3"),
        ("way_in", &one_suit),
    ] {
        let score = rate(&read(&format!("rainbows: no\n{board}"))).metric(metric).unwrap();
        let best = ordinary.iter().map(|rating| rating.metric(metric).unwrap()).fold(0.0, f64::max);
        assert!(score <= 0.25 && best > 0.6, "{metric}: {score}, where others reach {best}");
    }
}

#[test]
fn weights_are_settings() {
    let level = generate(&settings("hands", "mini"), 1);
    let mut only_mix = settings("hands", "");
    for setting in
        only_mix.schema().settings.iter().filter(|setting| setting.name.ends_with("_weight"))
    {
        only_mix.set(setting.name, Value::Int((setting.name == "hand_mix_weight").into())).unwrap();
    }
    let rating = level.rate(Some(&only_mix), &mut Budget::default()).unwrap();
    assert!((rating.quality - rating.metric("hand_mix").unwrap()).abs() < 1e-4);
    assert_ne!(rating.quality, rate(&level).quality);
}

/// The reasons that hints give on the way to the win, each checked against the plain list of hands.
fn checked_reasons(level: &Level) -> BTreeSet<&'static str> {
    let (hands, width) = (all_hands(&draft(level)), draft(level).cards[0].len());
    let index = |cell: &Cell| cell.y as usize * width + cell.x as usize;
    let mut history = History::new(level.clone());
    let mut links: Vec<[usize; 2]> = Vec::new();
    let mut reasons = BTreeSet::new();
    while !history.is_solved() {
        let hint = history.hint(&mut Budget::for_hint());
        let [card, partner] = [0, 1].map(|i| index(&hint.cells[i]));
        let keeps_links =
            |hand: &&Vec<usize>| links.iter().all(|[a, b]| hand.contains(a) == hand.contains(b));
        let left: Vec<_> =
            hands.iter().filter(keeps_links).filter(|hand| hand.contains(&card)).collect();
        let holds = match hint.reason.args().get("tried") {
            Some(tried) => {
                let tried: Vec<usize> =
                    tried.parse::<Vec<Cell>>().unwrap().iter().map(index).collect();
                left.contains(&&tried) && !tried.contains(&partner)
            }
            None => {
                left.iter().all(|hand| hand.contains(&partner))
                    && (left.len() == 1) == (hint.reason.code() == "only_hand")
            }
        };
        assert_eq!(hint.reason.args().get("at"), Some(&Data::of(&hint.cells[0])));
        if hint.reason.code() != "together" {
            let tried = hint.reason.args().get("tried").map(|tried| tried.parse().unwrap());
            let cells: Vec<Cell> = tried.unwrap_or(hint.cells.clone());
            let cards = draft(level).cards;
            let five = std::array::from_fn(|i| cards[cells[i].y as usize][cells[i].x as usize]);
            let hand = Data::of(&hands::Hand::of(five, true));
            assert_eq!(hint.reason.args().get("hand"), Some(&hand));
            let name = hand.parse::<String>().unwrap().replace('_', " ");
            assert!(hint.reason.to_string().to_lowercase().contains(&name), "{hint:?}");
        }
        assert!(holds && history.follow(&hint), "{hint:?} in {:?}", history.position());
        links.push([card, partner]);
        reasons.insert(hint.reason.code());
    }
    assert_eq!(history.stars(), 3, "hints never waste a link");
    reasons
}

#[test]
fn hints_are_true_and_need_harder_reasons_in_higher_bands() {
    for band in 0..7 {
        let reasons: BTreeSet<_> = (0..6)
            .flat_map(|seed| checked_reasons(&generate(&in_band("mini", band), seed)))
            .collect();
        assert!(reasons.contains("only_hand") && !reasons.contains("on_shortest_solution"));
        assert_eq!(reasons.contains("what_if"), band >= 4, "{band}: {reasons:?}");
        assert!(band >= 3 || !reasons.contains("walls_off"), "{band}: {reasons:?}");
        assert!(band != 3 || reasons.contains("walls_off"), "{reasons:?}");
        assert_eq!(reasons.contains("together"), band >= 1, "{band}: {reasons:?}");
    }
}

#[test]
fn a_hint_points_out_a_false_hand_or_a_wrong_link() {
    let level = read("rainbows: no\nA1 A3 A5 A7 A9\nA2 C2 D2 B8 C8");
    let hint = played(&level, "0,1-0,0-1,0-2,0-3,0").hint(&mut Budget::for_hint());
    assert_eq!((hint.reason.code(), hint.cells.len()), ("false_hand", 5));
    assert_eq!(hint.command.unwrap().to_string(), r#"{"type":"unlink","from":[0,0],"to":[0,1]}"#);
    assert_eq!(played(&level, "4,0-4,1").hint(&mut Budget::for_hint()).reason.code(), "wrong_link");
    let hopeless = read("A1 B3 A5 B7 A9");
    assert_eq!(History::new(hopeless).hint(&mut Budget::for_hint()).status, HintStatus::Unsolvable);
}

#[test]
fn every_property_holds_with_many_solutions_and_past_128_cards() {
    (0..4).for_each(|seed| testing::check_level(&read(&"A1 A2 A3 A4 A5\n".repeat(3)), seed));
    testing::check_level(&generate(&settings("hands", "width=10 height=14"), 1), 1);
    assert_fails(
        settings("hands", "width=6 height=6").generate(1, &Cancel::new()),
        "`width`: 6x6 does not divide into fives",
    );
}

#[test]
fn a_board_from_a_spreadsheet_reads_as_a_clean_one() {
    for text in [
        "\u{feff}Monday's puzzle,,,,,,\r\n,,,,,,\r\nRainbows:,No,,,,,\r\n,a1,a3,,a5,a7,a9\r\n,,,,,,\r\n,b2,c2,,d2,b8,c8,,\r\n",
        "\"rainbows: no\";\"\"\n\"A1\";\"A3\";\"A5\";\"A7\";\"A9\"\n\"B2\";\"C2\";\"D2\";\"B8\";\"C8\"",
        "sep=;\nrainbows;FALSE\n A1 ; A3 ; A5 ; A7 ; A9 \nB2;C2;D2;B8;C8;",
        "rainbows: no\nA1  A3 A5\u{a0}A7 A9\nB2 C2 D2 B8 C8",
    ] {
        assert_eq!(read(text).write("text").unwrap(), TWO_HANDS);
    }
    for (text, message) in [
        ("A1,A3,A5,A7,A9\nB2,C2,F2,B8,C8", "line 2, column 7: \"F2\" is not a card"),
        ("A1,A3,A0,A7,A9\nB2,C2,D2,B8,C8", "line 1, column 7: \"A0\" is not a card"),
        ("F1,F3,F5,F7,F9\nB2,C2,D2,B8,C8", "line 1, column 1: \"F1\" is not a cell"),
        (
            "A1 A3 A5 A7 A9\nB2 C2 D2 B8\nA1 A3 A5 A7 A9",
            "line 2, column 1: rows must be of one length, but row 2 has 4",
        ),
        ("A1 A3 A5\nB2 C2 D2", "a 3x2 board has 6 cards, which does not divide by five"),
        ("links: 0,0-2,0\nA1 A3 A5 A7 A9", "the link from [0, 0] to [2, 0] is refused"),
    ] {
        assert_fails(kind("hands").read(text), message);
    }
}

#[test]
fn a_count_points_at_the_cards_that_two_solutions_group_differently() {
    let level = read("rainbows: no\nB1 C2 D3 C4 D5\nA9 A9 A9 A9 A9\nA9 A9 A9 A9 A9");
    let differences = |limit| level.count(limit, &mut Budget::default()).unwrap().differences;
    let lower_rows = (1..3).flat_map(|y| (0..5).map(move |x| Cell::new(x, y)));
    assert_eq!(differences(2), Vec::from_iter(lower_rows));
    assert_eq!(differences(1), []);
}
