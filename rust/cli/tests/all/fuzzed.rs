//! The fuzz targets' checks, on their seeds and on every input that once failed.

#[path = "../../../fuzz/src/checks.rs"]
mod checks;
#[path = "../../../fuzz/src/seeds.rs"]
mod seeds;

use std::fs;
use std::path::Path;

use puzzlemill::Registry;

#[test]
fn seeds_and_past_faults_pass() {
    let registry = Registry::standard();
    for (target, check) in [
        ("text", checks::text as fn(&Registry, &[u8])),
        ("rulebook", checks::rulebook),
        ("game_id", checks::game_id),
        ("share_code", checks::share_code),
        ("pack", checks::pack),
        ("save", checks::save),
        ("commands", checks::commands),
        ("draft", checks::draft),
        ("progress", checks::progress),
    ] {
        let seeds = seeds::of(&registry, target);
        assert!(!seeds.is_empty(), "{target} has no seeds");
        seeds.iter().for_each(|seed| check(&registry, seed));
        let found = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/found").join(target);
        for file in fs::read_dir(found).into_iter().flatten() {
            let path = file.unwrap().path();
            println!("{}", path.display());
            check(&registry, &fs::read(path).unwrap());
        }
    }
}
