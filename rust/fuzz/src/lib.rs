//! What the fuzz targets share. CONTRIBUTING.md says how to run them.

pub mod checks;
pub mod seeds;

use std::path::Path;
use std::sync::LazyLock;

use puzzlemill::Registry;

pub static REGISTRY: LazyLock<Registry> =
    LazyLock::new(|| Registry::standard().with::<sokoban::Sokoban>());

/// Fuzzes the check of this name, starting from its seeds.
#[macro_export]
macro_rules! target {
    ($name:ident) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::write_seeds(stringify!($name)),
            |bytes: &[u8]| $crate::checks::$name(&$crate::REGISTRY, bytes)
        );
    };
}

pub fn write_seeds(target: &str) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    std::fs::create_dir_all(&corpus).unwrap();
    for (number, seed) in seeds::of(&REGISTRY, target).iter().enumerate() {
        std::fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
}
