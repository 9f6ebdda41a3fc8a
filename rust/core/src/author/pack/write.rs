//! Writing a pack, one level at a time.

use serde::Serialize;
use serde_json::Value as Json;

use super::{Header, Pack, PackEntry, PackFormat};
use crate::basics::text::{Token, clean};
use crate::model::labels::{self, line, one_line_json, quoted_if_needed};
use crate::model::read::pack_blocks::{self, END, Sort};
use crate::model::read::pack_fields::{self, BLOCK_NAMES, HEADER_NAMES, INDENT, LEVEL_NAMES};
use crate::model::read::pack_lines::{self, SCORE_KEYS};
use crate::model::{Extras, Level};

/// The stored form in pieces, so that a pack may have any size: its start, each level, and its end.
///
/// ```
/// use puzzlemill::{Pack, PackEntry, PackFormat, PackWriter, Registry};
///
/// let flood = Registry::standard().kind("flood")?;
/// let mut header = Pack::new(flood);
/// header.format = PackFormat::V2;
/// let mut writer = PackWriter::new(&header);
/// let level = writer.entry(&PackEntry::unrated(flood.read_one("011\n021")?));
/// assert!(level.contains("board:\n  011\n  021\n"));
/// let text = writer.start(1) + &level + &writer.end();
/// assert_eq!(Registry::standard().read_pack(&text)?.entries.len(), 1);
/// # Ok::<(), puzzlemill::Error>(())
/// ```
pub struct PackWriter<'p> {
    header: &'p Pack,
    /// The name and text of each block of rules that has been written.
    rules: Vec<(String, String)>,
}

impl<'p> PackWriter<'p> {
    /// A writer for the pack that has this header, in its format. The header's own levels are not used.
    pub fn new(header: &'p Pack) -> Self {
        Self { header, rules: Vec::new() }
    }

    /// What stands above the levels. Only version 1 needs their number.
    pub fn start(&self, levels: u64) -> String {
        let Pack { kind, title, rating_version, mined, extras, format, .. } = self.header;
        let (kind, version) = (kind.name(), format.version());
        if *format == PackFormat::V1 {
            return json_line(&Header {
                format: pack_lines::FORMAT.to_owned(),
                version,
                kind: kind.to_owned(),
                title: title.clone(),
                levels,
                rating_version: *rating_version,
                mined: mined.clone(),
                extras: extras.without(&Header::KEYS),
            });
        }
        // The first line is JSON, so that a release that knows only version 1 asks for a newer one.
        let name = pack_lines::FORMAT;
        let mut text =
            format!("{{\"format\":\"{name}\",\"version\":{version},\"kind\":\"{kind}\"}}\n");
        if !title.is_empty() {
            text += &line("title", &quoted_if_needed(title));
        }
        text += &line("rating_version", &rating_version.to_string());
        if let Some(mined) = mined {
            text += &line("mined", &one_line_json(mined));
        }
        text + &extra_lines(extras, &[&HEADER_NAMES[..], &BLOCK_NAMES].concat())
    }

    /// The next level, after its rules if no level before it had the same.
    pub fn entry(&mut self, entry: &PackEntry) -> String {
        if self.header.format == PackFormat::V1 {
            return json_line(entry);
        }
        let level = &entry.level;
        let (mut above, mut body) = (String::new(), labels::write(level));
        if !level.extras.is_empty() {
            let of_board = pack_fields::board_names(level);
            let taken = LEVEL_NAMES.into_iter().chain(of_board.iter().map(|name| &**name));
            body += &extra_lines(&level.extras, &Vec::from_iter(taken));
        }
        let (rules, board) = board_of(level);
        if let Some((title, rules)) = rules {
            let name = self.name_of(&title, rules, &mut above);
            body += &line("rules", &quoted_if_needed(&name));
        }
        body += &(line("board", "") + &indented(&board) + &findings(entry));
        above + &block(Sort::Level, level.id(), &body)
    }

    /// What stands below the levels.
    pub fn end(&self) -> String {
        match self.header.format {
            PackFormat::V1 => String::new(),
            PackFormat::V2 => format!("\n{END}\n"),
        }
    }

