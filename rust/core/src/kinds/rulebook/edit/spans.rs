//! What each word of a rulebook is, for highlighting. It goes line by line, and no line is refused.

use crate::basics::text::Token;
use crate::kinds::rulebook::compile::{self, Palette};
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax::{self, Command, HEADINGS, MESSAGE, Modifier, Section};
use crate::model::{Role, Span};

const OF_RULES: [&str; 5] = ["late", "rigid", "startloop", "endloop", MESSAGE];
const OF_LEGEND: [&str; 2] = ["and", "or"];
const OF_WINS: [&str; 5] = ["all", "any", "no", "some", "on"];

pub fn spans(text: &str) -> Vec<Vec<Span>> {
    let mut lexer = Lexer::default();
    text.lines().map(|line| lexer.read(line)).collect()
}

/// Every word of the language that is worth completing.
pub fn keywords() -> impl Iterator<Item = &'static str> {
    let in_rules = Modifier::WORDS.map(|(word, _)| word).into_iter();
    let mut words: Vec<_> = in_rules
        .chain(Command::WORDS.map(|(word, _)| word))
        .chain(HEADINGS.map(|(word, _)| word))
        .chain(OF_RULES.into_iter().chain(OF_LEGEND).chain(OF_WINS))
        .chain(compile::setting_words().chain(compile::sound_words()))
        .filter(|word| word.len() > 1)
        .collect();
    words.sort_unstable();
    words.dedup();
    words.into_iter()
}

pub struct Lexer {
    pub section: Section,
    open_comments: usize,
    palette: Palette,
    object: Object,
    spans: Vec<Span>,
}

/// How far the entry in OBJECTS has come.
enum Object {
    Unnamed,
    Named,
    Colored(Vec<Option<String>>),
}

impl Default for Lexer {
    fn default() -> Self {
        let (section, palette) = (Section::Prelude, Palette::USUAL);
        Self { section, open_comments: 0, palette, object: Object::Unnamed, spans: Vec::new() }
    }
}

impl Lexer {
    /// The spans of the next line, from the left.
    pub fn read(&mut self, line: &str) -> Vec<Span> {
        if line.trim().is_empty() && self.open_comments == 0 {
            self.object = Object::Unnamed;
        }
        let mut rest = Token::whole(line);
        while !rest.text.is_empty() {
            rest = if self.open_comments > 0 || rest.text.starts_with('(') {
                self.comment(rest)
            } else {
                self.code(rest)
            };
        }
        std::mem::take(&mut self.spans)
    }

