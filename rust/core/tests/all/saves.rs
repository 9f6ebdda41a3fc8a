//! Saves under damage, newer releases, a second copy of the game, and kills.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use puzzlemill::*;

use crate::progress::{NOW, begin, open, stars, win_level};
use crate::{generate, play, settings};

fn notices(progress: &Progress) -> Vec<&'static str> {
    progress.flush();
    progress.take_notices().iter().map(Reason::code).collect()
}

fn files(folder: &Path, part: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| path.file_name().unwrap().to_string_lossy().contains(part)).collect()
}

fn start_pipes(progress: &mut Progress, name: &str) -> History {
    let level = generate(&settings("pipes", "easy"), 1);
    progress.begin(Game::new(progress.custom(name), level), NOW)
}

fn resume(progress: &mut Progress) -> History {
    let slot = progress.current(NOW).expect("a game was being played");
    begin(progress, &slot, NOW)
}

/// Turns the next tile, so that no move merges with the one before.
fn step(progress: &mut Progress, history: &mut History) {
    play(history, ["0,0", "4,0"][history.moves() as usize % 2]);
    progress.note(history, NOW);
}

#[test]
fn a_game_resumes_with_its_undo_history_and_bookmarks() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let mut history = start_pipes(&mut progress, "free");
    step(&mut progress, &mut history);
    history.set_bookmark("here");
    step(&mut progress, &mut history);
    history.undo();
    progress.note(&history, NOW);
    progress.set_value("volume", Data::Float(0.5));
    drop(progress);

    let mut progress = open(folder.path());
    assert_eq!(resume(&mut progress).to_json(), history.to_json());
    assert_eq!(progress.value("volume"), Some(&Data::Float(0.5)));
    progress.leave();
    assert!(progress.current(NOW).is_none() && progress.custom("free").started);
    assert!(notices(&progress).is_empty());
}

#[test]
fn a_win_is_shown_again_until_the_player_leaves_it() {
    let folder = tempfile::tempdir().unwrap();
    win_level(&mut open(folder.path()), 0);
    let mut progress = open(folder.path());
    assert!(resume(&mut progress).is_solved());
    progress.leave();
    progress.flush();
    assert!(files(folder.path(), "campaign").is_empty());
    assert_eq!(stars(&progress)[0], 3);
}

#[test]
fn a_name_never_becomes_a_path() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("saves");
    let long = "é".repeat(400);
    let names = ["../../up", "..\\up", "/root", "CON", "con", "a\0b", "a.json", &long];
    let mut progress = open(&folder);
    names.iter().for_each(|name| drop(start_pipes(&mut progress, name)));
    assert!(notices(&progress).is_empty());
    assert_eq!(files(outer.path(), "").len(), 1);
    let games = files(&folder, "custom-");
    assert_eq!(
        games.iter().filter(|path| path.extension().unwrap() == "json").count(),
        names.len()
    );
}

#[test]
fn a_damaged_save_is_set_aside_for_the_last_good_copy() {
    type Damage = fn(&str) -> String;
    let damages: [Damage; 4] = [
        |_| String::new(),
        |text| text[..text.len() / 2].to_owned(),
        |text| "\0".repeat(text.len()),
        |text| text.replace("\"rotate\"", "\"rotato\""),
    ];
    for damage in damages {
        let folder = tempfile::tempdir().unwrap();
        let mut progress = open(folder.path());
        let mut history = start_pipes(&mut progress, "free");
        for _ in 0..3 {
            step(&mut progress, &mut history);
            progress.flush();
        }
        drop(progress);
        let save = files(folder.path(), "custom-")[0].with_extension("json");
        let damaged = damage(&fs::read_to_string(&save).unwrap());
        fs::write(&save, &damaged).unwrap();

        let mut progress = open(folder.path());
        assert_eq!(resume(&mut progress).moves(), 2);
        assert_eq!(notices(&progress), ["save_restored"]);
        assert_eq!(fs::read_to_string(save.with_extension("damaged1")).unwrap(), damaged);
    }
}

