//! The language's random numbers, which come from RC4.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

#[derive(Clone, Debug)]
struct Rc4 {
    bytes: [u8; 256],
    i: u8,
    j: u8,
}

impl Rc4 {
    fn new(key: &[u8]) -> Self {
        let mut bytes: [u8; 256] = std::array::from_fn(|at| at as u8);
        let mut j = 0_u8;
        for (i, &key_byte) in (0..256).zip(key.iter().cycle()) {
            j = j.wrapping_add(bytes[i]).wrapping_add(key_byte);
            bytes.swap(i, j.into());
        }
        Self { bytes, i: 0, j: 0 }
    }

    fn byte(&mut self) -> u8 {
        self.i = self.i.wrapping_add(1);
        self.j = self.j.wrapping_add(self.bytes[usize::from(self.i)]);
        let (i, j) = (usize::from(self.i), usize::from(self.j));
        self.bytes.swap(i, j);
        self.bytes[usize::from(self.bytes[i].wrapping_add(self.bytes[j]))]
    }

    fn fraction(&mut self) -> f64 {
        let number = (0..7).fold(0_u64, |number, _| number << 8 | u64::from(self.byte()));
        number as f64 / (1_u64 << 56) as f64
    }
}

/// The generator after some draws. Within one level, their number is all that tells two apart.
#[derive(Clone, Debug)]
pub struct Dice {
    draws: u64,
    generator: Arc<Rc4>,
}

impl Dice {
    pub fn new(seed: &str) -> Self {
        Self { draws: 0, generator: Arc::new(Rc4::new(seed.as_bytes())) }
    }
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        self.draws == other.draws
    }
}

impl Eq for Dice {}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.draws.hash(hasher);
    }
}

/// The draws that follow some [`Dice`]. It keeps them, so that a search can go back to any.
pub struct Tape {
    /// The generator after all of `fractions`.
    end: Dice,
    fractions: Vec<f64>,
    /// The draws used so far.
    pub next: usize,
}

impl Tape {
    pub fn new(dice: &Dice) -> Self {
        Self { end: dice.clone(), fractions: Vec::new(), next: 0 }
    }

    /// One of `count` things, from 0.
    pub fn draw(&mut self, count: usize) -> usize {
        if self.next == self.fractions.len() {
            self.fractions.push(Arc::make_mut(&mut self.end.generator).fraction());
            self.end.draws += 1;
        }
        self.next += 1;
        // Seven bytes can round up to 1.
        ((self.fractions[self.next - 1] * count as f64) as usize).min(count - 1)
    }

    /// The generator after the furthest draw.
    pub fn end(&self) -> &Dice {
        &self.end
    }

    pub fn bytes(&self) -> u64 {
        8 * self.fractions.len() as u64
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn seed_1_gives_puzzlescripts_first_draws() {
        let mut generator = super::Rc4::new(b"1");
        let draws = [(); 3].map(|()| generator.fraction());
        assert_eq!(draws, [0.37540831733284075, 0.44708610273418403, 0.628728326710293]);
    }
}
