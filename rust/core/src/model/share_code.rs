//! Short codes that name a generated puzzle, such as `MARKET-1201-AC`.
//!
//! After the kind come digits in Crockford's base 32: the generator version, a preset (0 for the
//! defaults), the number of settings that differ from it, each one's position and value, the seed,
//! and a check digit. Numbers before the seed take four bits a digit, low bits first, with the fifth
//! bit set while more follow.

use crate::basics::{Error, Flaw};
use crate::model::{Registry, Settings};

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub(crate) fn write(settings: &Settings, seed: u64) -> String {
    let changes_from = |base: &Settings| -> Vec<(usize, u32)> {
        let pairs = settings.stored.iter().copied().enumerate();
        pairs.filter(|&(index, value)| base.stored[index] != value).collect()
    };
    let candidates = (0..=settings.schema().presets.len())
        .filter_map(|preset| Some((preset, changes_from(&base(settings, preset)?))));
    // The first of the nearest, so that a preset added later changes no code that had no changes.
    let (preset, changes) = candidates.min_by_key(|(_, changes)| changes.len()).unwrap_or_default();

    let mut digits = Vec::new();
    let changed = changes.iter().flat_map(|&(index, value)| [index as u32, value]);
    for mut number in
        [settings.version(), preset as u32, changes.len() as u32].into_iter().chain(changed)
    {
        while number >= 16 {
            digits.push(16 | (number & 15) as u8);
            number >>= 4;
        }
        digits.push(number as u8);
    }
    let seed_digits = (64 - seed.leading_zeros()).div_ceil(5).max(1);
    digits.extend((0..seed_digits).rev().map(|place| (seed >> (5 * place)) as u8 & 31));
    let kind = settings.kind().name().to_ascii_uppercase();
    digits.push(check_digit(&kind, &digits));

    let mut code = kind;
    for group in digits.chunks(4) {
        code.push('-');
        code.extend(group.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])));
    }
    code
}

pub(crate) fn read(registry: &Registry, code: &str) -> Result<(Settings, u64), Error> {
    let code = Code::parse(code)?;
    let defaults = registry.kind(&code.kind)?.settings_of_version(code.version)?;
    let newer =
        || Flaw::new("this share code has settings that need a newer release of Puzzlemill");
    let mut settings = base(&defaults, code.preset as usize).ok_or_else(newer)?;
    for (index, value) in code.changes {
        let setting = settings.schema().settings.get(index as usize).ok_or_else(newer)?;
        setting.domain.decode(value).ok_or_else(newer)?;
        settings.stored[index as usize] = value;
    }
    Ok((settings, code.seed))
}

/// The seed in a code, which can be read without knowing its kind.
pub(crate) fn seed(code: &str) -> Option<u64> {
    Code::parse(code).ok().map(|code| code.seed)
}

fn base(settings: &Settings, preset: usize) -> Option<Settings> {
    match preset.checked_sub(1) {
        None => Some(Settings::new(settings.kind(), settings.schema())),
        Some(index) => settings.preset(settings.schema().presets.get(index)?.name).ok(),
    }
}

struct Code {
    kind: String,
    version: u32,
    preset: u32,
    changes: Vec<(u32, u32)>,
    seed: u64,
}

impl Code {
    fn parse(code: &str) -> Result<Self, Flaw> {
        // Messengers turn hyphens into dashes.
        let is_gap =
            |c: char| c.is_whitespace() || c == '-' || ('\u{2010}'..='\u{2015}').contains(&c);
        let code = code.trim().to_ascii_uppercase();
        let (kind, rest) = code.split_once(is_gap).ok_or_else(|| {
            Flaw::new("a share code is a kind, a hyphen, and then letters and digits")
        })?;
        let mut digits =
            rest.chars().filter(|&c| !is_gap(c)).map(digit).collect::<Result<Vec<_>, _>>()?;
        let mistyped =
            || Flaw::new("this share code is mistyped or cut short: its check character is wrong");
        if digits.pop() != Some(check_digit(kind, &digits)) {
            return Err(mistyped());
        }
        Self::unpack(kind, &digits).ok_or_else(mistyped)
    }

    fn unpack(kind: &str, digits: &[u8]) -> Option<Self> {
        let mut digits = digits.iter().copied();
        let mut number = || {
            let mut value = 0;
            for shift in (0..32).step_by(4) {
                let digit = digits.next()?;
                value |= u32::from(digit & 15) << shift;
                if digit < 16 {
                    return Some(value);
                }
            }
            None
        };
        let (version, preset, changed) = (number()?, number()?, number()?);
        let changes = (0..changed).map(|_| Some((number()?, number()?))).collect::<Option<_>>()?;
        let first = u64::from(digits.next()?);
        let seed =
            digits.try_fold(first, |seed, digit| Some(seed.checked_mul(32)? | u64::from(digit)))?;
        Some(Self { kind: kind.to_ascii_lowercase(), version, preset, changes, seed })
    }
}

fn digit(symbol: char) -> Result<u8, Flaw> {
    let meant = match symbol {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let position = DIGITS.iter().position(|&known| char::from(known) == meant);
    position
        .map(|digit| digit as u8)
        .ok_or_else(|| Flaw::new(format!("a share code never has a \"{symbol}\"")))
}

/// A polynomial over GF(32), so that any one wrong digit and any two swapped neighbours are caught.
fn check_digit(kind: &str, digits: &[u8]) -> u8 {
    let double = |value: u8| (value << 1) ^ if value & 16 == 0 { 0 } else { 0b10_0101 };
    let symbols = kind.bytes().map(|letter| letter & 31).chain(digits.iter().copied());
    symbols.fold(1, |check, symbol| double(check ^ symbol))
}
