//! Scores, statistics, achievements, and the export, import and reset of progress.

use std::num::NonZeroU32;

use puzzlemill::*;

use crate::progress::{NOW, begin, finish, open, stars, win_level};
use crate::{assert_fails, generate, kind, settings};

/// A 3x1 board that one fill wins, and that can be played for longer.
fn flood(header: &str) -> Level {
    let mut level = kind("flood").read_one(&format!("{header}\n010\n")).unwrap();
    level.goal = Some(Goal { moves: 1, proven: true });
    level
}

fn play(progress: &mut Progress, slot: &Slot, level: Level, moves: &str) -> Score {
    let mut history = progress.begin(Game::new(slot.clone(), level), NOW);
    for command in kind("flood").read_moves(moves).unwrap() {
        history.execute(&command).unwrap();
        progress.note(&history, NOW);
    }
    progress.score(&history)
}

/// Two levels won, a third begun, today's daily won, and a value.
fn earn(progress: &mut Progress) {
    (0..2).for_each(|index| _ = win_level(progress, index));
    let daily = progress.dailies(kind("market"), NOW.today(), NOW).remove(0);
    let mut history = begin(progress, &daily, NOW);
    finish(progress, &mut history, NOW);
    let third = progress.campaign("main").unwrap().remove(2);
    let mut history = begin(progress, &third, NOW);
    history.execute(&history.position().legal_commands()[0]).unwrap();
    progress.note(&history, NOW);
    progress.set_value("volume", Data::Float(1.0));
}

#[test]
fn a_score_has_the_limit_of_each_star() {
    let limits = |level: Level| History::new(level).score().limits;
    assert_eq!(limits(flood("limit: 5")), [Some(5), Some(3), Some(1)]);
    assert_eq!(limits(flood("limit: 2")), [Some(2), Some(2), Some(1)]);
    let mut pipes = generate(&settings("pipes", "easy"), 1);
    pipes.goal = Some(Goal { moves: 20, proven: true });
    assert_eq!(limits(pipes.clone()), [None, Some(25), Some(20)]);

    let market = History::new(generate(&settings("market", "easy"), 1)).score();
    assert_eq!((market.has_move_goal, market.limits, market.cap), (false, [None; 3], None));
    pipes.goal = None;
    assert_eq!(History::new(pipes).score().cap, Some(StarCap::NoGoal));
}

#[test]
fn help_outlasts_a_restart_and_a_save() {
    let mut history = History::new(flood("limit: 5"));
    history.execute(&kind("flood").read_moves("1").unwrap()[0]).unwrap();
    history.note_hint_shown();
    history.note_solution_shown();
    history.restart();
    let score = History::from_json(&Registry::standard(), &history.to_json()).unwrap().score();
    assert_eq!((score.hints, score.unaided), (1, false));
    assert_eq!((score.most_stars(), score.cap), (1, Some(StarCap::SolutionShown)));
}

#[test]
fn a_win_with_no_hint_leaves_a_lasting_mark() {
    let folder = tempfile::tempdir().unwrap();
    let first = |progress: &Progress| progress.campaign("main").unwrap().remove(0);
    for (is_hinted, is_marked) in [(true, false), (false, true), (true, true)] {
        let mut progress = open(folder.path());
        progress.leave();
        let slot = first(&progress);
        let mut history = begin(&mut progress, &slot, NOW);
        if is_hinted {
            history.note_hint_shown();
            progress.note(&history, NOW);
        }
        // Leaving before the first move does not wipe out the hint.
        progress.leave();
        let mut history = begin(&mut progress, &slot, NOW);
        assert_eq!(finish(&mut progress, &mut history, NOW), [3]);
        drop(progress);
        assert_eq!(first(&open(folder.path())).unaided, is_marked);
    }
}

#[test]
fn a_best_belongs_to_a_puzzle_and_each_puzzle_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let slot = progress.custom("free/flood");
    let mut best = |header, moves| {
        let score = play(&mut progress, &slot, flood(header), moves);
        (score.best_moves, score.is_new_best)
    };
    assert_eq!(best("limit: 5", "1 0"), (None, false));
    assert_eq!(best("limit: 5", "1,0:0"), (Some(2), true));
    assert_eq!(best("limit: 5", "1 0"), (Some(1), false));
    assert_eq!(best("limit: 4", "1 0"), (None, false));
    let all = progress.statistics("flood", NOW);
    assert_eq!([all.solved, all.stars, all.perfect, all.custom_puzzles], [2, 5, 1, 2]);
    assert_eq!([all.unaided, all.best_day, all.longest_perfect], [2, 2, 1]);
    assert_eq!(progress.statistics("pipes", NOW), Statistics::default());
}

#[test]
fn the_last_missing_win_ends_a_chapter_and_a_campaign() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    progress.set_chapters("main", &[2, 4].map(|length| NonZeroU32::new(length).unwrap()));
    let slots = progress.campaign("main").unwrap();
    assert!(slots.iter().map(|slot| slot.chapter.unwrap()).eq([0, 0, 1, 1, 1, 1, 2, 2]));
    let ends = [1, 2, 0, 0, 3, 4, 6, 7, 5, 5].map(|index| {
        let mut history = begin(&mut progress, &slots[index], NOW);
        finish(&mut progress, &mut history, NOW);
        let score = progress.score(&history);
        u8::from(score.ended_chapter) + u8::from(score.ended_campaign)
    });
    assert_eq!(ends, [0, 0, 1, 0, 0, 0, 0, 1, 2, 0]);
    let all = progress.statistics("main", NOW);
    assert_eq!([all.campaign_levels, all.chapters, all.campaigns], [8, 3, 1]);
}

