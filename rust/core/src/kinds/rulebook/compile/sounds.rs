//! The lines of the SOUNDS section.

use super::names::{Meaning, Names};
use crate::basics::text::Token;
use crate::kinds::rulebook::game::{Cause, Commands, Intent, Sound};
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax::{Command, Modifier};

const EVENTS: [&str; 10] = [
    "undo",
    "restart",
    "cancel",
    "titlescreen",
    "startgame",
    "endgame",
    "startlevel",
    "endlevel",
    "showmessage",
    "closemessage",
];
const VERBS: [&str; 5] = ["move", "cantmove", "create", "destroy", "action"];

/// The words that only this section uses.
pub fn sound_words() -> impl Iterator<Item = &'static str> {
    EVENTS.into_iter().chain(VERBS)
}

pub(super) fn read(
    words: &[Token<'_>],
    names: &Names<'_>,
    problems: &mut Problems,
) -> Option<Sound> {
    let &first = words.first()?;
    let is_event = EVENTS.iter().any(|event| first.is(event))
        || matches!(Command::of(first), Some(Command::Sound(_)));
    let is_seed = |word: &Token<'_>| word.text.bytes().all(|byte| byte.is_ascii_digit());
    let seed_at = words.iter().skip(1).position(is_seed).map_or(words.len(), |at| at + 1);
    let (subject, rest) = words.split_at(seed_at);

    let (cause, objects) = match subject {
        [_] if is_event => {
            (Cause::Commands(Command::of(first).map_or(Commands::NONE, Commands::of)), Vec::new())
        }
        [_, extra, ..] if is_event && names.find(first.text).is_none() => {
            problems.error(*extra, "a sound's seed is a whole number, such as 36772507");
            return None;
        }
        _ if !first.text.starts_with(|c: char| c.is_alphanumeric() || c == '_') => {
            problems
                .warn(first, "this line is passed over; a sound starts with an event or a name");
            return None;
        }
        _ => {
            let meaning = &names.resolve(first, problems)?.meaning;
            if let Meaning::All(_) = meaning {
                problems.error(
                    first,
                    format!(
                        "{} is made with `and`; give the sound to one of its objects",
                        first.quoted()
                    ),
                );
            }
            (cause(subject, problems)?, meaning.objects().to_vec())
        }
    };
    match rest {
        [] => problems.warn(
            subject[seed_at - 1],
            "this sound is silent, since it has no seed; end the line with a whole number",
        ),
        [_, extra, ..] => {
            problems.error(*extra, "a sound ends with its seed; remove what follows it")
        }
        [seed] => {
            let name =
                Vec::from_iter(subject.iter().map(|word| word.text.to_lowercase())).join(" ");
            let add_digit =
                |seed: u32, digit: u8| seed.wrapping_mul(10).wrapping_add((digit - b'0').into());
            return Some(Sound {
                name,
                seed: seed.text.bytes().fold(0, add_digit),
                cause,
                objects,
            });
        }
    }
    None
}

/// Reads the verb and directions that follow a name.
fn cause(subject: &[Token<'_>], problems: &mut Problems) -> Option<Cause> {
    let advice = format!("after the name comes one of {}", VERBS.join(", "));
    let [_, verb, direction_words @ ..] = subject else {
        problems.error(subject[0], format!("this sound has no verb; {advice}"));
        return None;
    };
    let takes_directions = verb.is("move") || verb.is("cantmove");
    let mut intents = Vec::new();
    for &word in direction_words {
        match Modifier::of(word).and_then(Modifier::directions) {
            Some(directions) if takes_directions => {
                intents.extend(directions.iter().map(|&it| Intent::from(it)))
            }
            Some(_) => {
                problems.error(word, "only `move` and `cantmove` take a direction; remove it")
            }
            None => problems.error(
                word,
                format!("{} is neither a direction nor a seed; remove it", word.quoted()),
            ),
        }
    }
    if intents.is_empty() {
        intents.extend(Intent::MOVES);
    }
    match verb.text.to_lowercase().as_str() {
        "move" => Some(Cause::Move(intents)),
        "cantmove" => Some(Cause::Stay(intents)),
        "action" => Some(Cause::Stay(vec![Intent::Action])),
        "create" => Some(Cause::Create),
        "destroy" => Some(Cause::Destroy),
        _ => {
            problems.unknown(*verb, "a verb of a sound", VERBS, &advice);
            None
        }
    }
}
