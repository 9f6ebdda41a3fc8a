//! Version 2 of a stored pack: one level to a block, for people to read and merge.
//!
//! Nothing in it counts or numbers the levels, so branches that change separate levels merge. A block's
//! first and last lines both hold its id. Git therefore cannot take the end of one level for the end of
//! another, and keeping both sides of a conflict gives whole levels.

use super::pack_fields::{BLOCK_NAMES, INDENT, Parts, without_indent};
use super::pack_lines::Entry;
use crate::basics::text::{Block, Passage, Token, clean_json};
use crate::basics::{Error, Flaw, Place};
use crate::model::{AnyKind, Level, labels};

pub(crate) const END: &str = "end pack";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sort {
    Level,
    Rules,
}

impl Sort {
    pub fn word(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Rules => "rules",
        }
    }

    /// The sort and name on a line like `level first-steps`.
    pub fn opened_by(line: Token<'_>) -> Option<(Self, String)> {
        let named =
            |sort: Self| Some((sort, labels::unquoted(after_word(line, sort.word())?.text)));
        named(Self::Level).or_else(|| named(Self::Rules))
    }
}

/// The rest of a line that starts with `word`.
fn after_word<'a>(line: Token<'a>, word: &str) -> Option<Token<'a>> {
    let is_there = line.text.get(..word.len())?.eq_ignore_ascii_case(word);
    let rest = line.split_at(word.len()).1;
    let is_whole = rest.text.chars().next().is_none_or(char::is_whitespace);
    let is_a_name = rest.text.trim_start().starts_with(':');
    (is_there && is_whole && !is_a_name).then(|| rest.trim())
}

pub(crate) fn is_end(line: Token<'_>) -> bool {
    after_word(line, "end").is_some_and(|rest| rest.is("pack"))
}

/// Takes a pack's lines after the first, and holds one block at a time.
pub(crate) struct PackBlocks {
    pub kind: AnyKind,
    /// The lines above the first block.
    pub header: Passage,
    pub stage: Stage,
    open: Option<Open>,
    /// The text of each block of rules, by name.
    rules: Vec<(String, Passage)>,
    last_line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Header,
    Blocks,
    /// After a fault, until the next block.
    Skipping,
    Ended,
}

struct Open {
    sort: Sort,
    name: String,
    place: Place,
    body: Passage,
}

impl PackBlocks {
    pub fn new(kind: AnyKind, first_line: usize) -> Self {
        let (header, rules) = Default::default();
        Self { kind, header, stage: Stage::Header, open: None, rules, last_line: first_line }
    }

    /// Gives a level when a line ends one. After an error the next block can still be read.
    pub fn take(&mut self, line: &Passage) -> Result<Option<Entry>, Error> {
        self.last_line = line.line;
        let token = line.token();
        if let Some((sort, name)) = Sort::opened_by(token).filter(|_| self.stage != Stage::Ended) {
            let next = Open { sort, name, place: token.place, body: Passage::default() };
            self.stage = Stage::Blocks;
            return self.open.replace(next).map_or(Ok(None), |open| Err(open.unended().into()));
        }
        if is_end(token) && self.stage != Stage::Ended {
            self.stage = Stage::Ended;
            return self.open.take().map_or(Ok(None), |open| Err(open.unended().into()));
        }
        let taken = self.take_other(line);
        if taken.is_err() && self.stage != Stage::Ended {
            (self.stage, self.open) = (Stage::Skipping, None);
        }
        taken
    }

