//! Save files that survive a kill at any moment, damage, a newer release and a second copy of the game.
//!
//! `NAME.json` is the save, and `NAME.good` the one before it. A file that cannot be understood is never
//! overwritten: a damaged one is renamed, and beside any other this release keeps `NAME.v1.json`. Once
//! both can be read, the next write joins them.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Progress, phrases};
use crate::basics::text::{self, Token};
use crate::basics::{Error, Flaw, Phrase, Reason};

const FORMAT: &str = "puzzlemill-save";

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a save")]
struct Envelope<'a, T> {
    format: &'a str,
    /// It rises whenever an earlier release would misread the content, so that it alone tells a newer save.
    version: u32,
    content: T,
}

/// What is saved under a name.
struct Found<T> {
    /// The name to write under.
    name: String,
    /// The name beside it, if what is saved there is among `saves`.
    spare: Option<String>,
    /// The newest first.
    saves: Vec<T>,
}

pub(super) struct Folder {
    path: PathBuf,
    /// The names whose own files are not ours to write.
    diverted: Mutex<BTreeSet<String>>,
    notices: Mutex<Vec<Reason>>,
}

/// A panic in one job must not stop all saving.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), diverted: Mutex::default(), notices: Mutex::default() }
    }

    /// The names that have a save.
    pub fn names(&self) -> BTreeSet<String> {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let name = |file: fs::DirEntry| {
            let file = file.file_name().into_string().ok()?;
            let name = file.split('.').next()?.to_owned();
            (file.ends_with(".json") || file.ends_with(".good")).then_some(name)
        };
        files.filter_map(name).collect()
    }

    pub fn take_notices(&self) -> Vec<Reason> {
        std::mem::take(&mut locked(&self.notices))
    }

    pub fn notify(&self, phrase: Phrase, path: &Path, problem: &str) {
        let notice = phrase.with("file", path.display().to_string()).with("problem", problem);
        locked(&self.notices).push(notice);
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The whole save of a name and the one beside it, the newest first. `parse` gets a content as JSON.
    pub fn read<T>(&self, name: &str, parse: impl Fn(&str) -> Result<T, Error>) -> Vec<T> {
        let _lock = self.lock();
        self.open(name, parse).map(|found| found.saves).unwrap_or_default()
    }

    /// Replaces what [`read`](Self::read) gives with what `update` makes of it. No other copy of the game
    /// comes between the two.
    pub fn update<T, U: Serialize>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Error>,
        update: impl FnOnce(Vec<T>) -> U,
    ) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let lock = self.lock();
        let Found { name, spare, saves } = self.open(name, parse)?;
        let (version, content) = (Progress::FORMAT_VERSION, update(saves));
        let mut bytes = serde_json::to_vec(&Envelope { format: FORMAT, version, content })?;
        bytes.push(b'\n');

        let writer = if lock.is_some() { 0 } else { std::process::id() };
        let fresh = self.path.join(format!("writing-{writer}.tmp"));
        let mut file = File::create(&fresh)?;
        file.write_all(&bytes)?;
        file.sync_all()?;
        drop(file);
        // A kill between the two renames leaves the good copy, which is read in the save's place.
        let [save, good] = self.files(&name);
        ignore_missing(fs::rename(&save, good))?;
        fs::rename(fresh, save)?;
        // Windows cannot open a folder, and needs no such step.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        spare.map_or(Ok(()), |spare| self.remove_files(&spare))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        let _lock = self.lock();
        let Found { name, spare, .. } = self.open(name, |_| Ok(()))?;
        spare.into_iter().chain([name]).try_for_each(|name| self.remove_files(&name))
    }

    fn remove_files(&self, name: &str) -> io::Result<()> {
        self.files(name)
            .into_iter()
            .rev()
            .try_for_each(|file| ignore_missing(fs::remove_file(file)))
    }

    fn files(&self, name: &str) -> [PathBuf; 2] {
        ["json", "good"].map(|extension| self.path.join(format!("{name}.{extension}")))
    }

    /// Waits briefly for another copy of the game. One that hangs must not lock this one out.
    fn lock(&self) -> Option<File> {
        let path = self.path.join("lock");
        let file = File::options().create(true).truncate(false).write(true).open(path).ok()?;
        for _ in 0..100 {
            match file.try_lock() {
                Ok(()) => return Some(file),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                Err(TryLockError::Error(_)) => break,
            }
        }
        None
    }

    fn open<T>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Error>,
    ) -> io::Result<Found<T>> {
        let (mut ours, mut saves) = (Vec::new(), Vec::new());
        for name in [name.to_owned(), format!("{name}.v{}", Progress::FORMAT_VERSION)] {
            if locked(&self.diverted).contains(&name) {
                continue;
            }
            let Some(save) = self.open_own(&name, &parse) else {
                locked(&self.diverted).insert(name);
                continue;
            };
            if save.is_some() || ours.is_empty() {
                saves.extend(save.map(|save| (self.written_at(&name), save)));
                ours.push(name);
            }
        }
        // On a tie the one beside is newer, since it is made only when the other exists.
        saves.sort_by_key(|(time, _)| *time);
        let saves = saves.into_iter().rev().map(|(_, save)| save).collect();
        let mut ours = ours.into_iter();
        let none = || io::Error::other("neither the save nor the one beside it can be replaced");
        Ok(Found { name: ours.next().ok_or_else(none)?, spare: ours.next(), saves })
    }

    fn written_at(&self, name: &str) -> Option<SystemTime> {
        self.files(name).iter().find_map(|file| fs::metadata(file).ok()?.modified().ok())
    }

    /// None if the files of this name must be left alone.
    fn open_own<T>(
        &self,
        name: &str,
        parse: &impl Fn(&str) -> Result<T, Error>,
    ) -> Option<Option<T>> {
        let (mut found, mut damage) = (None, None);
        for file in self.files(name) {
            let leave_alone = |phrase, problem: String| {
                self.notify(phrase, &file, &problem);
                None
            };
            let bytes = match fs::read(&file) {
                Err(error) if is_missing(&error) => continue,
                Err(error) => return leave_alone(phrases::UNREADABLE, error.to_string()),
                Ok(bytes) => bytes,
            };
            match unwrap(&bytes, parse) {
                Ok(content) => {
                    found = Some(content);
                    break;
                }
                Err(error @ Error::Newer { .. }) => {
                    return leave_alone(phrases::NEWER, error.to_string());
                }
                // A library with other kinds wrote it, and will want it back.
                Err(error @ Error::UnknownName { sort: "kind", .. }) => {
                    return leave_alone(phrases::UNREADABLE, error.to_string());
                }
                Err(error) => {
                    let aside = (1..).map(|number| file.with_extension(format!("damaged{number}")));
                    let aside = aside.take(10_000).find(|path| !path.exists());
                    // In a folder that cannot be written, nothing overwrites it either.
                    let _ = aside.map(|aside| fs::rename(&file, aside));
                    damage = damage.or(Some((file, error.to_string())));
                }
            }
        }
        if let Some((file, problem)) = damage {
            let phrase = if found.is_some() { phrases::RESTORED } else { phrases::LOST };
            self.notify(phrase, &file, &problem);
        }
        Some(found)
    }
}

fn unwrap<T>(bytes: &[u8], parse: &impl Fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    let text = text::decode(bytes)?;
    let json = Token::whole(text.trim_start_matches('\u{feff}'));
    json.check_version("save", Progress::FORMAT_VERSION)?;
    match json.json::<Envelope<'_, &RawValue>>()? {
        Envelope { format: FORMAT, content, .. } => parse(content.get()),
        _ => Err(Flaw::new("this is not a save").into()),
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn ignore_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })
}
