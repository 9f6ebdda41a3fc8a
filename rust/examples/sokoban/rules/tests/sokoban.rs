//! The rules, the text form, and the properties that Puzzlemill checks for any kind.

mod lab;

use puzzlemill::lab::{Aim, Code, Variation};
use puzzlemill::{AnyKind, Budget, Cell, History, Level, Solution, testing};
use sokoban::Sokoban;

const KIND: AnyKind = AnyKind::of::<Sokoban>();
const SMALL: &str = "  ####\n###  #\n#@$ .#\n######\n";

fn play(text: &str, moves: &str) -> Result<String, &'static str> {
    let mut history = History::new(KIND.read_one(text).unwrap());
    for command in KIND.read_moves(moves).unwrap() {
        history.execute(&command).map_err(|reason| reason.code())?;
    }
    Ok(history.position().to_text())
}

#[test]
fn the_keeper_pushes_one_box_and_never_pulls() {
    assert_eq!(play(SMALL, "RRl").unwrap(), "  ####\n###  #\n# @ *#\n######\n");
    assert_eq!(play(SMALL, "u"), Err("wall"));
    assert_eq!(play(SMALL, "rrr"), Err("blocked"));
    assert_eq!(play("#######\n#@$$..#\n#######", "r"), Err("blocked"));
}

#[test]
fn the_solver_is_shortest_and_proves_a_loss() {
    let solve = |text| KIND.read_one(text).unwrap().start().solve(&mut Budget::default());
    assert_eq!(solve(SMALL).commands(), KIND.read_moves("rr").unwrap());
    assert!(solve(SMALL).is_optimal());
    assert_eq!(solve("#####\n#$@.#\n#####"), Solution::Unsolvable);
}

#[test]
fn the_levels_and_the_generator_have_every_property() {
    let levels = KIND.read(include_str!("../../godot/levels.xsb")).unwrap();
    // Following hints solves a level once for each move, which takes long on the last ones.
    levels[..3].iter().for_each(|level| testing::check_level(level, 1));
    assert!(levels.iter().all(|level| level.find_goal(&mut Budget::default()).is_some()));
    testing::check_generator(KIND, 1);
}

/// Any kind may use the two ratings that the core provides, so their scores never change.
#[test]
fn each_version_of_the_rating_keeps_its_scores() {
    let level = KIND.read_one("  #####\n###   #\n#  $  #\n#@  . #\n#######").unwrap();
    let scores = [1, 2].map(|version| {
        let rating = level.rate_as(version, None, &mut Budget::default()).unwrap().unwrap();
        (rating.difficulty, rating.quality)
    });
    assert_eq!(scores, [(0.0467, 0.4495), (0.1233, 0.8333)]);
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let indented: String = SMALL.lines().map(|row| format!("   {row}  \n")).collect();
    let forms =
        [SMALL.replace(' ', "-"), SMALL.replace(' ', "_"), SMALL.replace('\n', "\r\n"), indented];
    for text in forms {
        assert_eq!(KIND.read_one(&text).unwrap().write("text").unwrap(), SMALL, "{text}");
    }
}

#[test]
fn a_collection_parts_into_titled_levels() {
    for text in [
        "; A set\n; By: nobody\n\n; One\n\nB\n; 2\n'Two'\n\nB\n; The end\n",
        "One\nBTwo\nB",
        "BTitle: One\nComment:\nnot a title\n\nBAuthor: nobody\nTitle: Two\n",
        "BTitle: One\nBTitle: Two",
        "Title: One\nB\nTitle: Two\nB",
        "# One\nB===\n# Two\nB",
    ] {
        let levels = KIND.read(&text.replace("By", "by").replace('B', SMALL)).unwrap();
        let title = |level: &Level| level.title.trim_start_matches("# ").to_owned();
        assert_eq!(levels.iter().map(title).collect::<Vec<_>>(), ["One", "Two"], "{text}");
    }
}