    /// Reads to the end of a comment, and gives what is left of the line.
    fn comment<'a>(&mut self, rest: Token<'a>) -> Token<'a> {
        let mut end = rest.text.len();
        for (at, symbol) in rest.text.char_indices() {
            match symbol {
                '(' => self.open_comments += 1,
                ')' => self.open_comments -= 1,
                _ => {}
            }
            if self.open_comments == 0 {
                end = at + 1;
                break;
            }
        }
        let (comment, rest) = rest.split_at(end);
        self.add(comment, Role::Comment);
        rest
    }

    /// Reads up to the next comment, and gives what is left of the line.
    fn code<'a>(&mut self, rest: Token<'a>) -> Token<'a> {
        let (code, after) = rest.split_at(rest.text.find('(').unwrap_or(rest.text.len()));
        let (code, bare) = (code.trim(), code.trim_with("="));
        let heading = HEADINGS.iter().find(|(name, _)| bare.is(name));
        if let Some(&(_, section)) = heading.filter(|_| self.section != Section::Levels) {
            self.section = section;
            self.add(code, Role::Heading);
        } else if bare.text.is_empty() {
            self.add(code, Role::Heading);
        } else if let Some(word) = self.message_in(code) {
            let (before, from_word) =
                rest.split_at(word.text.as_ptr().addr() - rest.text.as_ptr().addr());
            self.rule(before);
            let (word, text) = from_word.split_at(MESSAGE.len());
            self.add(word, Role::Keyword);
            self.add(text.trim(), Role::Text);
            return text.split_at(text.text.len()).1;
        } else {
            match self.section {
                Section::Prelude => self.setting(code),
                Section::Objects => self.object(code),
                Section::Legend => self.words(code, "=", |word| is_among(word, OF_LEGEND)),
                Section::Sounds => self.words(code, "", is_word_of_sounds),
                Section::Layers => self.words(code, ",", |_| false),
                Section::Rules => self.rule(code),
                Section::Wins => self.words(code, "", |word| is_among(word, OF_WINS)),
                Section::Levels => self.add(code, Role::Map),
            }
        }
        after
    }

    /// The word that makes a message of the rest of the line, parentheses included.
    fn message_in<'a>(&self, code: Token<'a>) -> Option<Token<'a>> {
        match self.section {
            Section::Rules => syntax::message_word(code),
            Section::Levels => syntax::message_in(code.text).map(|_| code),
            _ => None,
        }
    }

    fn setting(&mut self, code: Token<'_>) {
        let (name, value) =
            code.split_at(code.text.find(char::is_whitespace).unwrap_or(code.text.len()));
        let value = value.trim();
        let is_known = is_among(name, compile::setting_words());
        self.add(name, if is_known { Role::Keyword } else { Role::Name });
        if is_among(name, ["title", "author", "homepage"]) {
            self.add(value, Role::Text);
        } else if is_among(name, ["background_color", "text_color"]) {
            self.paint(value, self.color(value));
        } else if name.is("color_palette") {
            self.palette = Palette::named(value, &mut Problems::default());
            self.add(value, Role::Text);
        } else {
            self.add(value, Role::Value);
        }
    }

    fn object(&mut self, code: Token<'_>) {
        let is_pixel = |symbol: char| symbol == '.' || symbol.is_ascii_digit();
        self.object = match std::mem::replace(&mut self.object, Object::Unnamed) {
            Object::Named => {
                let colors: Vec<_> = code.words("").map(|word| self.color(word)).collect();
                for (word, color) in code.words("").zip(&colors) {
                    self.paint(word, color.clone());
                }
                Object::Colored(colors)
            }
            Object::Colored(colors) if code.text.starts_with(is_pixel) => {
                for pixel in code.chars() {
                    let digit = pixel.text.parse::<usize>().ok();
                    self.paint(pixel, digit.and_then(|digit| colors.get(digit)?.clone()));
                }
                Object::Colored(colors)
            }
            _ => {
                code.words("").for_each(|name| self.add(name, Role::Name));
                Object::Named
            }
        };
    }

    fn rule(&mut self, code: Token<'_>) {
        let is_keyword = |word: Token<'_>| {
            Modifier::of(word).is_some() || Command::of(word).is_some() || is_among(word, OF_RULES)
        };
        self.words(code, "[]|", is_keyword);
    }

    /// Each of `marks` is a word by itself.
    fn words(&mut self, code: Token<'_>, marks: &str, is_keyword: fn(Token<'_>) -> bool) {
        for mut rest in code.words("") {
            while !rest.text.is_empty() {
                let end = rest.text.find(|symbol| marks.contains(symbol));
                let word;
                (word, rest) = rest.split_at(end.map_or(rest.text.len(), |end| end.max(1)));
                let is_number = word.text.bytes().all(|byte| byte.is_ascii_digit());
                let role = match word.text {
                    _ if end == Some(0) => Role::Symbol,
                    "->" | "..." | "+" if self.section == Section::Rules => Role::Symbol,
                    _ if is_keyword(word) => Role::Keyword,
                    _ if is_number && self.section == Section::Sounds => Role::Value,
                    _ => Role::Name,
                };
                self.add(word, role);
            }
        }
    }

    fn color(&self, word: Token<'_>) -> Option<String> {
        self.palette.color(word, &mut Problems::default())
    }

    fn paint(&mut self, word: Token<'_>, color: Option<String>) {
        self.spans.extend(span(word, Role::Paint).map(|span| Span { color, ..span }));
    }

    fn add(&mut self, word: Token<'_>, role: Role) {
        self.spans.extend(span(word, role));
    }
}

fn span(word: Token<'_>, role: Role) -> Option<Span> {
    (!word.text.is_empty()).then(|| Span::new(word.place.column, word.text.chars().count(), role))
}

fn is_among(word: Token<'_>, known: impl IntoIterator<Item = &'static str>) -> bool {
    known.into_iter().any(|known| word.is(known))
}

fn is_word_of_sounds(word: Token<'_>) -> bool {
    is_among(word, compile::sound_words())
        || Command::of(word).is_some()
        || Modifier::of(word).is_some()
}
