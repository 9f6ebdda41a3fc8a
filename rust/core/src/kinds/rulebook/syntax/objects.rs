//! The OBJECTS section: a line of names, a line of colors, and perhaps a sprite.

use super::tree::ObjectEntry;
use crate::basics::text::Token;
use crate::kinds::rulebook::problem::Problems;

#[derive(Default)]
pub(super) struct ObjectReader<'a> {
    pub entries: Vec<ObjectEntry<'a>>,
    pub sprite_size: usize,
    /// Whether the last entry may go on.
    pub is_open: bool,
}

impl<'a> ObjectReader<'a> {
    pub fn read(&mut self, words: &[Token<'a>], problems: &mut Problems) {
        let Some(&first) = words.first() else { return };
        let Some(entry) = self.entries.last_mut().filter(|_| self.is_open) else {
            return self.begin_entry(words, problems);
        };
        let is_pixel = |c: char| c == '.' || c.is_ascii_digit();
        if entry.colors.is_empty() {
            entry.colors = words.iter().flat_map(|&word| split_colors(word)).collect();
        } else if entry.sprite.is_empty() && !first.text.starts_with(is_pixel) {
            self.begin_entry(words, problems);
        } else {
            if let Some(junk) = words
                .iter()
                .flat_map(|word| word.chars())
                .take(self.sprite_size)
                .find(|c| !c.text.starts_with(is_pixel))
            {
                let message = format!(
                    "{} cannot stand in a sprite; use dots and digits, or end the sprite with a blank line",
                    junk.quoted()
                );
                problems.error(junk, message);
            }
            entry.sprite.push(first);
            if entry.sprite.len() == self.sprite_size {
                self.end_entry(problems);
            }
        }
    }

    pub fn end_entry(&mut self, problems: &mut Problems) {
        let Some(entry) = self.entries.last_mut().filter(|_| self.is_open) else { return };
        self.is_open = false;
        let size = self.sprite_size;
        let odd_row = entry.sprite.iter().find(|row| row.text.len() != size);
        let last_of_few = entry.sprite.last().filter(|_| entry.sprite.len() < size);
        if let Some(&row) = odd_row.or(last_of_few) {
            problems.warn(
                row,
                format!("a sprite is {size} by {size}; `sprite_size` sets another size"),
            );
        }
        for row in &mut entry.sprite {
            *row = row.split_at(row.text.floor_char_boundary(size)).0;
        }
    }

    fn begin_entry(&mut self, words: &[Token<'a>], problems: &mut Problems) {
        let is_letter = |c: char| c.is_alphanumeric() || c == '_';
        let end = words[0].text.find(|c| !is_letter(c)).unwrap_or(words[0].text.len());
        let (name, joined_alias) = words[0].split_at(end);
        if name.text.is_empty() {
            let message = "this line is passed over; an object's name is letters, digits and _, \
                and a symbol for it goes after the name or in the legend";
            return problems.warn(words[0], message);
        }
        let aliases = [joined_alias].into_iter().chain(words[1..].iter().copied());
        let aliases = aliases.filter(|alias| !alias.text.is_empty()).collect();
        self.entries.push(ObjectEntry { name, aliases, colors: Vec::new(), sprite: Vec::new() });
        self.is_open = true;
    }
}

/// A `#` starts a new color, with or without a space before it.
fn split_colors(word: Token<'_>) -> Vec<Token<'_>> {
    let (mut colors, mut rest) = (Vec::new(), word);
    while let Some((at, _)) = rest.text.match_indices('#').find(|&(at, _)| at > 0) {
        let color;
        (color, rest) = rest.split_at(at);
        colors.push(color);
    }
    colors.push(rest);
    colors
}
