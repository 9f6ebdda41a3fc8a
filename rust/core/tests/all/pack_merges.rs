//! Packs of version 2 on two branches, merged by git itself.

use std::fs;
use std::process::{Command, Output};

use puzzlemill::*;

use crate::assert_fails;
use crate::pack_text::{pack_of, read};

const FILE: &str = "levels.puzzlepack";

struct Repository(tempfile::TempDir);

impl Repository {
    fn git(&self, words: &str) -> Output {
        let mut command = Command::new("git");
        // Nothing of the person's own settings, or of a hook that runs the tests, may reach it.
        for (name, _) in std::env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                command.env_remove(name);
            }
        }
        command
            .env("GIT_CONFIG_GLOBAL", self.0.path().join("none"))
            .env("GIT_CONFIG_NOSYSTEM", "1");
        command.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]);
        command.args(words.split(' ')).current_dir(&self.0).output().expect("these tests need git")
    }

    fn run(&self, words: &str) {
        let output = self.git(words);
        assert!(output.status.success(), "git {words}: {output:?}");
    }

    fn commit(&self, text: &str) {
        fs::write(self.0.path().join(FILE), text).unwrap();
        self.run("add .");
        self.run("commit -m change");
    }
}

/// The merged file, which is an error if it has conflicts. Each of `settings` is for `git config`.
fn merge(settings: &[&str], [base, ours, theirs]: [String; 3]) -> Result<String, String> {
    let repository = Repository(tempfile::tempdir().unwrap());
    repository.run("init -b ours");
    for setting in settings {
        repository.run(&format!("config {setting}"));
    }
    repository.commit(&base);
    repository.run("checkout -b theirs");
    repository.commit(&theirs);
    repository.run("checkout ours");
    repository.commit(&ours);
    let is_clean = repository.git("merge theirs -m merge").status.success();
    let text = fs::read_to_string(repository.0.path().join(FILE)).unwrap();
    if is_clean { Ok(text) } else { Err(text) }
}

type Edit = fn(&mut Pack);

fn edited(base: &Pack, edits: &[Edit]) -> Pack {
    let mut pack = base.clone();
    edits.iter().for_each(|edit| edit(&mut pack));
    pack
}

fn texts(base: &Pack, ours: Edit, theirs: Edit) -> [String; 3] {
    [&[][..], &[ours], &[theirs]].map(|edits| edited(base, edits).to_text())
}

fn spare(pack: &Pack, number: u64) -> PackEntry {
    let level = crate::generate(&pack.kind.preset("easy").unwrap(), 50 + number);
    PackEntry::new(level, &Rating::new(0.75, 0.25, vec![]))
}

#[test]
fn changes_to_separate_things_merge_into_the_pack_with_both() {
    // Of each pair, theirs leaves the places that ours names as they were.
    let pairs: [(Edit, Edit); 6] = [
        (|it| drop(it.remove(0)), |it| drop(it.remove(3))),
        (|it| drop(it.remove(0)), |it| it.replace(1, spare(it, 0)).unwrap()),
        (|it| it.replace(1, spare(it, 0)).unwrap(), |it| it.replace(2, spare(it, 1)).unwrap()),
        (|it| it.replace(1, spare(it, 0)).unwrap(), |it| it.entries[1].level.notes = "Hm".into()),
        (|it| it.insert(1, spare(it, 0)).unwrap(), |it| it.add(spare(it, 1)).unwrap()),
        (|it| it.title = "Ponds".into(), |it| it.move_entry(4, 2).unwrap()),
    ];
    for kind in ["market", "sums", "rulebook"] {
        let base = pack_of(kind, 5);
        for (ours, theirs) in pairs {
            let merged = merge(&[], texts(&base, ours, theirs));
            assert_eq!(merged, Ok(edited(&base, &[theirs, ours]).to_text()));
        }
    }
}

#[test]
fn branches_merge_where_files_have_crlf() {
    let base = pack_of("flood", 5);
    let (ours, theirs): (Edit, Edit) = (|it| drop(it.remove(1)), |it| drop(it.remove(3)));
    let plain = texts(&base, ours, theirs);
    let committed = plain.clone().map(|text| text.replace('\n', "\r\n"));
    for merged in [merge(&["core.autocrlf true"], plain), merge(&[], committed)] {
        let text = merged.unwrap();
        assert!(text.ends_with("\r\n"));
        assert_eq!(read(&text).unwrap(), edited(&base, &[theirs, ours]));
    }
}

#[test]
fn a_conflict_is_named_and_keeping_both_sides_gives_whole_levels() {
    let (ours, theirs): (Edit, Edit) =
        (|it| it.add(spare(it, 0)).unwrap(), |it| it.add(spare(it, 1)).unwrap());
    for kind in ["flood", "sums"] {
        let base = pack_of(kind, 2);
        let conflict = merge(&[], texts(&base, ours, theirs)).unwrap_err();
        let line = conflict.lines().position(|line| line.starts_with("<<<")).unwrap() + 1;
        assert_fails(
            read(&conflict),
            &format!("line {line}, column 1: a merge has left a conflict"),
        );
        let kept = conflict.split_inclusive('\n').filter(|line| !line.starts_with(['<', '=', '>']));
        assert_eq!(read(&kept.collect::<String>()).unwrap(), edited(&base, &[ours, theirs]));
    }
}

#[test]
fn two_new_boards_for_one_level_never_merge_unseen() {
    let ours: Edit = |it| it.replace(0, spare(it, 0)).unwrap();
    let theirs: Edit = |it| it.replace(0, spare(it, 1)).unwrap();
    assert_fails(
        read(&merge(&[], texts(&pack_of("sums", 2), ours, theirs)).unwrap_err()),
        "conflict",
    );
}
