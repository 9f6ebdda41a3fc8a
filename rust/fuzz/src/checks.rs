//! What must hold for any input. Each check panics if it does not.

use std::sync::OnceLock;

use puzzlemill::{
    AnyDraft, AnyKind, Budget, Cancel, Cell, Clock, Error, History, Level, Pack, PackFormat,
    PackIndex, PackReader, Progress, Registry, Rng, Value, text,
};

pub const CLOCK: Clock = Clock { unix_seconds: 1_800_000_000, utc_offset_minutes: 60 };

/// Any file, as each kind reads it.
pub fn text(registry: &Registry, bytes: &[u8]) {
    for &kind in registry.kinds() {
        let mut streamed = Vec::new();
        // A tiny buffer puts its edge inside line ends and characters.
        let result = kind.read_from(std::io::BufReader::with_capacity(7, bytes), |level| {
            streamed.push(level);
            Ok::<_, Error>(())
        });
        if result.is_ok() && str::from_utf8(bytes).is_ok_and(|text| !text.contains('\0')) {
            assert_eq!(kind.read(&text::decode(bytes).unwrap()).unwrap(), streamed);
        }
        streamed.iter().take(2).for_each(|level| check_level(registry, level));
    }
    let _ = registry.kind_in(&String::from_utf8_lossy(bytes));
}

/// A rulebook: each problem has a place, and the levels of one without errors play.
pub fn rulebook(registry: &Registry, bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let problems = puzzlemill::rulebook::problems(&text);
    assert!(problems.iter().all(|problem| problem.place.line >= 1 && problem.place.column >= 1));
    let Ok(levels) = registry.kind("rulebook").unwrap().read(&text) else { return };
    levels.iter().take(2).for_each(|level| check_level(registry, level));
}

/// One line, for the kinds that have game IDs.
pub fn game_id(registry: &Registry, bytes: &[u8]) {
    let line = String::from_utf8_lossy(bytes).replace(['\n', '\r'], "");
    for kind in registry.kinds().iter().filter(|kind| kind.formats().len() > 2) {
        kind.read(&line).iter().flatten().for_each(|level| check_level(registry, level));
    }
}

/// A code as it is, and with each check character, since a fuzzer seldom finds the right one.
pub fn share_code(registry: &Registry, bytes: &[u8]) {
    let start = String::from_utf8_lossy(bytes);
    for end in " 0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
        if let Ok((settings, seed)) = registry.read_share_code(&format!("{start}{end}")) {
            assert_eq!(registry.read_share_code(&settings.share_code(seed)), Ok((settings, seed)));
        }
    }
}

pub fn pack(registry: &Registry, bytes: &[u8]) {
    let Ok(pack) = PackReader::new(registry, bytes).and_then(PackReader::into_pack) else { return };
    for format in [PackFormat::V1, PackFormat::V2] {
        check_pack(registry, &pack, format);
    }
    let _ = pack.verify(&small_budget(), || ());
    let mut empty = pack.clone();
    empty.entries.clear();
    empty.mined.iter_mut().for_each(|mined| mined.seeds.clear());
    let _ = pack.clone().merge(empty);
    let _ = pack.clone().merge(pack);
}

pub fn save(registry: &Registry, bytes: &[u8]) {
    if let Ok(history) = History::from_json(registry, &String::from_utf8_lossy(bytes)) {
        check_history(registry, history);
    }
}

/// Shorthand or JSON, played on a level of each kind.
pub fn commands(registry: &Registry, bytes: &[u8]) {
    static LEVELS: OnceLock<Vec<Level>> = OnceLock::new();
    let levels =
        LEVELS.get_or_init(|| registry.kinds().iter().map(|&kind| sample(kind, "easy")).collect());
    for level in levels {
        let Ok(commands) = level.kind().read_moves(&String::from_utf8_lossy(bytes)) else {
            continue;
        };
        let mut history = History::new(level.clone());
        for command in commands.iter().take(200) {
            let before = history.position().clone();
            if history.execute(command).is_err() {
                assert_eq!(history.position(), &before, "a refusal changed the position");
            }
        }
        check_history(registry, history);
    }
}

/// A puzzle that need not be valid, with each of its pieces placed and each option changed.
pub fn draft(registry: &Registry, bytes: &[u8]) {
    let mut rng = Rng::new(bytes.len() as u64);
    for &kind in registry.kinds() {
        let Ok(mut draft) = AnyDraft::from_json(kind, &String::from_utf8_lossy(bytes)) else {
            continue;
        };
        draft.to_level().iter().for_each(|level| check_level(registry, level));
        for piece in draft.all_pieces() {
            let at = Cell::new(rng.below(5) as i32 - 1, rng.below(5) as i32 - 1);
            let _ = (
                draft.place(at, &piece.name, &[]),
                draft.piece_at(at),
                draft.view(),
                draft.to_level(),
            );
        }
        for (option, _) in draft.options() {
            let _ = draft.set_option(option.name, Value::Int(rng.below(6).into()));
            let _ = (draft.marks(), draft.to_level());
        }
        let json = draft.to_json();
        assert_eq!(AnyDraft::from_json(kind, &json).unwrap().to_json(), json);
    }
}

