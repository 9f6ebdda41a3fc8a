//! One tile: its arms and its device.

use serde::{Deserialize, Serialize};

use crate::basics::Direction;

pub(super) const IDLE_CRYSTAL: &str = "a crystal must change the color";

/// A side of a tile, numbered as the bits of [`Arms`] are: right, up, left, down.
pub(super) type Side = usize;

pub(super) const SIDES: [Direction; 4] =
    [Direction::Right, Direction::Up, Direction::Left, Direction::Down];

pub(super) const fn side_of(direction: Direction) -> Side {
    [1, 0, 3, 2][direction as usize]
}

pub(super) const fn opposite(side: Side) -> Side {
    side ^ 2
}

/// A set of sides, as a sum of 1 for right, 2 for up, 4 for left and 8 for down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Arms(pub u8);

impl Arms {
    /// These arms after `turns` quarter turns clockwise.
    #[inline]
    pub const fn turned(self, turns: u8) -> Self {
        let twice = (self.0 & 15) * 17;
        Self(twice >> (turns % 4) & 15)
    }

    /// Whether there is an arm in `direction`.
    pub const fn points(self, direction: Direction) -> bool {
        self.has(side_of(direction))
    }

    /// The number of arms.
    #[inline]
    pub const fn count(self) -> u32 {
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][(self.0 & 15) as usize]
    }

    #[inline]
    pub(super) const fn has(self, side: Side) -> bool {
        self.0 >> side & 1 != 0
    }

    #[inline]
    pub(super) fn sides(self) -> impl Iterator<Item = Side> {
        crate::basics::bits::ones(u64::from(self.0 & 15))
    }
}

/// A color of light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Color {
    #[default]
    Yellow,
    Red,
    Blue,
    Green,
    Purple,
    /// The moon lantern's, which a prism splits.
    White,
}

impl Color {
    /// All six.
    pub const ALL: [Self; 6] =
        [Self::Yellow, Self::Red, Self::Blue, Self::Green, Self::Purple, Self::White];

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// What a tile does with light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Device {
    /// Gives light.
    Lantern { color: Color },
    /// An end that asks for a color. An end with no device is a yellow flower.
    Flower { color: Color },
    /// Takes `input` at the inlet, and sends `output` down its other arm.
    Crystal { inlet: Direction, input: Color, output: Color },
    /// Takes white at the inlet, and sends the `outputs` down its other arms, clockwise from the inlet.
    Prism { inlet: Direction, outputs: [Color; 2] },
}

/// One tile as it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tile {
    /// Its arms.
    pub arms: Arms,
    /// Its device, if it is more than a pipe.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<Device>,
    /// Whether a wall stands on its right. Walls do not turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wall_right: bool,
    /// Whether a wall stands below it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wall_below: bool,
    /// Whether it is locked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
}

impl Tile {
    /// This tile after `turns` quarter turns clockwise.
    #[inline]
    pub fn turned(mut self, turns: u8) -> Self {
        self.turn(turns);
        self
    }

    #[inline]
    pub(super) fn turn(&mut self, turns: u8) {
        self.arms = self.arms.turned(turns);
        if let Some(Device::Crystal { inlet, .. } | Device::Prism { inlet, .. }) = &mut self.device
        {
            *inlet = inlet.turned(turns);
        }
    }

    /// How many ways it can stand.
    #[inline]
    pub(super) fn period(&self) -> u8 {
        const PERIODS: [u8; 16] = [4, 4, 4, 4, 4, 2, 4, 4, 4, 4, 2, 4, 4, 4, 4, 1];
        if self.inlet().is_some() { 4 } else { PERIODS[usize::from(self.arms.0 & 15)] }
    }

    /// The bit of the color that it asks for, or 0.
    #[inline]
    pub(super) fn wish(&self) -> u8 {
        match self.device {
            None => Color::Yellow.bit() * u8::from(self.arms.count() == 1),
            Some(_) => self.flower().map_or(0, Color::bit),
        }
    }

    pub(super) fn lantern(&self) -> Option<Color> {
        if let Some(Device::Lantern { color }) = self.device { Some(color) } else { None }
    }

    /// The color that it asks for, if it is a flower.
    pub(super) fn flower(&self) -> Option<Color> {
        match self.device {
            Some(Device::Flower { color }) => Some(color),
            None if self.arms.count() == 1 => Some(Color::Yellow),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn inlet(&self) -> Option<Side> {
        match self.device? {
            Device::Crystal { inlet, .. } | Device::Prism { inlet, .. } => Some(side_of(inlet)),
            _ => None,
        }
    }

    /// The color that a crystal or prism takes or sends on an arm.
    pub(super) fn color_on(&self, side: Side) -> Option<Color> {
        let inlet = self.inlet().filter(|_| self.arms.has(side))?;
        Some(match self.device? {
            Device::Crystal { input, output, .. } => {
                if side == inlet {
                    input
                } else {
                    output
                }
            }
            Device::Prism { outputs, .. } if side != inlet => {
                outputs[usize::from(self.first_outlet() != Some(side))]
            }
            _ => Color::White,
        })
    }

    /// The first arm clockwise from the inlet.
    pub(super) fn first_outlet(&self) -> Option<Side> {
        let inlet = self.inlet()?;
        (1..4).map(|turns| (inlet + 4 - turns) % 4).find(|&side| self.arms.has(side))
    }

    /// What is wrong with it, if anything.
    pub(super) fn problem(&self) -> Option<&'static str> {
        Some(match (self.device, self.arms.count()) {
            _ if !(1..=15).contains(&self.arms.0) => "a tile has one to four arms",
            (Some(Device::Flower { .. }), 2..) => "a flower has one arm",
            (Some(Device::Crystal { .. }), 1 | 3..) => "a crystal has two arms",
            (Some(Device::Prism { .. }), ..=2 | 4) => "a prism has three arms",
            (Some(Device::Crystal { input, output, .. }), _) if input == output => IDLE_CRYSTAL,
            _ if self.inlet().is_some_and(|inlet| !self.arms.has(inlet)) => {
                "an inlet must be one of the tile's arms"
            }
            _ => return None,
        })
    }
}
