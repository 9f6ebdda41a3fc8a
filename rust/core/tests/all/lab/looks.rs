//! A variation leaves alone what its designer drew to be seen.

use puzzlemill::lab::{Aim, Variation};
use puzzlemill::{AnyDraft, Budget};

use crate::kind;

/// A figure of several cells eats gems. The first one lights a lamp, which stands in a box of its own.
const RULES: &str = "OBJECTS
Background .
black
Head h
white
Tail t
white
Wall #
gray
Post |
brown
Gem g
green
LeftMat a
red
RightMat b
red
Flower f
pink
Lamp l
yellow
Lit
orange
LEGEND
Player = Head or Tail
SOUNDS
COLLISIONLAYERS
Background
Gem, LeftMat, RightMat, Flower
Player, Wall, Post, Lamp, Lit
RULES
[ > Player | Wall ] -> cancel
[ > Player | Post ] -> cancel
late [ Head Gem ] [ Lamp ] -> [ Head ] [ Lit ]
late [ Head Gem ] -> [ Head ]
late [ Tail RightMat ] -> cancel
WINCONDITIONS
no Gem
some Head on LeftMat
LEVELS
";
const MAP: [&str; 9] = [
    "##########",
    "#.l.######",
    "##########",
    "#........#",
    "#.th...g.#",
    "#....|...#",
    "#.g...ab.#",
    "#f....ab.#",
    "##########",
];

#[test]
fn figures_pictures_trim_and_ornaments_stay_whole() {
    let example = kind("rulebook").read_one(&(RULES.to_owned() + &MAP.join("\n"))).unwrap();
    let places = |rows: &[String], symbols: &str| -> Vec<(usize, usize, char)> {
        let row = |(y, row): (usize, &String)| {
            Vec::from_iter(row.char_indices().map(|(x, it)| (x, y, it)))
        };
        rows.iter().enumerate().flat_map(row).filter(|&(_, _, it)| symbols.contains(it)).collect()
    };
    let before = MAP.map(str::to_owned);
    let mut has_moved = false;
    for aim in [Aim::Similar, Aim::Longer] {
        let made = Variation::new(aim).run(&example, 1, 4, &mut Budget::new(600_000), |_| ());
        let made = made.unwrap();
        assert!(!made.is_empty());
        for level in made {
            let draft: serde_json::Value =
                serde_json::from_str(&AnyDraft::from_level(&level).to_json()).unwrap();
            let rows: Vec<String> = serde_json::from_value(draft["map"].clone()).unwrap();
            assert_eq!(places(&rows, "|abf"), places(&before, "|abf"), "{rows:#?}");
            assert!(rows.iter().any(|row| row.contains("th")), "{rows:#?}");
            assert_eq!(rows[2][..5], before[2][..5], "the lamp's box is opened: {rows:#?}");
            has_moved |= !rows[4].starts_with("#.th");
        }
    }
    assert!(has_moved, "a figure is moved as a whole");
}
