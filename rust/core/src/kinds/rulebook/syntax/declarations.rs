//! The lines that each say one small thing: a setting, a legend entry or a win condition.

use super::tree::{Definition, Join, Quantifier, Setting, WinCondition};
use crate::basics::text::Token;
use crate::kinds::rulebook::problem::{Fault, Problems};

pub(super) fn setting(code: Token<'_>) -> Setting<'_> {
    let ends_name = |(at, c): &(usize, char)| *at > 0 && !c.is_alphanumeric() && *c != '_';
    let (name, value) = code
        .split_at(code.text.char_indices().find(ends_name).map_or(code.text.len(), |(at, _)| at));
    Setting { name, value: value.trim() }
}

/// A faulty entry still declares its name, so that each use of it is not an error too.
pub(super) fn definition<'a>(
    words: &[Token<'a>],
    problems: &mut Problems,
) -> Option<Definition<'a>> {
    let words = part_at_equals(words);
    let &name = words.first()?;
    let mut definition = Definition { name, members: Vec::new(), join: None };
    match members(&words) {
        Ok((members, join)) => (definition.members, definition.join) = (members, join),
        Err(Fault(at, message)) => problems.error(at, message),
    }
    Some(definition)
}

/// The first `=` needs no spaces around it.
fn part_at_equals<'a>(words: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut words = words.to_vec();
    let found = words.iter().enumerate().find_map(|(i, word)| Some((i, word.text.find('=')?)));
    if let Some((i, at)) = found {
        let (before, rest) = words[i].split_at(at);
        let (equals, after) = rest.split_at(1);
        words.splice(
            i..=i,
            [before, equals, after].into_iter().filter(|part| !part.text.is_empty()),
        );
    }
    words
}

fn members<'a>(words: &[Token<'a>]) -> Result<(Vec<Token<'a>>, Option<Join>), Fault<'a>> {
    let (first, rest) = match words {
        [_, equals, first, rest @ ..] if equals.text == "=" => (*first, rest),
        _ => {
            let message = "a legend entry is a name, = and what it stands for, as in \"# = Wall\"";
            return Err(Fault(words[0], message.to_owned()));
        }
    };
    let (mut members, mut join) = (vec![first], None);
    for pair in rest.chunks(2) {
        let word = pair[0];
        let this = match word.text.to_ascii_lowercase().as_str() {
            "and" => Join::And,
            "or" => Join::Or,
            _ => return Err(Fault(word, format!("put `and` or `or` before {}", word.quoted()))),
        };
        if join.replace(this).is_some_and(|earlier| earlier != this) {
            let message = "one entry cannot mix `and` with `or`; use only one of them";
            return Err(Fault(word, message.to_owned()));
        }
        members.push(
            *pair
                .get(1)
                .ok_or_else(|| Fault(word, format!("put a name after {}", word.quoted())))?,
        );
    }
    Ok((members, join))
}

pub(super) fn win_condition<'a>(
    words: &[Token<'a>],
    problems: &mut Problems,
) -> Option<WinCondition<'a>> {
    const QUANTIFIERS: [(&str, Quantifier); 4] = [
        ("no", Quantifier::No),
        ("some", Quantifier::Some),
        ("any", Quantifier::Some),
        ("all", Quantifier::All),
    ];
    const FORM: &str =
        "write it like \"all Target on Crate\", \"no Coin\" or \"some Player on Exit\"";
    let &first = words.first()?;
    let Some(&(_, quantifier)) = QUANTIFIERS.iter().find(|(word, _)| first.is(word)) else {
        problems.unknown(
            first,
            "the start of a win condition",
            QUANTIFIERS.map(|(word, _)| word),
            FORM,
        );
        return None;
    };
    let (at, cause) = match words[1..] {
        [subject] => return Some(WinCondition { quantifier, subject, on: None }),
        [subject, word, on] if word.is("on") => {
            return Some(WinCondition { quantifier, subject, on: Some(on) });
        }
        [] => (first, "this win condition names nothing"),
        [_, word, ..] if !word.is("on") => (word, "`on` must come between the two names"),
        [_, word] => (word, "a name must follow `on`"),
        [.., last] => (last, "a win condition has at most two names"),
    };
    problems.error(at, format!("{cause}; {FORM}"));
    None
}
