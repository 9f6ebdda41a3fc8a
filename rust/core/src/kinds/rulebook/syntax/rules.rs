//! One line of the RULES section.

use super::comments::Line;
use super::levels::MESSAGE;
use super::tree::{Command, Modifier, Pattern, Rule, RuleLine, Term};
use crate::basics::text::Token;
use crate::kinds::rulebook::problem::{Fault, Problems, nearest, of_a_fork};

const ARROW: &str = "->";
const ELLIPSIS: &str = "...";
const PREFIXES: [&str; 10] = [
    "late",
    "rigid",
    "random",
    "up",
    "down",
    "left",
    "right",
    "horizontal",
    "vertical",
    "orthogonal",
];

fn fault<'a, T>(at: Token<'a>, message: impl Into<String>) -> Result<T, Fault<'a>> {
    Err(Fault(at, message.into()))
}

pub(super) fn read<'a>(
    code: Token<'a>,
    mut line: Line<'a, '_>,
    problems: &mut Problems,
) -> Option<RuleLine<'a>> {
    let mut words = split(code);
    let &start = words.first()?;
    let (mut message, mut after_comment) = (None, None);
    match message_start(&words) {
        Some(at) => {
            message = Some(line.text_after(words[at]));
            words.truncate(at);
        }
        None => {
            after_comment = line.next_code();
            line.skip_rest();
        }
    }
    if start.is("startloop") {
        return Some(RuleLine::StartLoop(start));
    } else if start.is("endloop") {
        return Some(RuleLine::EndLoop(start));
    }

    let reader = Reader { rule: empty_rule(start, message), is_right: false, problems };
    match (reader.read(&words), after_comment) {
        (Err(_), Some(rest)) => {
            problems
                .error(rest, "a comment cannot interrupt a rule; move it to the end of the line");
        }
        (Err(Fault(at, message)), None) => problems.error(at, message),
        (Ok(rule), rest) => {
            if let Some(rest) = rest {
                problems.warn(
                    rest,
                    "this is passed over, since a comment ends a rule; move the comment",
                );
            }
            return Some(RuleLine::Rule(rule));
        }
    }
    None
}