    fn take_other(&mut self, line: &Passage) -> Result<Option<Entry>, Error> {
        let token = line.token();
        if self.stage == Stage::Skipping {
            return Ok(None);
        }
        if ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].iter().any(|it| line.text.starts_with(it)) {
            return Err(token.flaw("a merge has left a conflict here; resolve it").into());
        }
        if let Some(rest) = after_word(token, "end")
            && let Some(open) = self.open.take()
        {
            return self.close(open, rest);
        }
        match (&mut self.open, self.stage) {
            (Some(open), _) => open.body.push(line)?,
            (None, Stage::Header) => {
                check_header_line(token)?;
                self.header.push(line)?;
            }
            _ if line.text.trim().is_empty() => {}
            (None, Stage::Ended) => {
                return Err(token
                    .flaw(format!("this comes after \"{END}\"; move it above"))
                    .into());
            }
            (None, _) => return Err(outside_any_level(token).into()),
        }
        Ok(None)
    }

    pub fn finish(&self) -> Result<(), Flaw> {
        if self.stage == Stage::Ended {
            return Ok(());
        }
        let message = format!("the pack is cut short: its last line should be \"{END}\"");
        Err(Flaw::new(message).at(Place { line: self.last_line, column: 1 }))
    }

    fn close(&mut self, open: Open, closing: Token<'_>) -> Result<Option<Entry>, Error> {
        let fits = |(sort, name): (Sort, String)| {
            sort == open.sort && (name.is_empty() || name == open.name)
        };
        if !Sort::opened_by(closing).is_some_and(fits) {
            let (expected, line) = (open.last_line(), open.place.line);
            let message = format!("this should be \"{expected}\", to match line {line}");
            return Err(closing.flaw(message).into());
        }
        match open.sort {
            Sort::Level => self.level(&open).map(Some).map_err(|error| match error {
                Error::Input(flaw) => flaw.at(open.place).into(),
                other => other,
            }),
            Sort::Rules => Ok(self.keep_rules(open).map(|()| None)?),
        }
    }

    fn keep_rules(&mut self, open: Open) -> Result<(), Flaw> {
        let mut rules = Passage::default();
        for line in open.body.token().lines() {
            let unindented = || line.flaw("each line of the rules is indented by two spaces");
            rules.push(&without_indent(line).ok_or_else(unindented)?)?;
        }
        match self.rules.iter().find(|(name, _)| *name == open.name) {
            None => self.rules.push((open.name, rules)),
            Some((_, first)) if first.text == rules.text => {}
            Some(_) => {
                let message = format!("other rules are called \"{}\" too; rename one", open.name);
                return Err(Flaw::new(message).at(open.place));
            }
        }
        Ok(())
    }

    fn level(&self, open: &Open) -> Result<Entry, Error> {
        let parts = Parts::read(open.body.token())?;
        let Some(board) = parts.board.as_ref().filter(|it| !it.text.trim().is_empty()) else {
            let message = "this level has no board; put its rows under \"board:\", indented";
            return Err(Flaw::new(message).into());
        };
        let rules = self.rules_named(parts.fields.get("rules"))?;
        let mut level = read_board(self.kind, rules, board.token()).map_err(indented)?;
        parts.fields.check_none_is_of_board(&level)?;
        let scores = parts.fields.put_findings_on(&mut level)?;
        level.set_id(&open.name);
        level.extras = parts.fields.extras;
        Ok((parts.labels.put_on(level), scores))
    }

    /// A level need not name the only rules that there are.
    fn rules_named(&self, name: Option<Token<'_>>) -> Result<Option<Token<'_>>, Flaw> {
        match (name, &self.rules[..]) {
            (None, [(_, only)]) => Ok(Some(only.token())),
            (None, _) => Ok(None),
            (Some(name), all) => {
                let found = all.iter().find(|(known, _)| *known == labels::unquoted(name.text));
                let missing = || name.flaw(format!("no rules above are called {}", name.quoted()));
                Ok(Some(found.ok_or_else(missing)?.1.token()))
            }
        }
    }
}

impl Open {
    fn last_line(&self) -> String {
        format!("end {} {}", self.sort.word(), self.name).trim_end().to_owned()
    }

    fn unended(self) -> Flaw {
        Flaw::new(format!("this block lacks its last line, \"{}\"", self.last_line()))
            .at(self.place)
    }
}

/// A first level that lacks its first line would otherwise pass for part of the header.
fn check_header_line(line: Token<'_>) -> Result<(), Flaw> {
    if line.text.trim().is_empty() {
        return Ok(());
    }
    let (name, _) = labels::split(line)?;
    if BLOCK_NAMES.iter().any(|known| name.is(known)) {
        return Err(outside_any_level(line));
    }
    Ok(())
}

fn outside_any_level(line: Token<'_>) -> Flaw {
    let advice = "start one with a line like \"level ID\"";
    line.flaw(format!("{} is outside any level; {advice}", line.quoted()))
}

/// A board is the kind's text form, or its JSON where that form would lose something.
pub(crate) fn read_board(
    kind: AnyKind,
    rules: Option<Token<'_>>,
    board: Token<'_>,
) -> Result<Level, Flaw> {
    if board.text.starts_with("{\"") {
        return kind.0.parse_draft(Token { text: &clean_json(board.text), ..board });
    }
    kind.0.parse_in_pack(rules, &Block(board))
}

fn indented(mut flaw: Flaw) -> Flaw {
    if let Some(place) = &mut flaw.place {
        place.column += INDENT.len();
    }
    flaw
}
