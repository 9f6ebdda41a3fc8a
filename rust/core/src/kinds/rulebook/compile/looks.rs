//! Colors and sprites.

use super::names::Names;
use crate::basics::text::Token;
use crate::kinds::rulebook::game::Object;
use crate::kinds::rulebook::problem::Problems;
use crate::kinds::rulebook::syntax::{ObjectEntry, Source};

/// What the color names mean in each of PuzzleScript's palettes, which it numbers in this order.
const PALETTES: &str = include_str!("palettes.txt");
const MOST_COLORS: usize = 10;
const TRANSPARENT: &str = "transparent";

/// A column of [`PALETTES`].
#[derive(Clone, Copy)]
pub struct Palette(usize);

impl Palette {
    pub const USUAL: Self = Self(4);

    pub fn named(name: Token<'_>, problems: &mut Problems) -> Self {
        let known = || PALETTES.lines().take(1).flat_map(str::split_whitespace).skip(1);
        let found =
            known().zip(1..).find(|&(it, number)| name.is(it) || name.text.parse() == Ok(number));
        if found.is_none() {
            let advice =
                format!("choose from {}, or count from 1", Vec::from_iter(known()).join(", "));
            problems.unknown(name, "a palette", known(), &advice);
        }
        found.map_or(Self::USUAL, |(_, column)| Self(column))
    }

    /// The color as `#rrggbb` or `#rrggbbaa`.
    pub fn color(self, word: Token<'_>, problems: &mut Problems) -> Option<String> {
        let name = word.text.to_lowercase().replace("grey", "gray");
        let digits =
            name.strip_prefix('#').filter(|hex| hex.bytes().all(|it| it.is_ascii_hexdigit()));
        let rows = || PALETTES.lines().skip(1).filter_map(|row| row.split_once(' '));
        let color = match digits {
            Some(hex) if matches!(hex.len(), 3 | 4) => {
                Some(hex.chars().flat_map(|it| [it, it]).collect())
            }
            Some(hex) if matches!(hex.len(), 6 | 8) => Some(hex.to_owned()),
            _ if name == TRANSPARENT => Some("00000000".to_owned()),
            _ => rows()
                .find(|&(known, _)| known == name)
                .and_then(|(_, values)| values.split_ascii_whitespace().nth(self.0 - 1))
                .map(str::to_owned),
        };
        if color.is_none() {
            let known = rows().map(|(name, _)| name).chain([TRANSPARENT]);
            problems.unknown(
                word,
                "a color",
                known,
                "use a name such as red, or digits such as #ff8800",
            );
        }
        color.map(|digits| format!("#{digits}"))
    }
}

pub(super) fn objects(
    source: &Source<'_>,
    names: &Names<'_>,
    palette: Palette,
    problems: &mut Problems,
) -> Vec<Object> {
    let mut objects = Vec::new();
    for placed in &names.objects {
        let entry = &source.objects[placed.entry];
        check_colors_suffice(entry, problems);
        objects.push(Object {
            name: entry.name.text.to_lowercase(),
            layer: placed.layer,
            colors: entry.colors.iter().filter_map(|&word| palette.color(word, problems)).collect(),
            sprite: entry.sprite.iter().map(|row| row.text.to_owned()).collect(),
        });
    }
    objects
}

fn check_colors_suffice(entry: &ObjectEntry<'_>, problems: &mut Problems) {
    let (name, colors) = (entry.name.text, entry.colors.len());
    if colors == 0 {
        return problems
            .error(entry.name, format!("{name} has no color; put one on the next line"));
    } else if let Some(&extra) = entry.colors.get(MOST_COLORS) {
        problems
            .error(extra, format!("an object has at most {MOST_COLORS} colors; remove this one"));
    }
    for row in &entry.sprite {
        let is_too_high = |c: char| c.to_digit(10).is_some_and(|digit| digit as usize >= colors);
        if let Some(at) = row.text.find(is_too_high) {
            let message = format!(
                "the colors of {name} are numbered 0 to {}; add one, or lower this digit",
                colors - 1
            );
            problems.error(row.split_at(at).1, message);
        }
    }
}