/// A line for the player's record, and then the save of the custom slot `fuzz`. The whole is also
/// tried as exported progress.
pub fn progress(registry: &Registry, bytes: &[u8]) {
    static GAME_FILE: OnceLock<String> = OnceLock::new();
    let game_file = GAME_FILE.get_or_init(|| super::seeds::progress_files(registry)[1].0.clone());
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in ["progress.json", game_file].iter().zip(bytes.splitn(2, |&b| b == b'\n'))
    {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let mut progress = Progress::open(registry, folder.path());
    for &kind in registry.kinds() {
        assert!(progress.streak(kind, CLOCK) <= progress.best_streak(kind));
        progress.dailies(kind, CLOCK.today(), CLOCK);
    }
    progress.statistics("", CLOCK);
    let _ = progress.import(&String::from_utf8_lossy(bytes));
    // A daily would be generated, which is slow and reads no input.
    let cancel = Cancel::new();
    cancel.cancel();
    for slot in progress.current(CLOCK).into_iter().chain([progress.custom("fuzz")]) {
        progress.next(&slot, CLOCK);
        if let Ok(game) = progress.opening(&slot, CLOCK).and_then(|opening| opening.run(&cancel)) {
            let mut history = progress.begin(game, CLOCK);
            history.redo();
            progress.note(&history, CLOCK);
        }
    }
    drop(progress);
    let notices = Progress::open(registry, folder.path()).take_notices();
    assert!(notices.iter().all(|notice| notice.code().contains("newer")), "{notices:?}");
}

pub fn sample(kind: AnyKind, preset: &str) -> Level {
    kind.preset(preset).unwrap().generate(1, &Cancel::new()).unwrap()
}

/// Plays, undoes, restarts and bookmarks at random.
pub fn wander(history: &mut History, steps: u32) {
    let mut rng = Rng::new(steps.into());
    for _ in 0..steps {
        match rng.below(10) {
            0 => drop(history.undo()),
            1 => drop(history.restart()),
            2 => drop(history.set_bookmark("mark")),
            _ => {
                let legal = history.position().legal_commands();
                if let Some(command) = legal.get(rng.index(legal.len())) {
                    history.execute(command).expect("a listed command is legal");
                }
            }
        }
    }
}

fn small_budget() -> Budget {
    Budget::new(200)
}

fn check_pack(registry: &Registry, pack: &Pack, format: PackFormat) {
    let mut written = pack.clone();
    written.format = format;
    let text = written.to_text();
    let read = registry.read_pack(&text).unwrap_or_else(|error| panic!("{error}:\n{text}"));
    assert_eq!((read.to_text(), read.ids()), (text.clone(), pack.ids()));
    let index = PackIndex::new(registry, text.as_str().into()).unwrap();
    assert_eq!((index.level_count(), read.entries.len()), (pack.entries.len(), pack.entries.len()));
    for (place, (now, before)) in read.entries.iter().zip(&pack.entries).enumerate() {
        let essence = |level: &Level| {
            let Level { title, notes, tags, goal, share_code, .. } = level.clone();
            (level.puzzle(), title, notes, tags, goal, share_code)
        };
        assert_eq!(essence(&now.level), essence(&before.level));
        assert_eq!((now.difficulty, now.is_rated), (before.difficulty, before.is_rated));
        assert_eq!(index.entry(place).as_ref(), Some(now));
    }
    if !pack.entries.is_empty() {
        assert!(pack.kind.read(&text).unwrap().iter().eq(read.entries.iter().map(|e| &e.level)));
    }
}

fn check_level(registry: &Registry, level: &Level) {
    assert_eq!(&registry.level_from_json(&level.to_json()).unwrap(), level);
    for format in level.kind().formats() {
        let Ok(text) = level.write(format) else { continue };
        let read = level.kind().read_one(&text).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!(read.write(format).unwrap(), text);
    }
    let _ = (level.count(2, &mut small_budget()), level.rate(None, &mut small_budget()));
    level.start().solve(&mut small_budget());
    check_history(registry, History::new(level.clone()));
}

fn check_history(registry: &Registry, mut history: History) {
    for steps in [0, 5] {
        wander(&mut history, steps);
        let json = history.to_json();
        let loaded = History::from_json(registry, &json).unwrap_or_else(|e| panic!("{e}:\n{json}"));
        assert_eq!((loaded.position(), loaded.moves()), (history.position(), history.moves()));
        assert_eq!(loaded.to_json(), json);
    }
    let _ = (history.position().draw(), history.position().state(), history.stars());
    history.hint(&mut small_budget());
    while history.undo() {}
    assert_eq!(history.position(), history.level().start());
}
