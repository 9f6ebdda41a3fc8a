//! The parser: from a rulebook's text to what each line says, with the place of every word. It looks
//! up no name and expands no rule, which is the compiler's job.

mod comments;
mod declarations;
mod levels;
mod objects;
mod rules;
mod tree;

pub(super) use levels::{MESSAGE, message_in};
pub(super) use rules::message_word;
pub(super) use tree::{
    Command, Definition, Entry, Join, Modifier, ObjectEntry, Pattern, Quantifier, Rule, RuleLine,
    Setting, Source, Term, WinCondition,
};

use std::cell::OnceCell;
use std::collections::BTreeSet;

use comments::{Line, OpenComments};
use levels::LevelReader;
use objects::ObjectReader;

use super::limits;
use super::problem::{Problems, nearest};
use crate::basics::text::Token;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    Prelude,
    Objects,
    Legend,
    Sounds,
    Layers,
    Rules,
    Wins,
    Levels,
}

pub(super) const HEADINGS: [(&str, Section); 7] = [
    ("OBJECTS", Section::Objects),
    ("LEGEND", Section::Legend),
    ("SOUNDS", Section::Sounds),
    ("COLLISIONLAYERS", Section::Layers),
    ("RULES", Section::Rules),
    ("WINCONDITIONS", Section::Wins),
    ("LEVELS", Section::Levels),
];

/// Reads all that it can of `text`. A line with an error is left out.
pub(super) fn parse<'a>(text: Token<'a>, problems: &mut Problems) -> Source<'a> {
    let mut parser = Parser {
        source: Source::new(text),
        section: Section::Prelude,
        furthest: Section::Prelude,
        rule_bytes: 0,
        headed: OnceCell::new(),
        mentioned: OnceCell::new(),
        objects: ObjectReader::default(),
        levels: LevelReader::default(),
        problems,
    };
    let mut open_comments = OpenComments::default();
    for line in text.lines() {
        parser.source.end = line;
        parser.read(Line::new(line, &mut open_comments));
    }
    if let Some(opening) = open_comments.outermost {
        let message = "this comment hides the rest of the text; close it with )";
        if parser.furthest < Section::Levels {
            parser.problems.error(opening, message);
            parser.source.is_cut_short = true;
        } else {
            parser.problems.warn(opening, message);
        }
    }
    parser.finish()
}

struct Parser<'a, 'p> {
    source: Source<'a>,
    section: Section,
    /// The last section in the proper order that has begun.
    furthest: Section,
    rule_bytes: usize,
    /// The sections whose heading has a line to itself somewhere in the text, and those whose heading is
    /// any word of it. Only a text with errors asks, but then it may ask at every line.
    headed: OnceCell<BTreeSet<Section>>,
    mentioned: OnceCell<BTreeSet<Section>>,
    objects: ObjectReader<'a>,
    levels: LevelReader<'a>,
    problems: &'p mut Problems,
}

