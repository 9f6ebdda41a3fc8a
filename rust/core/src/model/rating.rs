//! How hard and how good a puzzle is.

use serde::{Serialize, Serializer};

/// A difficulty and a quality, each from 0 to 1, and the named measurements behind them.
///
/// Packs are sorted by ratings, so a kind computes them with `+ - * /` and `sqrt` alone: those give
/// the same bits on every platform, and `ln` or `powf` do not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// From 0, the easiest, to 1.
    pub difficulty: f64,
    /// From 0, the dullest, to 1.
    pub quality: f64,
    /// The measurements, which each kind's page lists.
    #[serde(serialize_with = "as_map")]
    pub metrics: Vec<(&'static str, f64)>,
}

impl Rating {
    /// The number of difficulty bands. They are of equal width, and never change.
    pub const BANDS: usize = 7;

    /// The band that a difficulty lies in, from 0.
    pub fn band_of(difficulty: f64) -> usize {
        ((difficulty * Self::BANDS as f64) as usize).min(Self::BANDS - 1)
    }

    /// A rating, with both scores brought within 0 to 1 and rounded to four places.
    pub fn new(difficulty: f64, quality: f64, metrics: Vec<(&'static str, f64)>) -> Self {
        let score = |value: f64| (value.clamp(0.0, 1.0) * 1e4).round() / 1e4;
        Self { difficulty: score(difficulty), quality: score(quality), metrics }
    }

    /// The measurement called `name`.
    pub fn metric(&self, name: &str) -> Option<f64> {
        self.metrics.iter().find(|(key, _)| *key == name).map(|(_, value)| *value)
    }

    /// Maps 0 to 0, `half` to 0.5, and larger values ever closer to 1.
    pub fn saturate(value: f64, half: f64) -> f64 {
        value / (value + half)
    }
}

fn as_map<S: Serializer>(metrics: &[(&str, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(metrics.iter().copied())
}
