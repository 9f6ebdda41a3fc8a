//! Packs of version 2, and choosing levels by id and tag.

use std::fs;

use crate::command;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, words: &str) -> Result<String, String> {
        let output = command(words).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

#[test]
fn version_2_is_written_only_when_asked_and_converts_back() {
    let folder = Folder::new();
    for words in [
        "mine market --count 20 -o one",
        "mine market --count 20 --pack-version 2 -o two",
        "mine market --count 9 --pack-version 2 -o a",
        "mine market --seed 10 --count 11 -o b",
        "merge a b -o merged-one",
        "merge a b --pack-version 2 -o merged-two",
        "repack one -o made-two",
        "repack two --pack-version 1 -o made-one",
    ] {
        folder.run(words).unwrap();
    }
    assert!(folder.read("one").lines().all(|line| line.starts_with('{')));
    assert!(folder.read("two").contains("\nboard:\n  queue: "));
    for version in ["one", "two"] {
        assert_eq!(folder.read(&format!("merged-{version}")), folder.read(version));
        assert_eq!(folder.read(&format!("made-{version}")), folder.read(version));
    }
    for verb in ["verify @", "verify @ --level 2", "verify @ --level 99", "solve market @ --json"] {
        let answer = |name| folder.run(&verb.replace('@', name)).map_err(|it| it.replace(name, ""));
        assert_eq!(answer("two"), answer("one"));
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 8);
    assert!(folder.run("repack one --pack-version 3 -o c").unwrap_err().contains("is 1 or 2"));
}

#[test]
fn a_file_of_levels_becomes_a_pack_that_takes_over_old_ids() {
    let folder = Folder::new();
    folder
        .write("old.txt", "kind: flood\nid: one\ntags: easy\n01\n===\nkind: flood\nid: two\n012\n");
    folder.write("new.txt", "0110\n===\n0120\n===\n0123\n");
    folder.run("repack old.txt --title Ponds -o pack").unwrap();
    assert_eq!(folder.run("convert flood pack --tag EASY --format text").unwrap(), "01\n");
    assert!(
        folder.run("solve flood pack --id two --tag easy").unwrap_err().contains("no level in")
    );
    assert!(folder.run("verify pack").unwrap().contains("Not rated: 2"));

    assert!(folder.run("repack new.txt -o pack").unwrap_err().contains("--kind"));
    folder.run("repack new.txt --kind flood --ids-from pack --ratings renew -o pack").unwrap();
    assert_eq!(folder.run("convert flood pack --id two --format text").unwrap(), "0120\n");
    assert!(
        folder.run("verify pack").unwrap().contains("All 3 levels are solvable, distinct and as")
    );
    folder.run("repack pack --ratings drop -o pack").unwrap();
    assert!(!folder.read("pack").contains("difficulty") && folder.read("pack").contains("proven"));
}

#[test]
fn a_fault_leaves_the_old_pack_and_nothing_else() {
    let folder = Folder::new();
    folder.run("mine market --count 9 --pack-version 2 -o pack").unwrap();
    let cut = folder.read("pack").replace("end pack\n", "");
    folder.write("pack", &cut);
    assert!(folder.run("repack pack -o pack").unwrap_err().contains("cut short"));
    assert!(folder.run("verify pack").unwrap_err().contains("cut short"));
    assert_eq!((folder.read("pack"), fs::read_dir(&folder.0).unwrap().count()), (cut, 1));
}
