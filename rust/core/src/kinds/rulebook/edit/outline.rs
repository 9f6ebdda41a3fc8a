//! The names, rules and levels of a rulebook's text.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::spans::{Lexer, keywords};
use crate::basics::text::{self, Token};
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax::{self, Entry, RuleLine, Section, Source};
use crate::model::{Outline, Role};

pub fn outline(text: &str) -> Option<Outline> {
    let text = text::clean(text);
    let source = syntax::parse(Token::whole(&text), &mut Problems::default());
    source.objects_heading?;
    let objects =
        source.objects.iter().flat_map(|object| [&object.name].into_iter().chain(&object.aliases));
    let names = objects.chain(source.legend.iter().map(|entry| &entry.name));
    let rules = source.rules.iter().filter_map(|line| match line {
        RuleLine::Rule(rule) => Some(rule.start.place.line),
        _ => None,
    });
    let lines = |rows: &[Token<'_>]| rows[0].place.line..=rows[rows.len() - 1].place.line;
    Some(Outline {
        names: names.map(|name| name.text.to_owned()).collect(),
        keywords: keywords().collect(),
        rules: rules.collect(),
        levels: maps(&source).map(lines).collect(),
        rules_key: rules_key(&text),
    })
}

/// The rows of each map.
pub fn maps<'s, 'a>(source: &'s Source<'a>) -> impl Iterator<Item = &'s [Token<'a>]> {
    source.levels.iter().filter_map(|entry| match entry {
        Entry::Map(rows) => Some(&rows[..]),
        Entry::Message(_) => None,
    })
}

fn rules_key(text: &str) -> u64 {
    let (mut lexer, mut hasher) = (Lexer::default(), FxHasher::default());
    for line in text.lines() {
        let spans = lexer.read(line);
        let is_setting_of_looks =
            spans.iter().any(|it| matches!(it.role, Role::Text | Role::Paint));
        match lexer.section {
            Section::Levels => break,
            Section::Sounds => continue,
            Section::Prelude if is_setting_of_looks => continue,
            _ => {}
        }
        let symbols: Vec<char> = line.chars().collect();
        let words: Vec<&[char]> = spans
            .iter()
            .filter(|it| matches!(it.role, Role::Keyword | Role::Symbol | Role::Name | Role::Value))
            .map(|span| &symbols[span.column - 1..][..span.length])
            .collect();
        if !words.is_empty() {
            words.hash(&mut hasher);
        }
    }
    hasher.finish()
}