    /// Adds the block of rules to `text`, if they are new.
    fn name_of(&mut self, title: &str, rules: String, text: &mut String) -> String {
        if let Some((name, _)) = self.rules.iter().find(|(_, known)| *known == rules) {
            return name.clone();
        }
        let title = if title.is_empty() { "untitled" } else { title };
        let mut names = [title.to_owned()].into_iter().chain((2..).map(|n| format!("{title} {n}")));
        let is_free = |name: &String| self.rules.iter().all(|(taken, _)| taken != name);
        let name = names.find(is_free).expect("the names have no end");
        *text += &block(Sort::Rules, &name, &indented(&rules));
        self.rules.push((name.clone(), rules));
        name
    }
}

impl Serialize for PackEntry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Stored {
            #[serde(flatten)]
            level: Level,
            difficulty: f64,
            quality: f64,
            #[serde(skip_serializing_if = "Option::is_none")]
            rated: Option<bool>,
        }
        let (mut level, rated) = (self.level.clone(), (!self.is_rated).then_some(false));
        let is_mistakable = level.extras.0.get("rated") == Some(&Json::Bool(false));
        let taken =
            if rated.is_some() || is_mistakable { &SCORE_KEYS[..] } else { &SCORE_KEYS[..2] };
        level.extras = level.extras.without(taken);
        Stored { level, difficulty: self.difficulty, quality: self.quality, rated }
            .serialize(serializer)
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("data always has a JSON form") + "\n"
}

fn block(sort: Sort, name: &str, body: &str) -> String {
    let name = if name.starts_with(':') { one_line_json(name) } else { quoted_if_needed(name) };
    let sort = sort.word();
    format!("\n{sort} {name}\n{body}end {sort} {name}\n")
}

fn indented(text: &str) -> String {
    let indent = |line: &str| if line.is_empty() { "" } else { INDENT };
    text.lines().flat_map(|line| [indent(line), line, "\n"]).collect()
}

/// The title and text of the rules that a level shares with others, if it does, and its board.
fn board_of(level: &Level) -> (Option<(String, String)>, String) {
    let (rules, board) = level.start().0.print_in_pack();
    let is_whole = |text: &str| !text.contains('\0') && clean(text) == text;
    let shared = rules.as_ref().map(|(_, text)| text.as_str());
    let read =
        pack_blocks::read_board(level.kind(), shared.map(Token::whole), Token::whole(&board));
    let puzzle = level.puzzle();
    if is_whole(&board) && shared.is_none_or(is_whole) && read.is_ok_and(|it| it.puzzle() == puzzle)
    {
        (rules, board)
    } else {
        (None, one_line_json(&puzzle))
    }
}

/// What was found out about a board, and holds only for as long as that stays the same.
fn findings(entry: &PackEntry) -> String {
    let (level, mut text) = (&entry.level, String::new());
    if let Some(goal) = level.goal {
        text +=
            &line("goal", &format!("{}{}", goal.moves, if goal.proven { ", proven" } else { "" }));
    }
    if let Some(code) = &level.share_code {
        text += &line("share_code", &quoted_if_needed(code));
    }
    if entry.is_rated {
        text += &line("difficulty", &entry.difficulty.to_string());
        text += &line("quality", &entry.quality.to_string());
    }
    if !text.is_empty() {
        text += &line("checksum", &pack_fields::checksum(level));
    }
    text
}

fn extra_lines(extras: &Extras, taken: &[&str]) -> String {
    let mut text = String::new();
    for (name, value) in &extras.0 {
        let is_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c));
        let is_bare = is_word && !taken.iter().any(|taken| taken.eq_ignore_ascii_case(name));
        let is_text =
            |text: &&str| labels::is_plain(text) && Token::whole(text).json::<Json>().is_err();
        let value =
            value.as_str().filter(is_text).map_or_else(|| one_line_json(value), str::to_owned);
        text += &line(&if is_bare { name.clone() } else { one_line_json(name) }, &value);
    }
    text
}
