//! A level's JSON form.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::Level;
use crate::basics::text::Token;
use crate::basics::{Data, Error};
use crate::model::read::pack_lines::SCORE_KEYS;
use crate::model::{AnyKind, Extras, Goal};

impl Level {
    /// Reads the JSON form. `kind_named` finds the kind that the level names.
    pub(crate) fn from_json(
        json: Token<'_>,
        kind_named: impl Fn(&str) -> Result<AnyKind, Error>,
    ) -> Result<Self, Error> {
        json.check_version("level", Self::FORMAT_VERSION)?;
        let stored: Stored<&RawValue> = json.json()?;
        let mut level = kind_named(&stored.kind)?.0.parse_draft(json.part(stored.puzzle.get()))?;
        (level.title, level.share_code, level.goal) =
            (stored.title, stored.share_code, stored.goal);
        // Where these keys hold other types they are a studio's own, from before they had a meaning.
        let mut extras = Extras::besides(&FIRST_KEYS, json);
        level.given_id = extras.take("id").filter(|id: &String| !id.is_empty());
        level.notes = extras.take("notes").unwrap_or_default();
        level.tags = extras.take("tags").unwrap_or_default();
        // A line of a pack is a level too, but its scores are the pack's.
        let is_score = |key: &&str| extras.0.get(*key).is_some_and(|value| value.is_number());
        if SCORE_KEYS[..2].iter().all(is_score) {
            extras = extras.without(&SCORE_KEYS[..2]);
            extras.0.retain(|key, value| key != "rated" || *value != false);
        }
        level.extras = extras;
        Ok(level)
    }
}

/// The keys that a level has had from the first release on.
const FIRST_KEYS: [&str; 7] = ["version", "kind", "title", "seed", "share_code", "goal", "puzzle"];

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a level")]
struct Stored<P> {
    #[serde(default)]
    version: u32,
    kind: String,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
    #[serde(skip_deserializing, skip_serializing_if = "String::is_empty")]
    notes: String,
    /// For people only, since some JSON readers round it. The share code is what counts.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    share_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    puzzle: P,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            version: Self::FORMAT_VERSION,
            kind: self.kind().name().to_owned(),
            id: self.given_id.clone(),
            title: self.title.clone(),
            tags: self.tags.clone(),
            notes: self.notes.clone(),
            seed: self.seed(),
            share_code: self.share_code.clone(),
            goal: self.goal,
            puzzle: self.puzzle(),
        };
        if self.extras.is_empty() {
            return stored.serialize(serializer);
        }
        #[derive(Serialize)]
        struct Whole {
            #[serde(flatten)]
            stored: Stored<Data>,
            #[serde(flatten)]
            extras: Extras,
        }
        let mut taken = FIRST_KEYS.to_vec();
        taken.extend(stored.id.is_some().then_some("id"));
        taken.extend((!stored.tags.is_empty()).then_some("tags"));
        taken.extend((!stored.notes.is_empty()).then_some("notes"));
        let mut extras = self.extras.without(&taken);
        // These would be read back as the level's own.
        let _: (Option<String>, Option<String>, Option<Vec<String>>) =
            (extras.take("id"), extras.take("notes"), extras.take("tags"));
        Whole { stored, extras }.serialize(serializer)
    }
}
