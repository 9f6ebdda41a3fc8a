//! The text form: a `queue:` line, then an `animal: wishes -> reward` line for each animal.

use super::rules::{Animal, Color, Draft, Puzzle, State};
use crate::basics::text::{Block, Token};
use crate::basics::{Flaw, Parsed};

const ARROWS: [&str; 4] = ["-->", "->", "=>", "\u{2192}"];

pub(super) fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    let mut title = None;
    let mut queue = None;
    let mut animals = Vec::new();
    let mut animal_lines = Vec::new();
    for line in block.filled_lines() {
        let name_length = line.text.find(|c: char| !c.is_alphabetic()).unwrap_or(line.text.len());
        let (name, rest) = line.split_at(name_length);
        let rest = rest.trim_with(Token::PADDING);
        let value = rest.trim_with(":,;\"");
        let has_begun = queue.is_some() || !animals.is_empty();
        // "Animal fair" is a title, but a spreadsheet's "animal, pink" is not.
        let is_entry = rest.text.starts_with(':') || has_begun || is_all_colors(value);

        if name.is("queue") && is_entry {
            if queue.replace(colors(value)?).is_some() {
                return Err(line.flaw("a market has one queue; put === between puzzles"));
            }
        } else if name.is("animal") && is_entry {
            animals.push(animal(value)?);
            animal_lines.push(line);
        } else if name.is("title") && is_entry {
            title = Some(value);
        } else if has_begun || is_all_colors(value) {
            return Err(line.flaw(format!(
                "a line starts with \"queue:\" or \"animal:\", not {}",
                line.quoted()
            )));
        } else {
            title = title.or(Some(line));
        }
    }
    let queue = queue.ok_or_else(|| Flaw::new("a market needs a line like \"queue: red blue\""))?;
    let puzzle = Puzzle::new(Draft { queue, animals }).map_err(|flaw| match flaw.cell {
        Some(cell) => animal_lines[cell.x as usize].flaw(flaw.message),
        None => flaw,
    })?;
    Ok(Parsed { puzzle, title: title.map_or("", |title| title.text).to_owned() })
}

fn animal(value: Token<'_>) -> Result<Animal, Flaw> {
    Ok(match ARROWS.iter().find_map(|arrow| value.split_once(arrow)) {
        Some((wishes, reward)) => Animal { wishes: colors(wishes)?, reward: colors(reward)? },
        None => Animal { wishes: colors(value)?, reward: Vec::new() },
    })
}

fn is_all_colors(value: Token<'_>) -> bool {
    animal(value).is_ok_and(|animal| !animal.wishes.is_empty())
}

fn colors(list: Token<'_>) -> Result<Vec<Color>, Flaw> {
    let color = |word: Token<'_>| {
        Color::ALL.into_iter().find(|color| word.is(color.name())).ok_or_else(|| {
            word.flaw(format!(
                "{} is not a color; use {}",
                word.quoted(),
                Color::ALL.map(Color::name).join(", ")
            ))
        })
    };
    list.words(Token::PADDING).map(color).collect()
}

/// Animals that have left are not written, so a position reads back as a puzzle of its own.
pub(super) fn print(puzzle: &Puzzle, state: &State) -> String {
    write(puzzle, state, |_| "animal:".to_owned())
}

pub(super) fn draw(puzzle: &Puzzle, state: &State) -> String {
    write(puzzle, state, |animal| format!("animal {animal}:"))
}

fn write(puzzle: &Puzzle, state: &State, label: impl Fn(usize) -> String) -> String {
    fn list(colors: impl Iterator<Item = Color>) -> String {
        colors.flat_map(|color| [" ", color.name()]).collect()
    }
    let mut text = format!("queue:{}\n", list(state.queue.iter().copied()));
    for (index, animal) in puzzle.animals().iter().enumerate() {
        if puzzle.is_here(state.wanted, index) {
            let arrow = if animal.reward.is_empty() { "" } else { " ->" };
            let (wishes, reward) =
                (list(puzzle.wants(state, index)), list(animal.reward.iter().copied()));
            text += &format!("{}{wishes}{arrow}{reward}\n", label(index));
        }
    }
    text
}
