//! The verb that writes a pack again, or makes one of other files of levels.

use std::fs::{self, File};
use std::io::{BufRead, BufWriter, Cursor, Read, Write};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use puzzlemill::{
    Budget, IdHeir, Pack, PackEntry, PackFormat, PackReader, PackWriter, Registry, limits, text,
};

use crate::answer::counted;
use crate::args::{from_1, pack_format};
use crate::files;
use crate::output::{self, Output};
use crate::packs::{check_replaceable, read_ids};

#[derive(clap::Args)]
pub struct Repack {
    /// A pack, a rulebook, or puzzles as text, JSON or game IDs; - is standard input
    file: PathBuf,
    /// The kind of puzzle, if the file does not name it
    #[arg(long)]
    kind: Option<String>,
    /// Take only this level of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = from_1::<NonZero<usize>>)]
    level: Option<NonZero<usize>>,
    /// 1 is JSON Lines, for programs; 2 is text, for people and version control
    #[arg(long = "pack-version", value_name = "V", default_value = "2", value_parser = pack_format)]
    format: PackFormat,
    /// Give each level the id of the level at its place in this pack, so that players keep their stars
    #[arg(long, value_name = "PACK")]
    ids_from: Option<PathBuf>,
    /// Another name for people
    #[arg(long)]
    title: Option<String>,
    /// What to do with the levels' scores
    #[arg(long, value_enum, default_value = "keep")]
    ratings: Ratings,
    /// The pack to write, which may be the one that is read
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Ratings {
    /// Leave them as they are
    Keep,
    /// Take them out
    Drop,
    /// Rate every level by the newest rating, and find the goals that are missing
    Renew,
}

pub fn repack(registry: &Registry, args: &Repack, output: &mut Output) -> Result<()> {
    check_replaceable(registry, &args.output)?;
    let (name, bytes) = files::open(&args.file)?;
    let (mut header, source) = Source::open(registry, args, bytes).context(name.clone())?;
    let old = args.ids_from.as_deref().map(|path| read_ids(registry, path, header.kind));
    let mut heir = old.transpose()?.as_ref().map(IdHeir::new);
    header.format = args.format;
    header.title = args.title.clone().unwrap_or(header.title);
    if args.ratings != Ratings::Keep {
        header.rating_version = header.kind.rating_version();
    }
    if args.ratings != Ratings::Keep || args.level.is_some() {
        // Its seeds no longer give this pack.
        header.mined = None;
    }

    // Version 1 starts with the number of levels, so they wait in a file until that is known.
    let waiting = Scratch(files::with_suffix(&args.output, ".levels.tmp"));
    let unwritable = || format!("cannot write {}", waiting.0.display());
    let mut levels = BufWriter::new(File::create(&waiting.0).with_context(unwritable)?);
    let mut writer = PackWriter::new(&header);
    let (mut number, mut count) = (0, 0);
    let progress = output.show_progress(None);
    source.each(&header, &name, |mut entry| {
        number += 1;
        if let Some(heir) = &mut heir {
            heir.pass_to(&mut entry.level);
        }
        progress.inc(1);
        if args.level.is_some_and(|only| only.get() != number) {
            return Ok(());
        }
        count += 1;
        let text = writer.entry(&args.ratings.applied_to(entry, number));
        levels.write_all(text.as_bytes()).with_context(unwritable)
    })?;
    if let Some(only) = args.level {
        ensure!(count == 1, "{name} has no level {only}; the last is number {number}");
    }
    levels.flush().with_context(unwritable)?;
    drop(levels);
    let levels = File::open(&waiting.0).with_context(unwritable)?;
    let whole = Cursor::new(writer.start(count)).chain(levels).chain(Cursor::new(writer.end()));
    files::copy_whole(&args.output, whole)?;
    progress.finish_and_clear();
    output.text(&format!("Wrote {} to {}.\n", counted(count, "level"), args.output.display()))
}

impl Ratings {
    fn applied_to(self, entry: PackEntry, number: usize) -> PackEntry {
        let mut level = match self {
            Self::Keep => return entry,
            Self::Drop => return PackEntry::unrated(entry.level),
            Self::Renew => entry.level,
        };
        level.goal = level.goal.or_else(|| level.find_goal(&mut Budget::default()));
        let Ok(rating) = level.rate(None, &mut Budget::default()) else {
            output::tell(&format!("warning: level {number} could not be rated within the budget"));
            return PackEntry::unrated(level);
        };
        PackEntry::new(level, &rating)
    }
}

enum Source {
    Pack(Box<PackReader<'static>>),
    Levels(Box<dyn BufRead>),
}

impl Source {
    /// Gives the header too, which for other files than packs has only a kind and a book's title.
    fn open(
        registry: &Registry,
        args: &Repack,
        mut bytes: Box<dyn BufRead>,
    ) -> Result<(Pack, Self)> {
        let mut head = Vec::new();
        bytes.by_ref().take(limits::TEXT_BYTES as u64).read_to_end(&mut head)?;
        let start = text::decode(&head).unwrap_or_else(|_| String::from_utf8_lossy(&head));
        let start = start.into_owned();
        let bytes = Box::new(Cursor::new(head).chain(bytes));
        let first_line = start.trim_start().lines().next().unwrap_or_default();
        let asked = args.kind.as_deref().map(|name| registry.kind(name)).transpose()?;
        if first_line.contains("\"puzzlemill-pack\"") {
            let reader = PackReader::new(registry, bytes)?;
            let header = reader.header().clone();
            ensure!(
                asked.is_none_or(|kind| kind == header.kind),
                "this is a {} pack",
                header.kind.name()
            );
            return Ok((header, Self::Pack(Box::new(reader))));
        }
        let kind = match asked.or_else(|| files::book_kind(registry, &args.file)) {
            Some(kind) => kind,
            None => registry.kind_in(&start).map_err(|error| anyhow!("{error}, or give --kind"))?,
        };
        let mut header = Pack::new(kind);
        header.title = kind.read_book(&start).map(|book| book.title).unwrap_or_default();
        Ok((header, Self::Levels(bytes)))
    }

    fn each(
        self,
        header: &Pack,
        name: &str,
        mut each: impl FnMut(PackEntry) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Pack(mut reader) => {
                reader.try_for_each(|entry| each(entry.context(name.to_owned())?))
            }
            Self::Levels(bytes) => {
                let mut number = 0;
                header.kind.read_past_faults(
                    bytes,
                    |_| (),
                    |level| {
                        let mut level = level.context(name.to_owned())?;
                        number += 1;
                        for change in level.recheck(&mut Budget::for_hint()) {
                            output::tell(&format!("warning: puzzle {number}: {change}"));
                        }
                        each(PackEntry::unrated(level))
                    },
                )
            }
        }
    }
}

/// A file that is deleted however the work ends.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
