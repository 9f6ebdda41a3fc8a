//! The part of the reader that takes JSON: levels, lists of them, and the header of a pack.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::pack_lines::{self, PackBody};
use super::{Form, Reader, same_kind};
use crate::basics::text::{Passage, Token, clean_json};
use crate::basics::{Error, Flaw};
use crate::model::{AnyKind, Level};

impl Reader<'_> {
    pub(super) fn read_held_json(&mut self) {
        let held = std::mem::take(&mut self.block.held);
        if let Err(flaw) = self.read_json(held.token()) {
            self.recover(flaw, &held);
        }
    }

    /// Reports broken JSON, and reads the JSON Lines that it swallowed.
    pub(super) fn recover(&mut self, flaw: Flaw, held: &Passage) {
        self.emit(Err(flaw));
        self.block.form = Form::BrokenJson;
        for line in held.token().lines().skip(1) {
            self.read_json_line(line);
        }
    }

    pub(super) fn read_json_line(&mut self, line: Token<'_>) {
        if !self.is_stopped
            && line.text.starts_with("{\"")
            && let Err(flaw) = self.read_json(line)
        {
            self.emit(Err(flaw));
        }
    }

    /// Fails if it is not JSON at all.
    fn read_json(&mut self, json: Token<'_>) -> Result<(), Flaw> {
        let all = Token { text: &clean_json(json.text), ..json };
        let mut rest = all;
        for value in serde_json::Deserializer::from_str(all.text).into_iter::<&RawValue>() {
            let value = rest.advance_to(value.map_err(|error| all.json_flaw(&error))?.get());
            if value.text.starts_with('[') {
                for item in value.json_items()? {
                    self.emit(json_level(self.kind, item));
                }
            } else if pack_lines::is_header(value) && !value.text.contains('\n') {
                match PackBody::open(rest.trim(), |name| same_kind(self.kind, name, value)) {
                    Ok(pack) => self.block.form = Form::Pack(pack),
                    Err(error) => {
                        self.block.form = Form::Skipped;
                        self.emit(Err(error));
                    }
                }
                break;
            } else {
                self.emit(json_level(self.kind, value));
            }
        }
        Ok(())
    }
}

/// A line that lacks its last bracket swallows those after it, and is the cause of what follows.
pub(super) fn json_fault(held: Token<'_>) -> Option<Flaw> {
    let error = serde_json::from_str::<IgnoredAny>(held.text).err();
    error.filter(|error| !error.is_eof()).map(|error| held.json_flaw(&error))
}

/// Reads a whole level, or the bare puzzle that would stand inside one.
fn json_level(kind: AnyKind, json: Token<'_>) -> Result<Level, Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "a level or a puzzle, as a JSON object")]
    struct Shape {
        kind: Option<IgnoredAny>,
        puzzle: Option<IgnoredAny>,
    }
    match json.json()? {
        Shape { kind: None, puzzle: None } => Ok(kind.0.parse_draft(json)?),
        Shape { puzzle: None, .. } if pack_lines::is_header(json) => Err(json
            .flaw("a pack has its header and each level on one line, and no list around them")
            .into()),
        _ => Level::from_json(json, |name| same_kind(kind, name, json)),
    }
}
