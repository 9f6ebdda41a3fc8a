//! Exporting, importing and resetting a player's progress.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Progress;
use super::opening::SavedGame;
use super::record::Record;
use super::slot::{is_save_name, save_name};
use crate::basics::text::{self, Token};
use crate::basics::{Error, Flaw};
use crate::play::History;

const FORMAT: &str = "puzzlemill-progress";
/// The save that holds an export from before the last reset.
const BEFORE_RESET: &str = "before-reset";

type Game = SavedGame<Box<RawValue>>;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "exported progress")]
struct Export {
    format: String,
    version: u32,
    record: Record,
    games: Vec<Game>,
}

impl Progress {
    /// The version of the form that [`export`](Self::export) writes.
    pub const EXPORT_VERSION: u32 = 1;

    /// All of the player's progress as one line of JSON: stars, bests, streaks, achievements, values and
    /// games in progress.
    pub fn export(&self) -> String {
        serde_json::to_string(&self.exported()).expect("data always has a JSON form") + "\n"
    }

    /// Adds exported progress to this. Wins and achievements add up, and a value or a game in progress is
    /// taken only where there is none, so nothing is lost. A text with any fault changes nothing.
    pub fn import(&mut self, text: &str) -> Result<(), Error> {
        let export = self.read_export(text)?;
        self.absorb(export);
        Ok(())
    }

    /// Erases stars, bests, streaks, achievements and games in progress, and keeps values. What was erased
    /// is kept for [`undo_reset`](Self::undo_reset) until the next reset. If it cannot be, nothing changes.
    pub fn reset(&mut self) -> Result<(), Error> {
        let export = self.exported();
        if !export.record.stars.is_empty() || !export.games.is_empty() {
            let kept = self.writer.folder().update(BEFORE_RESET, |_| Ok(()), |_| export);
            kept.map_err(|error| Flaw::new(format!("the saves cannot be written: {error}")))?;
            self.saved.insert(BEFORE_RESET.to_owned());
        }
        (self.playing, self.record) = (None, self.record.erased());
        self.is_erasing = Arc::new(AtomicBool::new(true));
        self.save_record();
        for name in self.saved.clone().into_iter().filter(|name| is_save_name(name)) {
            self.remove_save(name);
        }
        Ok(())
    }

    /// Whether there is a reset to undo.
    pub fn can_undo_reset(&self) -> bool {
        self.saved.contains(BEFORE_RESET)
    }

    /// Imports what the last reset erased.
    pub fn undo_reset(&mut self) -> Result<(), Error> {
        self.writer.flush();
        let kept = self.writer.folder().read(BEFORE_RESET, |json| self.read_export(json));
        let export = kept.into_iter().next().ok_or(Flaw::new("there is no reset to undo"))?;
        self.absorb(export);
        // The copy goes only once what it held is safe, and then a new one cannot be removed in its place.
        if self.writer.flush() {
            self.remove_save(BEFORE_RESET.to_owned());
            self.writer.flush();
        }
        Ok(())
    }

    fn exported(&self) -> Export {
        self.writer.flush();
        // Only games that load, so that one damaged save cannot spoil the whole export.
        let parse = |json: &str| {
            let game: Game = Token::whole(json).json()?;
            let is_won = History::from_json(&self.registry, game.history.get())?.is_solved();
            Ok((!is_won).then_some(game))
        };
        let newest = |name: &String| self.writer.folder().read(name, parse).into_iter().next()?;
        let games = self.saved.iter().filter(|name| is_save_name(name)).filter_map(newest);
        let mut record = self.record.clone().stored();
        record.current = None;
        let (format, version) = (FORMAT.to_owned(), Self::EXPORT_VERSION);
        Export { format, version, record, games: games.collect() }
    }

    fn read_export(&self, text: &str) -> Result<Export, Error> {
        text::check_file_size(text.len())?;
        let not_progress = || Flaw::new("this is not exported progress");
        let start = text.find('{').filter(|_| text.contains(&format!("\"{FORMAT}\"")));
        // A text that came by mail or chat may have a greeting or a signature around it.
        let rest = &text[start.ok_or_else(not_progress)?..];
        let json = Token::whole(text).part(rest.rfind('}').map_or(rest, |end| &rest[..=end]));
        let damaged = |error: Error| match error {
            Error::Input(flaw) => {
                Flaw::new(format!("this progress is damaged or cut short: {flaw}")).into()
            }
            other => other,
        };
        json.check_version("progress", Self::EXPORT_VERSION).map_err(damaged)?;
        let export: Export = json.json().map_err(|flaw| damaged(flaw.into()))?;
        if export.format != FORMAT {
            return Err(not_progress().into());
        }
        self.checked(export).map_err(damaged)
    }

    fn checked(&self, mut export: Export) -> Result<Export, Error> {
        export.record = export.record.restored()?;
        for (id, &stars) in &export.record.stars {
            if stars > 3 || export.record.wins_in(id).any(|win| win.stars > stars) {
                return Err(Flaw::new(format!("{id} has too many stars")).into());
            }
        }
        for game in &export.games {
            History::from_json(&self.registry, game.history.get())?;
        }
        Ok(export)
    }

    fn absorb(&mut self, export: Export) {
        self.record = std::mem::take(&mut self.record).joined(export.record);
        self.save_record();
        for game in export.games {
            let name = save_name(&game.slot);
            if self.saved.insert(name.clone()) {
                self.writer.submit(&name.clone(), move |folder| {
                    folder.update(&name, |_| Ok(()), |_| &game)
                });
            }
        }
    }
}