#[test]
fn a_faulty_board_is_refused_with_its_place_and_cause() {
    for (text, place, cause) in [
        (SMALL.replace('$', "x"), "line 3, column 3", "not 'x'"),
        (SMALL.replace("  ####", "\t####"), "line 1, column 1", "not '\\t'"),
        (SMALL.replace(".#", ". "), "line 3", "the walls have a gap"),
        (SMALL.replace('@', " "), "line 1", "one keeper (@), not 0"),
        (SMALL.replace('.', " "), "line 1", "this has 1 and 0"),
        ("#".repeat(101), "line 1", "at most 100 cells"),
        ("Only words".to_owned(), "line 1", "no board"),
    ] {
        let message = KIND.read(&text).unwrap_err().to_string();
        assert!(message.starts_with(place) && message.contains(cause), "{message}");
    }
}

#[test]
fn run_lengths_are_written_out_in_boards_and_moves() {
    for text in
        ["2-4#|3#2-#|#@$-.#|6#", "2-4#\n3#2 #\n#@$-.#\n6#\n", "--2(2#)|3#--#|\n#@$ .#|2(3#)|"]
    {
        let levels = KIND.read(&format!("#1\n{SMALL}\n#2\n{text}\n\n# 3\n{SMALL}")).unwrap();
        let titles: Vec<_> = levels.iter().map(|level| &level.title).collect();
        assert_eq!(titles, ["#1", "#2", "# 3"], "{text}");
        assert_eq!(levels[1].write("text").unwrap(), SMALL, "{text}");
    }
    assert_eq!(KIND.read_moves("2R3(l2u)").unwrap(), KIND.read_moves("rr luuluuluu").unwrap());
    for (moves, cause) in [("r2", "before what"), ("2(r", "not closed"), ("999(999r)", "too large")]
    {
        assert!(KIND.read_moves(moves).unwrap_err().to_string().contains(cause), "{moves}");
    }
    assert!(KIND.read("5#|#@x.#|5#").unwrap_err().to_string().contains("not 'x'"));
}

#[test]
fn a_faulty_level_does_not_hide_the_rest() {
    let text = format!("{SMALL}\n101#|#@$.96-#|101#\n\n{SMALL}");
    let mut read = Vec::new();
    let note = |level: Result<Level, _>| {
        read.push(level.is_ok());
        Ok::<_, puzzlemill::Error>(())
    };
    KIND.read_past_faults(text.as_bytes(), |_| (), note).unwrap();
    assert_eq!(read, [true, false, true]);
}

#[test]
fn a_hall_too_large_to_prove_is_still_solved_and_hinted() {
    let hall = "##############
#@         . #
# $  $       #
#      $   . #
#  $     .   #
#.    $      #
#   .    $  .#
#            #
##############";
    let level = KIND.read_one(hall).unwrap();
    let first = level.start().solve(&mut Budget::new(100_000).stopping_at_first());
    let better = level.start().solve(&mut Budget::new(600_000));
    assert!(first.is_solved() && better.is_solved() && !better.is_optimal());
    assert!(better.commands().len() < first.commands().len());
    testing::check_hints(puzzlemill::History::new(level), &Budget::new(200_000));
}

#[test]
fn the_lab_finds_a_wedged_box_and_makes_longer_levels_within_the_same_walls() {
    let wedged = KIND.read_one("######\n#*   #\n#@$ .#\n######").unwrap();
    let findings = wedged.analyze(&mut Budget::default()).findings;
    assert_eq!(
        (findings[0].code, &findings[0].cells[..]),
        (Code::DeadPiece, &[Cell::new(1, 1)][..])
    );

    let example = KIND.read_one("  #####\n###   #\n#  $  #\n#@  . #\n#######").unwrap();
    let made = Variation::new(Aim::Longer).run(&example, 1, 2, &mut Budget::new(500_000), |_| ());
    let made = made.unwrap();
    assert_eq!(made.len(), 2);
    for level in made {
        let rows = level.start().to_text();
        assert!(rows.starts_with("  #####\n###") && rows.ends_with("#\n#######\n"), "{rows}");
        assert!(level.goal.unwrap().moves > 8);
    }
}
