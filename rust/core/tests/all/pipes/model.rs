//! A slow, plain model of pipes that follows the rules word for word.

use std::collections::BTreeSet;

use puzzlemill::pipes::{Arms, Color, Device, Pipes, Tile};
use puzzlemill::*;

#[derive(Clone)]
pub struct Garden {
    pub width: usize,
    pub tiles: Vec<Tile>,
    wrap: bool,
}

impl Garden {
    pub fn of(position: &Position, level: &Level) -> Self {
        let now = level.kind().read_one(&position.to_text()).unwrap();
        let draft = Pipes::draft(now.downcast::<Pipes>().unwrap());
        Self { width: draft.tiles[0].len(), wrap: draft.wrap, tiles: draft.tiles.concat() }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    fn across(&self, tile: usize, direction: Direction) -> Option<usize> {
        let to = Cell::new((tile % self.width) as i32, (tile / self.width) as i32).step(direction);
        let wrapped = Cell::new(
            to.x.rem_euclid(self.width as i32),
            to.y.rem_euclid((self.tiles.len() / self.width) as i32),
        );
        let other = self.index(wrapped);
        let walls = [
            self.tiles[other].wall_below,
            self.tiles[tile].wall_right,
            self.tiles[tile].wall_below,
            self.tiles[other].wall_right,
        ];
        ((self.wrap || wrapped == to) && !walls[direction as usize]).then_some(other)
    }

    fn arms(&self, tile: usize) -> Vec<Direction> {
        Direction::ALL
            .into_iter()
            .filter(|&direction| self.tiles[tile].arms.points(direction))
            .collect()
    }

    fn fits(&self, tile: usize, direction: Direction) -> bool {
        let facing = self
            .across(tile, direction)
            .is_some_and(|other| self.tiles[other].arms.points(direction.opposite()));
        self.tiles[tile].arms.points(direction) == facing
    }

    /// Follows light into a tile. False on a loop, a second lantern or a wrong color.
    fn shine(
        &self,
        tile: usize,
        from: Option<Direction>,
        color: Color,
        lit: &mut Vec<(usize, Color)>,
    ) -> bool {
        if lit.iter().any(|&(other, _)| other == tile) {
            return false;
        }
        lit.push((tile, color));
        let first = from.unwrap_or(Direction::Up);
        let outlets: Vec<_> = (0..4)
            .map(|turns| first.turned(turns))
            .filter(|&arm| self.tiles[tile].arms.points(arm) && Some(arm) != from)
            .collect();
        let (accepts, colors) = match self.tiles[tile].device {
            Some(Device::Lantern { .. }) => (from.is_none(), vec![color; 4]),
            Some(Device::Flower { color: wanted }) => (color == wanted, vec![]),
            Some(Device::Crystal { inlet, input, output }) => {
                (from == Some(inlet) && color == input, vec![output])
            }
            Some(Device::Prism { inlet, outputs }) => {
                (from == Some(inlet) && color == Color::White, outputs.to_vec())
            }
            Some(other) => panic!("the model lacks {other:?}"),
            None => (!outlets.is_empty() || color == Color::Yellow, vec![color; 4]),
        };
        accepts
            && outlets.into_iter().zip(colors).all(|(arm, color)| {
                self.shine(self.across(tile, arm).unwrap(), Some(arm.opposite()), color, lit)
            })
    }

    /// The color that enters each tile, if the garden is won.
    fn light(&self) -> Option<Vec<(usize, Color)>> {
        let mut lit = Vec::new();
        let is_won = (0..self.tiles.len())
            .all(|tile| Direction::ALL.into_iter().all(|direction| self.fits(tile, direction)))
            && (0..self.tiles.len()).all(|tile| match self.tiles[tile].device {
                Some(Device::Lantern { color }) => self.shine(tile, None, color, &mut lit),
                _ => true,
            });
        (is_won && lit.len() == self.tiles.len()).then_some(lit)
    }

    /// The turns of each distinct winning layout.
    pub fn solutions(&self) -> Vec<Vec<u8>> {
        fn extend(garden: &mut Garden, turns: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
            let index = turns.len();
            let Some(&tile) = garden.tiles.get(index) else {
                return found.extend(garden.light().map(|_| turns.clone()));
            };
            for turn in (0..4).take_while(|&turn| turn == 0 || tile.turned(turn) != tile) {
                garden.tiles[index] = tile.turned(turn);
                if Direction::ALL.into_iter().all(|side| {
                    garden.across(index, side) > Some(index) || garden.fits(index, side)
                }) {
                    turns.push(turn);
                    extend(garden, turns, found);
                    turns.pop();
                }
            }
            garden.tiles[index] = tile;
        }
        let mut found = Vec::new();
        extend(&mut self.clone(), &mut Vec::new(), &mut found);
        found
    }

    pub fn moves(&self, turns: &[u8]) -> String {
        let turned = turns.iter().enumerate().filter(|(_, turns)| **turns > 0);
        turned
            .map(|(tile, turns)| format!("{},{}:{turns} ", tile % self.width, tile / self.width))
            .collect()
    }

    /// On a won board, the colors of the flowers that a prism feeds.
    pub fn flowers_beyond(&self, prism: usize) -> Vec<Color> {
        let Some(Device::Prism { inlet, .. }) = self.tiles[prism].device else {
            panic!("not a prism")
        };
        let mut lit = Vec::new();
        assert!(self.shine(prism, Some(inlet), Color::White, &mut lit));
        lit.into_iter()
            .filter(|&(tile, _)| self.arms(tile).len() == 1)
            .map(|(_, color)| color)
            .collect()
    }

    /// On the one won board: whether a hint that led from `before` to `after` told the truth.
    pub fn bears_out(&self, hint: &Hint, before: &Self, after: &Self) -> bool {
        let argument = |name| hint.reason.args().get(name).unwrap().clone();
        let at = self.index(argument("at").parse().unwrap());
        let stands_right = |garden: &Self| {
            let mut tile = garden.tiles[at];
            tile.locked = false;
            tile == self.tiles[at]
        };
        if hint.reason.code() == "wrong_lock" {
            return before.tiles[at].locked && !stands_right(before);
        }
        let (tried, arms): (usize, Arms) = (
            self.index(argument("tried_at").parse().unwrap()),
            argument("tried_arms").parse().unwrap(),
        );
        let mut supposed = self.clone();
        supposed.tiles[tried].arms = arms;
        // The hinted tile is always marked, but need not be part of the picture.
        let with_hinted: BTreeSet<usize> =
            hint.cells.iter().map(|&cell| self.index(cell)).collect();
        let without: BTreeSet<usize> =
            with_hinted.iter().copied().filter(|&tile| tile != at).collect();
        let shows = |picture: &dyn Fn(&BTreeSet<usize>) -> bool| {
            [&with_hinted, &without]
                .into_iter()
                .any(|marked| marked.contains(&tried) && picture(marked))
        };
        let joins = |tile: usize, marked: &BTreeSet<usize>| {
            let is_joined = |&side: &Direction| {
                self.across(tile, side).filter(|other| marked.contains(other)).is_some_and(
                    |other| {
                        if other == tried {
                            arms.points(side.opposite())
                        } else {
                            supposed.tiles[tile].arms.points(side)
                        }
                    },
                )
            };
            Direction::ALL.into_iter().filter(is_joined).count()
        };
        let is_lantern =
            |tile: usize| matches!(self.tiles[tile].device, Some(Device::Lantern { .. }));
        let is_true = match hint.reason.code() {
            "edge" => {
                let stays_inside = |turn: &u8| {
                    Direction::ALL.into_iter().all(|side| {
                        !self.tiles[at].arms.turned(*turn).points(side)
                            || self.across(at, side).is_some()
                    })
                };
                (0..4)
                    .filter(stays_inside)
                    .all(|turn| self.tiles[at].arms.turned(turn) == self.tiles[at].arms)
            }
            "neighbor" => Direction::ALL.into_iter().any(|side| {
                self.across(tried, side).is_none_or(|other| without.contains(&other))
                    && !supposed.fits(tried, side)
            }),
            "loop" => shows(&|marked| {
                marked.len() >= 4 && marked.iter().all(|&tile| joins(tile, marked) >= 2)
            }),
            "lanterns_meet" => shows(&|marked| {
                marked.iter().filter(|&&tile| is_lantern(tile)).count() >= 2
                    && marked
                        .iter()
                        .all(|&tile| joins(tile, marked) >= if is_lantern(tile) { 1 } else { 2 })
            }),
            "cut_off" => shows(&|marked| {
                marked.len() < self.tiles.len()
                    && marked.iter().all(|&tile| joins(tile, marked) == supposed.arms(tile).len())
            }),
            "colors_meet" => {
                let mut touched: Vec<usize> = supposed
                    .arms(tried)
                    .into_iter()
                    .filter_map(|side| self.across(tried, side))
                    .collect();
                touched.push(tried);
                let changes_color = |&tile: &usize| {
                    matches!(
                        self.tiles[tile].device,
                        Some(Device::Crystal { .. } | Device::Prism { .. })
                    )
                };
                let light = self.light().unwrap();
                let colors: Vec<Color> = light
                    .iter()
                    .filter(|(tile, _)| touched.contains(tile))
                    .map(|&(_, color)| color)
                    .collect();
                touched.iter().any(changes_color) || colors.iter().any(|&color| color != colors[0])
            }
            "what_if" => arms != self.tiles[tried].arms && with_hinted.len() <= 12,
            other => panic!("{other}"),
        };
        is_true && stands_right(after)
    }
}
