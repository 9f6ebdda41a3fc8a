//! What a rulebook's lines say. Every word keeps its place, for messages.

use crate::basics::Direction;
use std::collections::BTreeSet;

use crate::basics::text::Token;
use crate::kinds::rulebook::limits;

pub struct Source<'a> {
    pub text: Token<'a>,
    /// The last line.
    pub end: Token<'a>,
    /// Whether an error has said that whole sections are missing.
    pub is_cut_short: bool,
    pub objects_heading: Option<Token<'a>>,
    pub sounds_heading: Option<Token<'a>>,
    pub wins_heading: Option<Token<'a>>,
    pub levels_heading: Option<Token<'a>>,
    pub prelude: Vec<Setting<'a>>,
    pub objects: Vec<ObjectEntry<'a>>,
    /// Where the lines start whose comment ends an object, by the white space that follows it.
    pub closing_comments: BTreeSet<*const u8>,
    pub legend: Vec<Definition<'a>>,
    /// The words of each line.
    pub sounds: Vec<Vec<Token<'a>>>,
    /// The names on each line.
    pub layers: Vec<Vec<Token<'a>>>,
    pub rules: Vec<RuleLine<'a>>,
    pub wins: Vec<WinCondition<'a>>,
    pub levels: Vec<Entry<'a>>,
}

impl<'a> Source<'a> {
    /// One of its lines, less any white space at the end that means nothing.
    pub fn trimmed<'l>(&self, line: &'l str) -> &'l str {
        if self.closing_comments.contains(&line.as_ptr()) { line } else { line.trim_end() }
    }

    pub const USUAL_SPRITE_SIZE: usize = 5;

    pub fn new(text: Token<'a>) -> Self {
        Self {
            text,
            end: text,
            is_cut_short: false,
            objects_heading: None,
            sounds_heading: None,
            wins_heading: None,
            levels_heading: None,
            prelude: Vec::new(),
            objects: Vec::new(),
            closing_comments: BTreeSet::new(),
            legend: Vec::new(),
            sounds: Vec::new(),
            layers: Vec::new(),
            rules: Vec::new(),
            wins: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// The parser needs this setting, since it says where a sprite ends.
    pub fn sprite_size(&self) -> usize {
        let setting = self.prelude.iter().rfind(|setting| setting.name.is("sprite_size"));
        let size = setting.and_then(|setting| setting.value.text.parse().ok());
        size.filter(|size| (1..=limits::SPRITE_SIZE).contains(size))
            .unwrap_or(Self::USUAL_SPRITE_SIZE)
    }
}

/// A line of the prelude. The value may be empty.
pub struct Setting<'a> {
    pub name: Token<'a>,
    pub value: Token<'a>,
}

pub struct ObjectEntry<'a> {
    pub name: Token<'a>,
    pub aliases: Vec<Token<'a>>,
    pub colors: Vec<Token<'a>>,
    pub sprite: Vec<Token<'a>>,
}

/// A line of the legend. It has no members if they could not be read.
pub struct Definition<'a> {
    pub name: Token<'a>,
    pub members: Vec<Token<'a>>,
    /// None for a synonym.
    pub join: Option<Join>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Join {
    And,
    Or,
}

pub enum RuleLine<'a> {
    StartLoop(Token<'a>),
    EndLoop(Token<'a>),
    Rule(Rule<'a>),
}

pub struct Rule<'a> {
    /// Its first word.
    pub start: Token<'a>,
    pub joins_group: bool,
    pub is_late: bool,
    pub is_rigid: bool,
    pub is_random: bool,
    pub directions: Vec<Direction>,
    pub left: Vec<Pattern<'a>>,
    /// Empty if the rule has only commands.
    pub right: Vec<Pattern<'a>>,
    pub message: Option<Token<'a>>,
    /// The other words outside the brackets, which should be commands. Only the names can tell.
    pub outside: Vec<Token<'a>>,
}

pub struct Pattern<'a> {
    pub bracket: Token<'a>,
    /// The terms of each cell, or None for an ellipsis.
    pub cells: Vec<Option<Vec<Term<'a>>>>,
}

#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub modifier: Option<Modifier>,
    pub name: Token<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Modifier {
    Absolute(Direction),
    /// The rule's direction, after so many quarter turns clockwise.
    Relative(u8),
    Action,
    Stationary,
    Moving,
    Orthogonal,
    Horizontal,
    Vertical,
    Parallel,
    Perpendicular,
    No,
    Random,
    RandomDirection,
}

impl Modifier {
    pub const WORDS: [(&'static str, Self); 19] = [
        (">", Self::Relative(0)),
        ("v", Self::Relative(1)),
        ("<", Self::Relative(2)),
        ("^", Self::Relative(3)),
        ("no", Self::No),
        ("up", Self::Absolute(Direction::Up)),
        ("down", Self::Absolute(Direction::Down)),
        ("left", Self::Absolute(Direction::Left)),
        ("right", Self::Absolute(Direction::Right)),
        ("action", Self::Action),
        ("stationary", Self::Stationary),
        ("moving", Self::Moving),
        ("orthogonal", Self::Orthogonal),
        ("horizontal", Self::Horizontal),
        ("vertical", Self::Vertical),
        ("parallel", Self::Parallel),
        ("perpendicular", Self::Perpendicular),
        ("random", Self::Random),
        ("randomdir", Self::RandomDirection),
    ];

    pub fn of(word: Token<'_>) -> Option<Self> {
        Self::WORDS.iter().find(|(known, _)| word.is(known)).map(|&(_, modifier)| modifier)
    }

    /// The directions that it names whichever way a rule runs, in the language's order.
    pub fn directions(self) -> Option<&'static [Direction]> {
        use Direction::{Down, Left, Right, Up};
        Some(match self {
            Self::Absolute(Up) => &[Up],
            Self::Absolute(Down) => &[Down],
            Self::Absolute(Left) => &[Left],
            Self::Absolute(Right) => &[Right],
            Self::Horizontal => &[Left, Right],
            Self::Vertical => &[Up, Down],
            Self::Orthogonal => &[Up, Down, Left, Right],
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Again,
    Cancel,
    Checkpoint,
    Restart,
    Win,
    Sound(u8),
}

impl Command {
    pub const WORDS: [(&'static str, Self); 16] = [
        ("again", Self::Again),
        ("cancel", Self::Cancel),
        ("checkpoint", Self::Checkpoint),
        ("restart", Self::Restart),
        ("win", Self::Win),
        ("sfx0", Self::Sound(0)),
        ("sfx1", Self::Sound(1)),
        ("sfx2", Self::Sound(2)),
        ("sfx3", Self::Sound(3)),
        ("sfx4", Self::Sound(4)),
        ("sfx5", Self::Sound(5)),
        ("sfx6", Self::Sound(6)),
        ("sfx7", Self::Sound(7)),
        ("sfx8", Self::Sound(8)),
        ("sfx9", Self::Sound(9)),
        ("sfx10", Self::Sound(10)),
    ];

    pub fn of(word: Token<'_>) -> Option<Self> {
        Self::WORDS.iter().find(|(known, _)| word.is(known)).map(|&(_, command)| command)
    }
}

pub struct WinCondition<'a> {
    pub quantifier: Quantifier,
    pub subject: Token<'a>,
    pub on: Option<Token<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    No,
    Some,
    All,
}

/// An entry of the LEVELS section.
pub enum Entry<'a> {
    Message(Token<'a>),
    Map(Vec<Token<'a>>),
}