#[test]
fn an_achievement_is_awarded_once_and_stays() {
    let folder = tempfile::tempdir().unwrap();
    let all =
        [("two", "solved", "main", 2), ("streak", "streak", "", 1), ("many", "stars", "", 20)]
            .map(|(id, statistic, group, target)| Achievement::new(id, statistic, group, target));
    let all = all.map(Result::unwrap);
    let mut progress = open(folder.path());
    assert!(progress.award(&all, NOW).is_empty());
    earn(&mut progress);
    assert_eq!(progress.award(&all, NOW), [&all[0], &all[1]]);
    drop(progress);

    let mut progress = open(folder.path());
    let next_week = Clock { unix_seconds: NOW.unix_seconds + 7 * 86_400, ..NOW };
    assert!(progress.award(&all, next_week).is_empty());
    assert_eq!(progress.achieved_on("streak"), Some(NOW.today()));
    assert_eq!(all.map(|one| progress.progress_toward(&one, next_week)), [2, 1, 9]);
    assert_fails(Achievement::new("x", "wins", "", 1), "no statistic called \"wins\"");
}

#[test]
fn a_daily_result_tells_the_score_and_nothing_of_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let [yesterday, today] = [-1, 0]
        .map(|days| progress.dailies(kind("flood"), NOW.today().add_days(days), NOW).remove(0));
    assert_eq!(progress.daily_result(&today, "Flood"), None);
    play(&mut progress, &yesterday, flood("limit: 5"), "1,0:0");
    play(&mut progress, &today, flood("limit: 5"), "1 0");
    let result = |slot| progress.daily_result(slot, "Flood").unwrap();
    assert_eq!(result(&yesterday), "Flood 2027-01-14\n★★★ 1/1\n💡0");
    assert_eq!(result(&today), "Flood 2027-01-15\n★★☆ 2/1\n💡0 🔥2");
}

#[test]
fn an_import_adds_to_what_is_there_however_often_it_is_made() {
    let [there, here] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut theirs = open(there.path());
    earn(&mut theirs);
    let mut ours = open(here.path());
    let slot = ours.custom("free");
    play(&mut ours, &slot, flood("limit: 5"), "1 0");
    let export = theirs.export();
    for text in [export.clone(), format!("\u{feff}Here:\r\n```\r\n{export}```\r\nFrom my phone")] {
        ours.import(&text).unwrap();
    }
    drop(ours);

    let mut ours = open(here.path());
    assert_eq!(ours.statistics("", NOW).solved, 4);
    assert_eq!(ours.statistics("main", NOW), theirs.statistics("main", NOW));
    assert_eq!(ours.streak(kind("market"), NOW), 1);
    assert_eq!(ours.value("volume"), Some(&Data::Float(1.0)));
    let third = ours.campaign("main").unwrap().remove(2);
    assert_eq!(begin(&mut ours, &third, NOW).moves(), 1);
}

#[test]
fn a_faulty_import_is_refused_whole() {
    let [there, here] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut theirs = open(there.path());
    earn(&mut theirs);
    let (export, mut ours) = (theirs.export(), open(here.path()));
    let before = ours.export();
    let faults = [
        (String::new(), "not exported progress"),
        ("{\"stars\": 3}".to_owned(), "not exported progress"),
        (export[..export.len() - 9].to_owned(), "cut short"),
        (export.replacen("\"version\":1", "\"version\":2", 1), "needs a newer release"),
        (export.replacen("\":3", "\":9", 1), "too many stars"),
        (export.replace("\"type\":\"give\"", "\"type\":\"take\""), "step 1 is refused"),
        (export.replace("\"kind\":\"market\"", "\"kind\":\"bazaar\""), "no kind called"),
    ];
    for (text, cause) in faults {
        assert_fails(ours.import(&text), cause);
        assert_eq!(ours.export(), before);
    }
}

#[test]
fn a_reset_lasts_keeps_values_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let not_ours = folder.path().join("options.json");
    std::fs::write(&not_ours, "[]").unwrap();
    let mut progress = open(folder.path());
    earn(&mut progress);
    let before = progress.export();
    assert!(!progress.can_undo_reset());
    for _ in 0..2 {
        progress.reset().unwrap();
    }
    progress.set_value("volume", Data::Null);
    progress.set_value("volume", Data::Float(1.0));
    drop(progress);

    let mut progress = open(folder.path());
    assert_eq!((progress.statistics("", NOW), progress.current(NOW)), Default::default());
    assert!(progress.campaign("main").unwrap().iter().all(|slot| !slot.started));
    progress.undo_reset().unwrap();
    assert_eq!((progress.export(), &stars(&progress)[..3]), (before, &[3, 3, 0][..]));
    assert_fails(progress.undo_reset(), "no reset to undo");
    assert!(not_ours.exists() && progress.take_notices().is_empty());
}
