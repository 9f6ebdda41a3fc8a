//! Small games of random rules, which use every part of the language.

use crate::basics::Rng;

const OBJECTS: [&str; 9] =
    ["Player", "Crate", "Wall", "Ice", "Goal", "Mark", "Shade", "Spark", "lmb"];
const DECLARATIONS: &str = "LEGEND
. = Background
P = Player
C = Crate
# = Wall
I = Ice
G = Goal
M = Mark
@ = Crate and Goal
Body = Player or Crate
Floor = Ice or Goal
Thing = Crate or Mark
SOUNDS
COLLISIONLAYERS
Background
Ice, Goal
Player, Crate, Wall
Mark, lmb
Shade, Spark
";
const NAMES: [&str; 14] = [
    "Player", "Player", "Player", "Crate", "Crate", "Wall", "Ice", "Goal", "Mark", "Shade", "Body",
    "Floor", "Thing", "lmb",
];

fn one(rng: &mut Rng, items: &[&'static str]) -> &'static str {
    items[rng.index(items.len())]
}

/// One of `items` with the given chance, and else nothing.
fn maybe(rng: &mut Rng, thousandths: u32, items: &[&'static str]) -> &'static str {
    if rng.chance(thousandths) { one(rng, items) } else { "" }
}

/// A game that compiles. Rules that would not are drawn again.
pub fn game(rng: &mut Rng, width: usize, height: usize) -> String {
    let mut top = String::new();
    for (chance, setting) in
        [(300, "run_rules_on_level_start"), (100, "require_player_movement"), (100, "mouse_left")]
    {
        top += &format!("{}\n", maybe(rng, chance, &[setting]));
    }
    top += "OBJECTS\nBackground\nblack\n";
    top.extend(OBJECTS.map(|name| format!("{name}\nred\n")));
    top += DECLARATIONS;
    top += "RULES\n";
    let wins = [
        "all Goal on Crate",
        "some Player on Goal",
        "no Crate",
        "all Crate on Floor\nsome Crate",
        "no Mark on Body\nno Ice",
    ];
    let mut bottom = format!("WINCONDITIONS\n{}\nLEVELS\n", one(rng, &wins));
    let player = rng.index(width * height);
    for cell in 0..width * height {
        bottom += if cell == player {
            "P"
        } else {
            one(rng, &[".", ".", ".", ".", ".", ".", "C", "C", "#", "I", "G", "M"])
        };
        bottom += if cell % width == width - 1 { "\n" } else { "" };
    }

    let mut rules =
        vec![maybe(rng, 600, &["[ > Body | Crate ] -> [ > Body | > Crate ]"]).to_owned()];
    let (count, is_random) = (rng.range(2..=7) as usize, rng.chance(250));
    while rules.len() < count {
        rules.push(rule(rng, is_random));
        if rng.chance(80) {
            let looped =
                format!("startloop\n{}\n{}\nendloop", rules.pop().unwrap(), rule(rng, is_random));
            rules.push(looped);
        }
        let problems =
            crate::kinds::rulebook::problems(&format!("{top}{}\n{bottom}", rules.join("\n")));
        if problems.iter().any(|problem| problem.is_error) {
            rules.pop();
        }
    }
    let trim = [
        "late [ Shade ] -> [ ]\nlate down [ Body | ] -> [ Body | Shade ]",
        "late [ Player no Spark ] -> [ Player Spark ]",
    ];
    format!("{top}{}\n{}\n{bottom}", rules.join("\n"), maybe(rng, 500, &trim))
}

fn rule(rng: &mut Rng, is_random: bool) -> String {
    let chance_of_random = if is_random { 200 } else { 0 };
    let sort = maybe(rng, 400, &["late", "late", "rigid"]);
    let direction = maybe(rng, 500, &["up", "down", "left", "right", "horizontal", "vertical"]);
    let prefixes =
        [maybe(rng, 150, &["+"]), maybe(rng, chance_of_random, &["random"]), sort, direction]
            .join(" ");
    let movements =
        [">", ">", ">", "<", "^", "moving", "stationary", "action", "down", "perpendicular"];
    let modifier = |rng: &mut Rng| {
        if sort == "late" || rng.chance(300) {
            maybe(rng, 250, &["no"])
        } else {
            maybe(rng, 550, &movements)
        }
    };

    let (mut left, mut right) = (String::new(), String::new());
    for _ in 0..if rng.chance(200) { 2 } else { 1 } {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for cell in 0..rng.range(1..=3) {
            if cell > 0 && rng.chance(120) {
                before.push("...".to_owned());
                after.push("...".to_owned());
            }
            let (mut tests, mut writes) = (String::new(), String::new());
            for _ in 0..rng.range(u32::from(cell == 0)..=2) {
                let (name, tested) = (one(rng, &NAMES), modifier(rng));
                tests += &format!(" {tested} {name}");
                match rng.below(6) {
                    0 => {}
                    1 | 2 => writes += &format!(" {} {name}", modifier(rng)),
                    _ => writes += &format!(" {tested} {name}"),
                }
            }
            if rng.chance(300) {
                let written = if rng.chance(chance_of_random) {
                    one(rng, &["random", "randomdir"])
                } else {
                    modifier(rng)
                };
                writes += &format!(" {written} {}", one(rng, &NAMES));
            }
            before.push(tests);
            after.push(writes);
        }
        left += &format!("[{} ] ", before.join(" | "));
        right += &format!("[{} ] ", after.join(" | "));
    }
    let commands = [
        "again",
        "again",
        "again",
        "again",
        "cancel",
        "cancel sfx0",
        "checkpoint",
        "restart",
        "win",
    ];
    format!("{prefixes} {left}-> {right}{}", maybe(rng, 250, &commands))
}