/// Brackets, bars, the arrow and a leading `+` need no spaces around them.
fn split(code: Token<'_>) -> Vec<Token<'_>> {
    let mut words = Vec::new();
    for mut rest in code.words(")") {
        while !rest.text.is_empty() {
            let mark = first_mark(rest.text);
            let length = match mark {
                _ if words.is_empty() && rest.text.starts_with('+') => 1,
                Some(0) if rest.text.starts_with(ARROW) => ARROW.len(),
                Some(at) => at.max(1),
                None => rest.text.len(),
            };
            let word;
            (word, rest) = rest.split_at(length);
            words.push(word);
        }
    }
    words
}

fn first_mark(text: &str) -> Option<usize> {
    let mut marks = text.match_indices(['[', ']', '|', '-']);
    marks.find(|&(at, mark)| mark != "-" || text[at..].starts_with(ARROW)).map(|(at, _)| at)
}

/// The word that makes a message of the rest of a rule's line.
pub fn message_word(code: Token<'_>) -> Option<Token<'_>> {
    let words = split(code);
    message_start(&words).map(|at| words[at])
}

/// The word `message`, where it stands after the arrow and outside the brackets.
fn message_start(words: &[Token<'_>]) -> Option<usize> {
    let arrow = words.iter().position(|word| word.text == ARROW)?;
    let mut is_inside = false;
    for (at, word) in words.iter().enumerate().skip(arrow) {
        match word.text {
            "[" => is_inside = true,
            "]" => is_inside = false,
            _ if !is_inside && word.is(MESSAGE) => return Some(at),
            _ => {}
        }
    }
    None
}

fn empty_rule<'a>(start: Token<'a>, message: Option<Token<'a>>) -> Rule<'a> {
    Rule {
        start,
        joins_group: false,
        is_late: false,
        is_rigid: false,
        is_random: false,
        directions: Vec::new(),
        left: Vec::new(),
        right: Vec::new(),
        message,
        outside: Vec::new(),
    }
}

struct Reader<'a, 'p> {
    rule: Rule<'a>,
    /// Whether the arrow has been passed.
    is_right: bool,
    problems: &'p mut Problems,
}

impl<'a> Reader<'a, '_> {
    fn read(mut self, words: &[Token<'a>]) -> Result<Rule<'a>, Fault<'a>> {
        let start = self.rule.start;
        let body = words.iter().position(|word| word.text == "[" || word.text == ARROW);
        let (prefixes, mut rest) = words.split_at(body.unwrap_or(words.len()));
        for &word in prefixes {
            self.prefix(word)?;
        }
        while let [word, after @ ..] = rest {
            rest = after;
            if word.text != "[" {
                self.outside(*word)?;
                continue;
            }
            let end = after.iter().position(|word| ["[", "]", ARROW].contains(&word.text));
            let end = match end {
                Some(end) if after[end].text == "]" => end,
                Some(0) => {
                    self.problems.warn(*word, "this [ opens nothing; remove it");
                    continue;
                }
                None if self.is_right => {
                    self.problems.warn(
                        *word,
                        "this pattern is passed over, since it is not closed; end it with ]",
                    );
                    break;
                }
                _ => return fault(*word, "this [ is not closed; end its pattern with ]"),
            };
            let pattern = pattern(*word, &after[..end])?;
            if self.is_right { &mut self.rule.right } else { &mut self.rule.left }.push(pattern);
            rest = &after[end + 1..];
        }
        match self.rule {
            _ if !self.is_right => {
                fault(start, "this rule has no arrow; write [ before ] -> [ after ]")
            }
            Rule { ref left, .. } if left.is_empty() => {
                fault(start, "this rule matches nothing; put a pattern in [ ] before the arrow")
            }
            Rule { is_late: true, is_rigid: true, .. } => fault(
                start,
                "a late rule moves nothing, so it cannot be rigid; drop one of the words",
            ),
            rule => Ok(rule),
        }
    }

    fn prefix(&mut self, word: Token<'a>) -> Result<(), Fault<'a>> {
        let modifier = Modifier::of(word);
        match modifier {
            _ if word.text == "+" && word == self.rule.start => self.rule.joins_group = true,
            _ if word.text == "+" => {
                return fault(word, "+ must stand once, at the start of the line");
            }
            _ if word.is("late") => self.rule.is_late = true,
            _ if word.is("rigid") => self.rule.is_rigid = true,
            Some(Modifier::Random) if self.rule.joins_group => {
                return fault(
                    word,
                    "only a group's first rule can make it random; move `random` there",
                );
            }
            Some(Modifier::Random) => self.rule.is_random = true,
            Some(Modifier::Relative(_)) => {
                let message =
                    "a rule's own direction cannot be relative; use up, down, left or right";
                return fault(word, message);
            }
            _ => match modifier.and_then(Modifier::directions) {
                Some(directions) => self.rule.directions.extend(directions),
                None => return fault(word, unknown_prefix(word)),
            },
        }
        Ok(())
    }

    fn outside(&mut self, word: Token<'a>) -> Result<(), Fault<'a>> {
        match (word.text, Command::of(word)) {
            (ARROW, _) if self.is_right => {
                return fault(word, "a rule has one arrow; split it into two rules");
            }
            (ARROW, _) => self.is_right = true,
            (_, Some(_)) if !self.is_right => {
                return fault(word, "a command goes at the end of its rule, after the arrow");
            }
            ("]", _) => self.problems.warn(word, "this ] closes nothing; remove it"),
            ("|" | ELLIPSIS, _) => {
                self.problems.warn(word, "this means nothing outside [ ]; remove it")
            }
            _ if Modifier::of(word).is_some() => {
                self.problems
                    .warn(word, "this is passed over; a direction goes before the first [");
            }
            _ => self.rule.outside.push(word),
        }
        Ok(())
    }
}

fn unknown_prefix(word: Token<'_>) -> String {
    const OF_FORKS: [&str; 4] = ["global", "once", "subroutine", "gosub"];
    let shown = word.quoted();
    if OF_FORKS.iter().any(|fork| word.is(fork)) {
        return of_a_fork(word);
    }
    match nearest(word.text, PREFIXES.into_iter().chain(["startloop", "endloop"])) {
        Some(prefix) => format!("{shown} cannot start a rule; did you mean \"{prefix}\"?"),
        None => format!(
            "{shown} cannot start a rule; names go inside [ ], and before that only {}",
            PREFIXES.join(", ")
        ),
    }
}

fn pattern<'a>(bracket: Token<'a>, words: &[Token<'a>]) -> Result<Pattern<'a>, Fault<'a>> {
    let cells = words.split(|word| word.text == "|").map(cell).collect::<Result<Vec<_>, _>>()?;
    if cells[0].is_none() || cells[cells.len() - 1].is_none() {
        return fault(bracket, "... cannot start or end a pattern; put a cell on each side of it");
    } else if cells.iter().filter(|cell| cell.is_none()).count() > 2 {
        return fault(bracket, "a pattern has at most two ...; split the rule");
    }
    Ok(Pattern { bracket, cells })
}

fn cell<'a>(words: &[Token<'a>]) -> Result<Option<Vec<Term<'a>>>, Fault<'a>> {
    if let Some(&ellipsis) = words.iter().find(|word| word.text == ELLIPSIS) {
        return match words.len() {
            1 => Ok(None),
            _ => fault(ellipsis, "... stands alone in its cell; put | between it and the rest"),
        };
    }
    let mut terms = Vec::new();
    let mut pending: Option<(Token<'a>, Modifier)> = None;
    for &word in words {
        match (Modifier::of(word), pending.take()) {
            (Some(modifier), None) => pending = Some((word, modifier)),
            (Some(_), Some((first, _))) => {
                let (first, second) = (first.quoted(), word.quoted());
                return fault(word, format!("a name takes one modifier; keep {first} or {second}"));
            }
            (None, before) => terms.push(Term { modifier: before.map(|(_, it)| it), name: word }),
        }
    }
    match pending {
        Some((word, _)) => {
            fault(word, format!("put a name after {}, in the same cell", word.quoted()))
        }
        None => Ok(Some(terms)),
    }
}
