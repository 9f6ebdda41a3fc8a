//! The game IDs of Net, from Simon Tatham's Portable Puzzle Collection.

use crate::basics::text::{Block, GameId, Token};
use crate::basics::{Cell, Flaw, Parsed};
use crate::kinds::pipes::Pipes;
use crate::kinds::pipes::rules::{Draft, LONGEST_SIDE, Puzzle};
use crate::kinds::pipes::tile::{Arms, Color, Device, Tile};
use crate::model::IdFormat;

pub const TATHAM: IdFormat<Pipes> = IdFormat {
    name: "tatham",
    recognises: GameId::recognises,
    parse: |word| GameId::parse_word(word, GAME, parse),
    print,
};

const GAME: &str = "Net";

const LANTERN: Option<Device> = Some(Device::Lantern { color: Color::Yellow });

pub fn parse_save(block: &Block<'_>) -> Option<Result<Parsed<Puzzle>, Flaw>> {
    GameId::parse_save(block, GAME, parse)
}

fn parse(word: Token<'_>) -> Result<Puzzle, Flaw> {
    let id = GameId::read(word, LONGEST_SIDE)?;
    // `a` and `b0.25` steer only that program's generator.
    if let Some(odd) = id
        .options
        .chars()
        .find(|option| !"wab0123456789.".contains(&option.text.to_ascii_lowercase()))
    {
        return Err(
            odd.flaw(format!("{} is not an option of Net; only w, a and b are", odd.quoted()))
        );
    }
    let mut tiles: Vec<Tile> = Vec::new();
    for symbol in id.board.chars() {
        match (u8::from_str_radix(symbol.text, 16), tiles.last_mut()) {
            (Ok(0), _) => {
                return Err(symbol.flaw("a tile has at least one arm, so its digit is never 0"));
            }
            (Ok(arms), _) => tiles.push(Tile { arms: Arms(arms), ..Tile::default() }),
            (_, Some(tile)) if symbol.is("v") => tile.wall_right = true,
            (_, Some(tile)) if symbol.is("h") => tile.wall_below = true,
            _ => {
                return Err(symbol.flaw(format!(
                    "{} is not a hex digit, or a v or h after one",
                    symbol.quoted()
                )));
            }
        }
    }
    let mut tiles = id.rows(tiles)?;
    tiles[id.height / 2][id.width / 2].device = LANTERN;
    Puzzle::new(Draft { wrap: id.options.text.contains(['w', 'W']), tiles, ..Draft::default() })
}

fn print(puzzle: &Puzzle) -> Result<String, Flaw> {
    let (width, height) = (puzzle.tiles.width(), puzzle.tiles.height());
    let center = Cell::new(width as i32 / 2, height as i32 / 2);
    let mut id = format!("{width}x{height}{}:", if puzzle.options.wrap { "w" } else { "" });
    let is_odd =
        |(cell, tile): &(Cell, &Tile)| tile.device != if *cell == center { LANTERN } else { None };
    let devices = puzzle.tiles.values().iter().filter(|tile| tile.device.is_some()).count();
    if devices != 1 || puzzle.tiles[center].device != LANTERN {
        let flaw = Flaw::new(
            "a Net ID holds one yellow lantern, at the center, and no other color or device",
        );
        return Err(flaw.in_cell(puzzle.tiles.iter().find(is_odd).map_or(center, |(cell, _)| cell)));
    }
    id.reserve(puzzle.tiles.area() + 1);
    for tile in puzzle.tiles.values() {
        // The mask shows that the digit is ASCII, which makes the push cheap.
        id.push(char::from(b"0123456789abcdef"[usize::from(tile.arms.0 & 15)] & 127));
        if tile.wall_right {
            id.push('v');
        }
        if tile.wall_below {
            id.push('h');
        }
    }
    Ok(id)
}
