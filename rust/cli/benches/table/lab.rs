//! The level lab, on each kind's medium levels.

use puzzlemill::lab::{Aim, Curation, Variation};
use puzzlemill::{AnyKind, Budget, Cancel, Level};

use crate::figure::duration;
use crate::measure::{percentile, timed};
use crate::{Cells, Row, cells, row};

const ANALYZED: u64 = 40;
const VARIED: usize = 5;
const CURATED: usize = 10;

pub fn rows(kind: AnyKind) -> Vec<Row> {
    vec![row(format!("{} medium: the lab", kind.name()), move || measure(kind))]
}

fn measure(kind: AnyKind) -> Cells {
    let settings = kind.preset("medium").unwrap();
    let levels =
        Vec::from_iter((1..=ANALYZED).map(|seed| settings.generate(seed, &Cancel::new()).unwrap()));
    let seconds = |levels: &[Level], work: &dyn Fn(&Level)| {
        Vec::from_iter(levels.iter().map(|level| timed(|| work(level)).1))
    };
    let solving = seconds(&levels, &|level| drop(level.start().solve(&mut Budget::default())));
    let analyzing = seconds(&levels, &|level| drop(level.analyze(&mut Budget::default())));
    let vary = |aim| {
        let run = |level: &Level| {
            let budget = &mut Budget::new(Variation::DEFAULT_WORK);
            Variation::new(aim).run(level, 1, 1, budget, |_| ()).unwrap();
        };
        duration(percentile(&seconds(&levels[..VARIED], &run), 50))
    };
    let curate = || Curation::new(CURATED, &Cancel::new(), &|_, _| ())?.of_levels(levels.clone());
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let curating = Vec::from_iter((0..3).map(|_| timed(|| one_thread.install(curate).unwrap()).1));
    cells![
        "Solve" => duration(percentile(&solving, 50)),
        "Analyze" => duration(percentile(&analyzing, 50)),
        "Analyze, worst" => duration(percentile(&analyzing, 100)),
        "Vary, similar" => vary(Aim::Similar),
        "Vary, harder" => vary(Aim::Harder),
        "Curate 10 of 40" => duration(percentile(&curating, 50)),
    ]
}