impl<'a> Parser<'a, '_> {
    fn read(&mut self, mut line: Line<'a, '_>) {
        let Some(code) = line.first_code(self.section != Section::Levels, self.problems) else {
            if line.counts_as_blank() {
                let whole = self.source.end.text;
                if self.objects.is_open && whole.trim_end().ends_with(')') {
                    self.source.closing_comments.insert(whole.as_ptr());
                }
                self.objects.end_entry(self.problems);
                self.levels.end_map();
            }
            return;
        };
        if self.section != Section::Levels && self.begin_section(code) {
            return line.skip_rest();
        }
        if self.section != Section::Levels && !self.is_within_limits(code) {
            return line.skip_rest();
        }
        self.begin_unheaded_section(code);
        let (source, problems) = (&mut self.source, &mut *self.problems);
        match self.section {
            Section::Prelude => {
                source.prelude.push(declarations::setting(code));
                line.skip_rest();
            }
            Section::Objects => self.objects.read(&line.words(code, "", problems), problems),
            Section::Legend => {
                let words = line.words(code, "", problems);
                source.legend.extend(declarations::definition(&words, problems));
            }
            Section::Sounds => source.sounds.push(line.words(code, "", problems)),
            Section::Layers => source.layers.push(line.words(code, ",", problems)),
            Section::Rules => source.rules.extend(rules::read(code, line, problems)),
            Section::Wins => {
                let words = line.words(code, "", problems);
                source.wins.extend(declarations::win_condition(&words, problems));
            }
            Section::Levels => self.levels.read(code, line, problems),
        }
    }

    fn is_within_limits(&mut self, code: Token<'a>) -> bool {
        let (line, rules) = (limits::LINE_BYTES, limits::RULE_BYTES);
        if code.text.len() > line {
            self.problems
                .error(code, format!("this line passes the limit of {line} bytes; split it"));
            return false;
        } else if self.section != Section::Rules {
            return true;
        }
        let had_room = self.rule_bytes <= rules;
        self.rule_bytes += code.text.len();
        if had_room && self.rule_bytes > rules {
            self.problems.error(code, format!("here the rules pass the limit of {rules} bytes"));
        }
        self.rule_bytes <= rules
    }

    /// Whether `code` is a heading.
    fn begin_section(&mut self, code: Token<'a>) -> bool {
        let name = code.trim_with("=");
        let Some(&(heading, section)) = HEADINGS.iter().find(|(known, _)| name.is(known)) else {
            return self.begin_misspelt_section(name);
        };
        if section <= self.furthest {
            let order = HEADINGS.map(|(heading, _)| heading).join(", ");
            let message = format!("{heading} cannot begin here; each section comes once: {order}");
            self.problems.error(name, message);
        }
        for (skipped, _) in HEADINGS.iter().filter(|(_, at)| self.furthest < *at && *at < section) {
            let message =
                format!("{skipped} must come before {heading}; add it, even if it is empty");
            self.problems.error(name, message);
        }
        self.enter(section, name);
        true
    }

    /// Without this, one slip in a heading would make an error of every line below it.
    fn begin_misspelt_section(&mut self, name: Token<'a>) -> bool {
        let Some(&(next, section)) = HEADINGS.iter().find(|(_, at)| *at > self.furthest) else {
            return false;
        };
        // Where a lone word may be a name, only capitals show that a heading was meant.
        let holds_names = matches!(self.section, Section::Objects | Section::Layers);
        let is_capitals = !name.text.contains(char::is_lowercase);
        let is_near =
            name.text.len().abs_diff(next.len()) <= 1 && nearest(name.text, [next]).is_some();
        let has_colon = name.trim_with(":").is(next);
        let is_heading =
            has_colon || is_near && (!holds_names || is_capitals && !self.mentions(section));
        if is_heading {
            self.problems.error(name, format!("{} is not a section; write {next}", name.quoted()));
            self.enter(section, name);
        }
        is_heading
    }

    /// The same for a heading that was left out, where a line plainly belongs to the next section.
    fn begin_unheaded_section(&mut self, code: Token<'a>) {
        let second_word = code.words("").nth(1);
        let (heading, section) = match self.section {
            Section::Objects
                if second_word.is_some_and(|word| word.text == "=")
                    && code.words("").count() > 2 =>
            {
                ("LEGEND", Section::Legend)
            }
            Section::Layers if code.text.contains("->") => ("RULES", Section::Rules),
            _ => return,
        };
        if !self.has_heading(section) {
            self.problems.error(
                code,
                format!("this belongs in {heading}; put that word on a line above it"),
            );
            self.enter(section, code);
        }
    }

    fn has_heading(&self, section: Section) -> bool {
        let lines = self.source.text.text.lines().map(str::trim);
        self.headed.get_or_init(|| sections_among(lines)).contains(&section)
    }

    fn mentions(&self, section: Section) -> bool {
        let words = self.source.text.text.split(|c: char| !c.is_alphanumeric());
        self.mentioned.get_or_init(|| sections_among(words)).contains(&section)
    }

    fn enter(&mut self, section: Section, heading: Token<'a>) {
        self.objects.end_entry(self.problems);
        self.section = section;
        self.furthest = self.furthest.max(section);
        match section {
            Section::Objects => {
                self.source.objects_heading = Some(heading);
                self.objects.sprite_size = self.source.sprite_size();
            }
            Section::Sounds => self.source.sounds_heading = Some(heading),
            Section::Wins => self.source.wins_heading = Some(heading),
            Section::Levels => self.source.levels_heading = Some(heading),
            _ => {}
        }
    }

    fn finish(mut self) -> Source<'a> {
        self.objects.end_entry(self.problems);
        let missing = HEADINGS.iter().find(|(_, at)| self.furthest < *at && *at != Section::Levels);
        if let Some((heading, _)) = missing.filter(|_| !self.source.is_cut_short) {
            self.source.is_cut_short = true;
            let message =
                format!("the text ends before its {heading} section; add it and those after it");
            self.problems.error(self.source.end, message);
        }
        Source { objects: self.objects.entries, levels: self.levels.entries, ..self.source }
    }
}

fn sections_among<'t>(texts: impl Iterator<Item = &'t str>) -> BTreeSet<Section> {
    let headed_by = |text: &str| HEADINGS.iter().find(|(name, _)| text.eq_ignore_ascii_case(name));
    texts.filter_map(headed_by).map(|&(_, section)| section).collect()
}
