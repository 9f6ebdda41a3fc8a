//! A rulebook as a pack: its problems as data, and what an edit does to a player's progress.

use puzzlemill::{History, Pack, Progress, Registry};

use super::{PUSH, level, picture, play, text};
use crate::kind;
use crate::progress::{NOW, begin, finish};

const WIN: &str = "all A on Goal";

fn campaign(folder: &std::path::Path, text: &str) -> Progress {
    let book = kind("rulebook").read_book(text).unwrap();
    let mut progress = Progress::open(&Registry::standard(), folder);
    progress.set_campaign("main", &Pack::of_book(kind("rulebook"), &book).unwrap());
    progress
}

#[test]
fn a_book_has_its_title_lines_and_problems() {
    let read = |text: &str| kind("rulebook").read_book(text).unwrap();
    let good = text("title Two", PUSH, WIN, "PAG//PA.G/..");
    let book = read(&good);
    assert_eq!(book.title, "Two");
    assert_eq!(Vec::from_iter(book.levels.iter().map(|(_, line)| *line)), [36, 38]);
    assert_eq!((book.problems.len(), book.errors().count()), (1, 0));

    let page = format!("<html>var sourceCode={};", serde_json::to_string(&good).unwrap());
    assert_eq!((read(&page).unwrapped, book.unwrapped), (Some(good), None));

    let bad = read(&text("", "[ Nothing ] -> [ ]", WIN, "PAG//P?"));
    assert_eq!(Vec::from_iter(bad.errors().map(|error| error.place.line)), [31, 37]);
    assert!(bad.levels.is_empty() && Pack::of_book(kind("rulebook"), &bad).is_err());
    assert!(kind("flood").read_book("").is_err());
    assert_eq!(Registry::standard().kind_of_extension("RuleBook"), Some(kind("rulebook")));
}

#[test]
fn stars_and_a_game_in_progress_survive_an_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = campaign(folder.path(), &text("", PUSH, WIN, "PAG//PA...G"));
    let slots = progress.campaign("main").unwrap();
    let mut first = begin(&mut progress, &slots[0], NOW);
    finish(&mut progress, &mut first, NOW);
    let mut second = begin(&mut progress, &slots[1], NOW);
    play(&mut second, "RR").unwrap();
    progress.note(&second, NOW);
    drop(progress);

    let rules = format!("(now with a trail)\n{PUSH}\n[ > Player ] -> [ > Player Mark ]");
    let edited = text("", &rules, WIN, "P.AG//PAG//PA...G").replace("red", "orange");
    let mut progress = campaign(folder.path(), &edited);
    let slots = progress.campaign("main").unwrap();
    assert_eq!(Vec::from_iter(slots.iter().map(|slot| slot.stars)), [0, 1, 0]);
    let mut resumed = begin(&mut progress, &slots[2], NOW);
    assert_eq!(picture(&resumed), "MMPA.G");
    assert!(resumed.undo() && resumed.undo() && !resumed.has_undo());
}

#[test]
fn comments_above_a_map_label_it() {
    let labels = "( id: push )/(A remark)/(Title: A (small) push)/( tags: a, b )/( notes: Easy. )";
    let book = text("", PUSH, WIN, &format!("{labels}/PAG//(id: later)/message Hi//PA.G"));
    let levels = kind("rulebook").read(&book).unwrap();
    let first = &levels[0];
    assert_eq!((first.id(), &*first.title, &*first.notes), ("push", "A (small) push", "Easy."));
    assert_eq!(
        (&first.tags[..], levels[1].given_id()),
        (&["a", "b"].map(String::from)[..], Some("later"))
    );
    assert_eq!(&kind("rulebook").read_book(&book).unwrap().levels[0].0, first);
}

#[test]
fn an_id_that_would_lose_stars_is_warned_of() {
    let warnings = |maps: &str| {
        let book = kind("rulebook").read_book(&text("", PUSH, WIN, maps)).unwrap();
        Vec::from_iter(book.warnings().map(|warning| warning.message.clone())).join("\n")
    };
    assert_eq!(warnings("( id: a )/PAG//( id: b )/message Hi/GAP"), "");
    for astray in ["( id: a/title: b )/PAG", "( id: a ) ( title: b )/PAG", "PAG//( id: a )"] {
        assert!(warnings(astray).starts_with("no level gets this id"), "{astray}");
    }
    assert!(warnings("( id: a )/PAG//( id: a )/GAP").contains("has this one's id too"));
}

#[test]
fn an_edited_map_is_given_the_id_that_it_had() {
    let book = |maps: &str| text("", PUSH, WIN, maps).replace('\n', "\r\n");
    let ids = |text: &str| {
        let levels = kind("rulebook").read(text).unwrap();
        Vec::from_iter(levels.iter().map(|level| level.id().to_owned()))
    };
    let old = book("PAG//PA...G//P.A.......G");
    let keep = |maps: &str| kind("rulebook").keep_ids(&old, &book(maps));
    let [a, b, c] = ids(&old).try_into().unwrap();

    let kept = keep("PAG//GAP//PA..BG//P.A.......G");
    assert_eq!(kept, book(&format!("PAG//GAP//( id: {b} )/PA..BG//P.A.......G")));
    assert_eq!(
        kind("rulebook").keep_ids(&kept, &kept.replace("BG", "GB")),
        kept.replace("BG", "GB")
    );
    assert_eq!(ids(&keep("P..A......G//PAG//PA...G")), [c, a, b]);
    for untouched in ["P.A.......G//PAG//PA...G", "PA...G//P.A.......G//GAP", "PAG//P?"] {
        assert_eq!(keep(untouched), book(untouched));
    }
}

#[test]
fn a_game_continues_past_commands_that_are_now_refused() {
    let mut history = History::new(level("", PUSH, WIN, "PA..G/....."));
    play(&mut history, "D").unwrap();
    history.restart();
    play(&mut history, "RD").unwrap();
    history.set_bookmark("here");
    let next = history.continued_on(level("", "", WIN, "PA..G/....."));
    assert_eq!((picture(&next).as_str(), next.moves()), (".A..G/P....", 1));
    assert_eq!(Vec::from_iter(next.bookmarks()), ["here"]);
}

#[test]
fn a_change_of_view_leads_to_the_new_view() {
    let mut history = History::new(level("", PUSH, WIN, "PA..G/.B..."));
    for moves in ["R", "RD", "LU"] {
        let before = history.position().clone();
        let _ = play(&mut history, moves);
        let mut shown = before.state();
        history.position().change_since(&before).into_iter().for_each(|it| it.apply(&mut shown));
        assert_eq!(shown, history.position().state());
    }
}
