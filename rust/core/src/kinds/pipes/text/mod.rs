//! The text form: a grid of words, each a tile's arms and then marks for its device, walls and lock.

mod tatham;

pub(super) use tatham::TATHAM;

use super::light;
use super::rules::{Draft, Puzzle, State};
use super::tile::{Arms, Color, Device, SIDES, Tile, side_of};
use crate::basics::text::{Block, Sheet, Syntax, Token};
use crate::basics::{Flaw, Parsed};

/// Each set of arms, drawn dark and lit.
const DARK: [char; 16] =
    [' ', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];
const LIT: [char; 16] =
    [' ', '╺', '╹', '┗', '╸', '━', '┛', '┻', '╻', '┏', '┃', '┣', '┓', '┳', '┫', '╋'];
const SIDE_LETTERS: [char; 4] = ['r', 'u', 'l', 'd'];
const COLOR_LETTERS: [char; 6] = ['y', 'r', 'b', 'g', 'p', 'w'];

const SYNTAX: Syntax = Syntax {
    headers: &["wrap", "tip", "two_star_percent", "two_star_moves"],
    separators: ",;",
    packed: false,
    is_cell: |word| read_tile(word).is_ok(),
};

pub(super) fn parse(block: &Block<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    tatham::parse_save(block).unwrap_or_else(|| Sheet::parse(block, &SYNTAX, build))
}

fn build(sheet: &Sheet<'_>) -> Result<Parsed<Puzzle>, Flaw> {
    let defaults = Draft::default();
    let tile = |word: Token<'_>| {
        read_tile(word.text)
            .map_err(|cause| word.flaw(format!("{} is not a tile: {cause}", word.quoted())))
    };
    sheet.finish(Puzzle::new(Draft {
        wrap: sheet.switch("wrap", false)?,
        tip: sheet.switch("tip", false)?,
        two_star_percent: sheet.number("two_star_percent")?.unwrap_or(defaults.two_star_percent),
        two_star_moves: sheet.number("two_star_moves")?.unwrap_or(defaults.two_star_moves),
        tiles: sheet.cells(tile)?,
    }))
}

fn read_tile(word: &str) -> Result<Tile, &'static str> {
    let symbols: Vec<char> = word.chars().map(|symbol| symbol.to_ascii_lowercase()).collect();
    let index_in = |table: &[char], symbol: &char| table.iter().position(|known| known == symbol);
    let color = |letter| {
        index_in(&COLOR_LETTERS, letter)
            .map(|index| Color::ALL[index])
            .ok_or("the colors are y, r, b, g, p and w")
    };
    let side = |letter| index_in(&SIDE_LETTERS, letter).ok_or("the sides are u, r, d and l");

    let mut tile = Tile::default();
    let mut rest = &symbols[..];
    if let Some(arms) =
        rest.first().and_then(|glyph| index_in(&DARK, glyph).or(index_in(&LIT, glyph)))
    {
        (tile.arms, rest) = (Arms(arms as u8), &rest[1..]);
    } else {
        while let Some(Ok(side)) = rest.first().map(side)
            && !tile.arms.has(side)
        {
            (tile.arms, rest) = (Arms(tile.arms.0 | 1 << side), &rest[1..]);
        }
    }
    if tile.arms.0 == 0 {
        return Err("it starts with a pipe like ┌, or with its arms as letters like rd");
    }
    while let [front @ .., mark @ ('|' | '_' | '!')] = rest {
        *match mark {
            '|' => &mut tile.wall_right,
            '_' => &mut tile.wall_below,
            _ => &mut tile.locked,
        } = true;
        rest = front;
    }
    tile.device = match rest {
        [] => None,
        ['@'] => Some(Device::Lantern { color: Color::Yellow }),
        ['@', letter] => Some(Device::Lantern { color: color(letter)? }),
        ['*', letter] => Some(Device::Flower { color: color(letter)? }),
        ['(', inlet, '/', input, '>', output, ')'] => Some(Device::Crystal {
            inlet: SIDES[side(inlet)?],
            input: color(input)?,
            output: color(output)?,
        }),
        ['(', inlet, '/', 'w', '>', first, second, ')'] => Some(Device::Prism {
            inlet: SIDES[side(inlet)?],
            outputs: [color(first)?, color(second)?],
        }),
        ['(', _, '/', 'w', '>', _, _, _, .., ')'] => {
            return Err("a prism is a T with two outlets, so it sends two colors, as in (u/w>rb)");
        }
        _ => {
            return Err(
                "after the arms comes a device like @r, *r, (u/y>r) or (u/w>rb), then any of | _ !",
            );
        }
    };
    Ok(tile)
}

fn write_tile(tile: &Tile, glyphs: &[char; 16]) -> String {
    let (color, side) =
        (|color: Color| COLOR_LETTERS[color as usize], |inlet| SIDE_LETTERS[side_of(inlet)]);
    let mut word = String::from(glyphs[usize::from(tile.arms.0)]);
    word += &match tile.device {
        None => String::new(),
        Some(Device::Lantern { color: Color::Yellow }) => "@".to_owned(),
        Some(Device::Lantern { color: light }) => format!("@{}", color(light)),
        Some(Device::Flower { color: light }) => format!("*{}", color(light)),
        Some(Device::Crystal { inlet, input, output }) => {
            format!("({}/{}>{})", side(inlet), color(input), color(output))
        }
        Some(Device::Prism { inlet, outputs: [a, b] }) => {
            format!("({}/w>{}{})", side(inlet), color(a), color(b))
        }
    };
    let marks = [(tile.wall_right, '|'), (tile.wall_below, '_'), (tile.locked, '!')];
    word.extend(marks.into_iter().filter_map(|(is_set, mark)| is_set.then_some(mark)));
    word
}

pub(super) fn print(puzzle: &Puzzle, state: &State) -> String {
    write(puzzle, puzzle.tiles_in(state).iter().map(|tile| write_tile(tile, &DARK)).collect())
}

/// Lit tiles are drawn heavy.
pub(super) fn draw(puzzle: &Puzzle, state: &State) -> String {
    let tiles = puzzle.tiles_in(state);
    let glows = light::spread(&puzzle.links, &tiles);
    let words = tiles
        .iter()
        .zip(&glows)
        .map(|(tile, glow)| write_tile(tile, if glow.is_some() { &LIT } else { &DARK }));
    write(puzzle, words.collect())
        + &format!("{} of {} tiles are lit.\n", glows.iter().flatten().count(), tiles.len())
}

fn write(puzzle: &Puzzle, words: Vec<String>) -> String {
    let (options, defaults) = (&puzzle.options, Draft::default());
    let headers = [
        options.wrap.then(|| "wrap: yes\n".to_owned()),
        options.tip.then(|| "tip: yes\n".to_owned()),
        (options.two_star_percent != defaults.two_star_percent)
            .then(|| format!("two_star_percent: {}\n", options.two_star_percent)),
        (options.two_star_moves != defaults.two_star_moves)
            .then(|| format!("two_star_moves: {}\n", options.two_star_moves)),
    ];
    let mut text: String = headers.into_iter().flatten().collect();
    let mut widths = vec![0; puzzle.tiles.width()];
    for (word, column) in words.iter().zip((0..widths.len()).cycle()) {
        widths[column] = word.chars().count().max(widths[column]);
    }
    for row in words.chunks(widths.len()) {
        for (word, width) in row.iter().zip(&widths) {
            text += word;
            text.extend(std::iter::repeat_n(' ', 1 + width - word.chars().count()));
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}
