//! The generators: rooms that need their arithmetic, alone or joined by flags into a world.

mod misses;
mod plan;
mod settings;
mod v1;
mod v2;

use super::Sums;
use crate::basics::{Cancel, Error, Rng};
use crate::model::remedy::with_remedy;
use crate::model::{Generated, Generator, Settings};

pub(super) const V1: Generator<Sums> = Generator {
    schema: &settings::V1,
    run: |settings, rng, cancel| generate(v1::world, settings, V1_WORK, rng, cancel),
};

pub(super) const V2: Generator<Sums> = Generator {
    schema: &settings::V2,
    run: |settings, rng, cancel| {
        // One room may take `max_positions`, so a designer who raises that is willing to wait.
        let work = V2_WORK.max(V2_FULL_ROOMS * u64::from(settings.number("max_positions")));
        generate(v2_or_v1, settings, work.min(V1_WORK), rng, cancel)
    },
};

/// The work for one room.
const V1_WORK: u64 = 30_000_000;
const V2_WORK: u64 = 5_000_000;
/// Version 2 always has the work to search so many rooms of the largest size allowed.
const V2_FULL_ROOMS: u64 = 20;
/// The work for one room when trying a change of the settings, after a refusal.
const REMEDY_WORK: u64 = 300_000;

type Builder = fn(&Settings, u64, &mut Rng, &Cancel) -> Result<Generated<Sums>, Error>;

fn generate(
    build: Builder,
    settings: &Settings,
    work: u64,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sums>, Error> {
    let fresh = rng.clone();
    build(settings, work, rng, cancel).map_err(|refusal| {
        with_remedy(refusal, settings, &[], |changed| {
            build(changed, REMEDY_WORK, &mut fresh.clone(), cancel).is_ok()
        })
    })
}

/// Some settings of version 1 leave no floor for boxes that can all move, and they must still work.
fn v2_or_v1(
    settings: &Settings,
    work: u64,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Sums>, Error> {
    let mut fresh = rng.clone();
    let suits_v1 = settings.number("locks") == 1 && !settings.is_on("negatives");
    match v2::world(settings, work, rng, cancel) {
        Err(_) if suits_v1 => v1::world(settings, work, &mut fresh, cancel),
        made => made,
    }
}
