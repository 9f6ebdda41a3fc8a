//! What the lab is asked to do, in plain data for another thread.

use std::sync::Mutex;

use puzzlemill::lab::{Analysis, Curation, Twins};
use puzzlemill::{Budget, Cancel, Level, Pack, Settings};

use crate::pool::locked;
use crate::variation::Order;

pub enum Job {
    Analyze { level: Level, earlier: Vec<Level>, budget: Budget },
    Vary { order: Order, seed: u64, count: usize },
    Curate { source: Source, count: usize },
}

/// Where a campaign's levels come from.
pub enum Source {
    Levels(Vec<Level>),
    Settings(Vec<Settings>, u64),
    Examples(Vec<Level>, u64),
}

pub enum Answer {
    Analysis(Analysis),
    Levels(Vec<Level>),
    Pack(Pack),
}

/// What a job has to tell before it ends, until the main thread has taken it.
#[derive(Default)]
pub struct News {
    pub found: Mutex<Vec<Level>>,
    pub progress: Mutex<Option<(u64, u64)>>,
}

impl Job {
    pub fn run(self, news: &News, cancel: &Cancel) -> Result<Answer, String> {
        match self {
            Self::Analyze { level, earlier, budget } => {
                let mut analysis = level.analyze(&mut budget.with_cancel(cancel));
                let mut twins = Twins::default();
                for other in earlier.iter().take_while(|_| !cancel.is_cancelled()) {
                    twins.add(other);
                }
                analysis.findings.extend(twins.add(&level));
                Ok(Answer::Analysis(analysis))
            }
            Self::Vary { order, seed, count } => {
                let tell = |level: &Level| locked(&news.found).push(level.clone());
                order.run(seed, count, cancel, tell).map(Answer::Levels)
            }
            Self::Curate { source, count } => {
                let tell = |done, total| *locked(&news.progress) = Some((done, total));
                let pack = Curation::new(count, cancel, &tell).and_then(|curation| match source {
                    Source::Levels(levels) => curation.of_levels(levels),
                    Source::Settings(recipes, seed) => curation.of_settings(&recipes, seed),
                    Source::Examples(examples, seed) => curation.of_examples(&examples, seed),
                });
                pack.map(Answer::Pack).map_err(|error| error.to_string())
            }
        }
    }
}
