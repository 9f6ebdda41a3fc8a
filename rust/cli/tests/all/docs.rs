//! The samples in the docs.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::{answers, command, run};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&path, extension),
        false => path
            .extension()
            .is_some_and(|own| own == extension)
            .then_some(path)
            .into_iter()
            .collect(),
    };
    paths.flat_map(within).collect()
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files(&root().join("docs"), "md")
        .into_iter()
        .chain(["README.md", "CONTRIBUTING.md"].map(|page| root().join(page)))
}

fn samples(page: &Path, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().replace("\r\n", "\n");
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(&format!("{language}\n")))
        .map(str::to_owned)
        .collect()
}

/// Each page has a folder of its own. Of the shell, only `|`, `>` and comments are understood.
#[test]
fn every_command_in_the_docs_runs() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        let script = samples(&page, "sh").concat();
        for line in script.lines().filter(|line| line.starts_with("puzzlemill ")) {
            let line = line.split(" #").next().unwrap().trim_end();
            let (pipeline, file) = line.split_once(" > ").unwrap_or((line, "output"));
            let piped = folder.path().join("piped");
            fs::write(&piped, "").unwrap();
            for step in pipeline.split(" | ") {
                let words = step.strip_prefix("puzzlemill ").expect(line).replace(['"', '\''], "");
                let mut command = command(&words);
                command.current_dir(&folder).stdin(fs::File::open(&piped).unwrap());
                let output = command.output().unwrap();
                let error = String::from_utf8_lossy(&output.stderr);
                assert!(output.status.success(), "{}: {line}\n{error}", page.display());
                fs::write(&piped, output.stdout).unwrap();
            }
            fs::rename(piped, folder.path().join(file)).unwrap();
            count += 1;
        }
    }
    assert!(count >= 4, "only {count} commands were found");
}

#[test]
fn the_samples_of_stored_formats_are_as_they_would_be_written() {
    let page = root().join("docs/formats.md");
    let level = &samples(&page, "json")[0];
    let stated: Value = serde_json::from_str(level).unwrap();
    let written = run("convert market -", level).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), stated);
    assert_eq!(answers("solve market -", level)[0]["moves"], stated["goal"]["moves"]);

    let (folder, pack) = (tempfile::tempdir().unwrap(), &samples(&page, "text")[0]);
    fs::write(folder.path().join("typed"), pack).unwrap();
    for words in ["verify typed", "repack typed -o written"] {
        assert!(command(words).current_dir(&folder).output().unwrap().status.success(), "{words}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("written")).unwrap(), *pack);

    let text = fs::read_to_string(page).unwrap();
    for kind in puzzlemill::Registry::standard().kinds() {
        let [generators, ratings] = [kind.settings().unwrap().version(), kind.rating_version()]
            .map(|newest| Vec::from_iter((1..=newest).map(|it| it.to_string())).join(", "));
        let row = format!("| `{}` | {generators} | {ratings} |", kind.name());
        assert!(text.contains(&row), "{row}");
    }
    let code = text.split('`').find(|word| word.starts_with("MARKET-")).unwrap();
    assert!(
        run(&format!("generate market --code {code} --format json"), "").unwrap().contains(code)
    );
}

#[test]
fn the_rust_in_the_guide_is_the_example_s_own() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let mut sources = files(&root().join("rust/examples"), "rs");
    sources.push(root().join("rust/core/tests/all/wrapped_kind.rs"));
    let source: String =
        sources.iter().map(|path| squeezed(&fs::read_to_string(path).unwrap())).collect();
    let samples = samples(&root().join("docs/your-own-kind.md"), "rust");
    assert!(!samples.is_empty());
    for sample in samples {
        assert!(source.contains(&squeezed(&sample)), "this is not in the example:\n{sample}");
    }
}
