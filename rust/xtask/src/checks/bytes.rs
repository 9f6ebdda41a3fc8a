//! Daily puzzles and share codes need every platform to make the same bytes from a seed.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cli;
use crate::files;
use crate::library::ADDON;
use crate::library::toolchain::{MINGW, Toolchain};
use crate::needs::Needs;
use crate::process::{announce, cargo, read, run};
use crate::project::{root, target};

const SEEDS: usize = 8;
/// The file that a command writes, if it writes one.
const WRITTEN: &str = "written.puzzlepack";
/// Monday to Sunday, since each has its own settings, with a leap day and days past 2038.
const DATES: [&str; 7] = [
    "2027-01-04",
    "2028-02-29",
    "2029-08-15",
    "2031-12-25",
    "2038-01-22",
    "2100-03-06",
    "2400-12-31",
];

/// Rust's target, and the emulator's names. With musl the program is static, and has another libm.
const OTHERS: [(&str, &[&str]); 3] = [
    ("aarch64-unknown-linux-musl", &["qemu-aarch64-static", "qemu-aarch64"]),
    ("armv7-unknown-linux-musleabihf", &["qemu-arm-static", "qemu-arm"]),
    ("x86_64-pc-windows-gnu", &["wine"]),
];

/// Rust's standard library seeds its hash maps from this DLL, which Wine 8.0 lacks.
const RANDOM_DLL: &str = "
int SystemFunction036(void *buffer, unsigned long length);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long length) {
    return SystemFunction036(buffer, length) & 255;
}
";

pub fn need_tools(needs: &mut Needs) -> Result<()> {
    for (triple, emulators) in OTHERS {
        Toolchain::new(triple)?.need_all(needs);
        let advice = "qemu-user and Wine (on Debian, qemu-user-static, wine and wine64)";
        needs.unless(emulators.iter().any(|name| which::which(name).is_ok()), advice);
    }
    Ok(())
}

pub fn check() -> Result<()> {
    let folder = tempfile::tempdir()?;
    run(&mut cargo("build --release --package puzzlemill-cli"))?;
    let program = target().join(format!("release/puzzlemill{EXE_SUFFIX}"));
    let ask = |question: &str| {
        read(Command::new(&program).current_dir(&folder).args(question.split(' ')))
    };
    let mut questions = questions_about_rulebooks(folder.path())?;
    for kind in ask("kinds --json")?.lines() {
        questions.extend(questions_about(&serde_json::from_str(kind)?, folder.path(), ask)?);
    }
    let mut answers = Vec::new();
    for question in questions {
        answers.push((with_written(ask(&question)?.into_bytes(), folder.path())?, question));
    }
    let size: usize = answers.iter().map(|(answer, _)| answer.len()).sum();

    for (triple, emulators) in OTHERS {
        announce(&format!("The same bytes on {triple}"));
        let (source, arguments) = (root().join(cli::OUR_CRATE), ["--bin", "puzzlemill"]);
        let output = Toolchain::new(triple)?.build(&source, &target(), &arguments, &[])?;
        let is_windows = triple.contains("windows");
        if is_windows {
            fs::write(output.join("random.c"), RANDOM_DLL)?;
            let arguments = ["-shared", "random.c", "-ladvapi32", "-o", "bcryptprimitives.dll"];
            run(Command::new(MINGW).current_dir(&output).args(arguments))?;
        }
        let other = output.join(if is_windows { "puzzlemill.exe" } else { "puzzlemill" });
        let emulator = emulators.iter().find_map(|name| which::which(name).ok());
        let emulator = emulator.context("the emulator is gone")?;
        for (wanted, question) in &answers {
            let mut command = Command::new(&emulator);
            command.current_dir(&folder).arg(&other).args(question.split(' '));
            command.env("WINEPREFIX", target().join("wine")).env("WINEDEBUG", "-all");
            command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
            // Wine's services would hold a pipe open for seconds.
            let answer = folder.path().join("answer");
            run(command.stdout(File::create(&answer)?))?;
            let is_same = with_written(fs::read(answer)?, folder.path())? == *wanted;
            ensure!(is_same, "on {triple}, `puzzlemill {question}` prints other bytes");
        }
        println!("{triple}: the same {size} bytes from {} commands", answers.len());
    }
    Ok(())
}

/// What a command printed, and then the file that it wrote, which is taken away.
fn with_written(mut printed: Vec<u8>, folder: &Path) -> Result<Vec<u8>> {
    let written = folder.join(WRITTEN);
    if written.exists() {
        printed.extend(fs::read(&written)?);
        fs::remove_file(written)?;
    }
    Ok(printed)
}

/// Command lines that cover a kind's presets, its dailies and the lab. The puzzles to rate are put in `folder`.
fn questions_about(
    kind: &Value,
    folder: &Path,
    ask: impl Fn(&str) -> Result<String>,
) -> Result<Vec<String>> {
    let name = kind["name"].as_str().context("a kind has no name")?;
    let presets = kind["presets"].as_array().context("a kind has no presets")?;
    let mut questions = Vec::new();
    for preset in presets {
        let preset = preset["name"].as_str().context("a preset has no name")?;
        // The seeds cross the end of a 32-bit word.
        let seed = u32::MAX - 3;
        let generate = format!(
            "generate {name} --preset {preset} --seed {seed} --count {SEEDS} --format json"
        );
        let file = format!("{name}-{preset}");
        fs::write(folder.join(&file), ask(&generate)?)?;
        questions.extend([generate, format!("rate {name} {file} --json")]);
        if preset == "medium" {
            let varying = format!("vary {name} {file} --level 1 --count 2 --budget 400000 --aim");
            questions
                .extend(["similar", "harder", "simpler"].map(|aim| format!("{varying} {aim}")));
            // Not every kind's levels can be made longer.
            let longer = format!("{varying} longer");
            questions.extend(ask(&longer).is_ok().then_some(longer));
            questions.push(format!("analyze {name} {file} --level 2 --json"));
            questions.push(format!("solve {name} {file} --any --json"));
            questions.push(format!("hint {name} {file} --json"));
            questions.push(format!("curate {name} {file} --levels 2 --output {WRITTEN}"));
        }
    }
    let dailies = DATES.map(|date| format!("daily {name} --date {date} --format json"));
    // Nor has every kind dailies.
    if ask(&dailies[0]).is_ok() {
        questions.extend(dailies);
    }
    Ok(questions)
}

/// The generated rulebooks only push crates, so the add-on's are asked about too. They are put in `folder`.
fn questions_about_rulebooks(folder: &Path) -> Result<Vec<String>> {
    let source = root().join(ADDON).join("rulebooks");
    let mut questions = Vec::new();
    for file in files::list(&source)?.into_iter().filter(|name| name.ends_with(".rulebook")) {
        fs::copy(source.join(&file), folder.join(&file))?;
        questions.extend([
            format!("solve rulebook {file} --any --json"),
            format!("analyze rulebook {file} --level 2 --json"),
            format!("vary rulebook {file} --level 2 --aim longer --budget 400000"),
        ]);
    }
    Ok(questions)
}