#[test]
fn with_no_good_copy_the_player_starts_again_and_is_told() {
    let folder = tempfile::tempdir().unwrap();
    win_level(&mut open(folder.path()), 0);
    files(folder.path(), "progress").iter().for_each(|path| fs::write(path, "{").unwrap());
    let mut progress = open(folder.path());
    assert_eq!(notices(&progress), ["save_lost"]);
    assert_eq!(win_level(&mut progress, 1), [3]);
    drop(progress);
    assert_eq!(stars(&open(folder.path()))[..2], [0, 3]);
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let newer = r#"{"format":"puzzlemill-save","version":999,"content":"from the future"}"#;
    let mut early = open(folder.path());
    win_level(&mut early, 0);
    early.flush();
    // A newer copy of the game writes while this one runs.
    let theirs = files(folder.path(), ".json");
    theirs.iter().for_each(|path| fs::write(path, newer).unwrap());
    win_level(&mut early, 1);
    assert!(notices(&early).contains(&"save_newer"));
    drop(early);

    let mut progress = open(folder.path());
    assert_eq!(notices(&progress), ["save_newer"]);
    assert_eq!(win_level(&mut progress, 0), [3]);
    assert_eq!(stars(&progress)[..3], [3, 3, 0]);
    drop(progress);
    assert_eq!(theirs.len(), 2);
    theirs.iter().for_each(|path| assert_eq!(fs::read_to_string(path).unwrap(), newer));
}

#[test]
fn play_goes_on_in_an_unwritable_folder_and_is_saved_once_that_is_mended() {
    let outer = tempfile::tempdir().unwrap();
    // A file in the folder's place stops even root.
    let folder = outer.path().join("saves");
    fs::write(&folder, "").unwrap();
    let mut progress = open(&folder);
    assert_eq!([win_level(&mut progress, 0), win_level(&mut progress, 1)], [[3], [3]]);
    assert_eq!(notices(&progress), ["save_unwritable"]);
    fs::remove_file(&folder).unwrap();
    drop(progress);
    assert_eq!(stars(&open(&folder))[..3], [3, 3, 0]);
}

#[test]
fn a_save_that_cannot_be_read_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("progress.json")).unwrap();
    win_level(&mut open(folder.path()), 0);
    let progress = open(folder.path());
    assert_eq!((stars(&progress)[0], notices(&progress)), (3, vec!["save_unreadable"]));
    assert!(folder.path().join("progress.json").is_dir());
}

#[test]
fn two_copies_of_the_game_add_up_their_wins() {
    let folder = tempfile::tempdir().unwrap();
    let copies = [(open(folder.path()), [0, 2, 4]), (open(folder.path()), [1, 2, 3])];
    std::thread::scope(|scope| {
        for (mut progress, levels) in copies {
            scope.spawn(move || {
                for level in levels {
                    assert_eq!(win_level(&mut progress, level), [3]);
                }
                assert!(notices(&progress).is_empty());
            });
        }
    });
    assert_eq!(stars(&open(folder.path())), [3, 3, 3, 3, 3, 0, 0, 0]);
}

const VICTIM_FOLDER: &str = "PUZZLEMILL_VICTIM_FOLDER";

/// Resumes a game in a process of its own, plays fast, and prints each move's number.
fn play_until_killed(folder: &Path) -> ! {
    let mut progress = open(folder);
    let mut history = resume(&mut progress);
    loop {
        step(&mut progress, &mut history);
        println!("\nmove {}", history.moves());
        progress.set_value("moves", Data::Int(history.moves().into()));
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Kills a game again and again, and gives the longest time that was lost.
fn kill_while_saving(kills: u32) -> Duration {
    let folder = tempfile::tempdir().unwrap();
    let (mut rng, mut most_lost) = (Rng::new(1), Duration::ZERO);
    for kill in 0..kills {
        // A new game now and then keeps the history as long as a person's.
        if kill % 8 == 0 {
            start_pipes(&mut open(folder.path()), "free");
        }
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "saves::kills_leave_a_whole_save", "--nocapture"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut moves = BufReader::new(victim.stdout.take().unwrap())
            .lines()
            .filter_map(|line| line.unwrap().strip_prefix("move ")?.parse::<u32>().ok());
        // One game in ten lives longer than the time that may be lost.
        let life = rng.range(1..=if kill % 10 == 9 { 400 } else { 30 }) as usize;
        let played: Vec<_> = moves.by_ref().take(life).map(|to| (to, Instant::now())).collect();
        std::thread::sleep(Duration::from_micros(rng.below(1000).into()));
        victim.kill().unwrap();
        let killed = Instant::now();
        victim.wait().unwrap();

        let mut progress = open(folder.path());
        let saved = resume(&mut progress).moves();
        assert!(notices(&progress).is_empty(), "kill {kill} damaged a save");
        assert!(saved + 1 >= played[0].0, "kill {kill} lost an earlier launch's moves");
        let first_lost = played.iter().find(|&&(number, _)| number > saved);
        most_lost = most_lost.max(first_lost.map_or(Duration::ZERO, |lost| killed - lost.1));
    }
    most_lost
}

#[test]
fn kills_leave_a_whole_save() {
    if let Some(folder) = std::env::var_os(VICTIM_FOLDER) {
        play_until_killed(Path::new(&folder));
    }
    kill_while_saving(25);
}

#[test]
#[ignore = "it takes over a minute, and its limit on time needs a quiet machine"]
fn a_thousand_kills_lose_under_a_quarter_second() {
    let most_lost = kill_while_saving(1000);
    println!("the most that a kill lost was {most_lost:?}");
    assert!(most_lost < Duration::from_millis(250));
}

#[test]
fn what_is_won_while_the_save_cannot_be_read_is_joined_to_it_later() {
    let folder = tempfile::tempdir().unwrap();
    let (save, away) = (folder.path().join("progress.json"), folder.path().join("away"));
    let mut progress = open(folder.path());
    win_level(&mut progress, 0);
    progress.set_value("volume", Data::Int(1));
    drop(progress);

    // Nobody can read a folder as a file, whatever their rights.
    fs::rename(&save, &away).unwrap();
    fs::create_dir(&save).unwrap();
    let mut progress = open(folder.path());
    win_level(&mut progress, 1);
    progress.set_value("volume", Data::Int(2));
    assert_eq!(notices(&progress), ["save_unreadable"]);
    drop(progress);
    fs::remove_dir(&save).unwrap();
    fs::rename(&away, &save).unwrap();

    for _ in 0..2 {
        let mut progress = open(folder.path());
        assert_eq!(stars(&progress)[..3], [3, 3, 0]);
        assert_eq!(progress.value("volume"), Some(&Data::Int(2)));
        progress.leave();
        assert!(notices(&progress).is_empty() && files(folder.path(), ".v1.").is_empty());
    }
}

#[test]
fn a_game_that_was_played_beside_its_save_resumes_from_there() {
    let folder = tempfile::tempdir().unwrap();
    start_pipes(&mut open(folder.path()), "free");
    let save = files(folder.path(), "custom").remove(0).with_extension("json");
    let away = folder.path().join("away");
    fs::rename(&save, &away).unwrap();
    fs::create_dir(&save).unwrap();
    let mut progress = open(folder.path());
    let mut history = start_pipes(&mut progress, "free");
    step(&mut progress, &mut history);
    drop(progress);
    fs::remove_dir(&save).unwrap();
    fs::rename(&away, &save).unwrap();
    for _ in 0..2 {
        assert_eq!(resume(&mut open(folder.path())).to_json(), history.to_json());
    }
}

#[test]
fn a_save_of_a_kind_that_the_library_lacks_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = open(folder.path());
    let mut history = start_pipes(&mut progress, "free");
    step(&mut progress, &mut history);
    drop(progress);

    let mut lacking = Progress::open(&Registry::new().with::<market::Market>(), folder.path());
    let slot = lacking.current(NOW).unwrap();
    assert!(lacking.opening(&slot, NOW).unwrap().run(&Cancel::new()).is_err());
    assert_eq!(notices(&lacking), ["save_unreadable"]);
    drop(lacking);
    assert!(files(folder.path(), "damaged").is_empty());
    assert_eq!(resume(&mut open(folder.path())).to_json(), history.to_json());
}

#[test]
fn values_come_back_as_they_were_given() {
    let folder = tempfile::tempdir().unwrap();
    let list = Data::List(vec![Data::Cell(Cell::new(1, 2)), Data::Float(f64::INFINITY)]);
    let value = Data::Map(vec![("z".into(), Data::Float(1.0)), ("a".into(), list)]);
    open(folder.path()).set_value("mixed", value.clone());
    open(folder.path()).set_value("other", Data::Int(1));
    assert_eq!(open(folder.path()).value("mixed"), Some(&value));
}
