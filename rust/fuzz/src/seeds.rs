//! Valid inputs for each target, for the fuzzer to start from.

use std::path::Path;

use puzzlemill::{AnyKind, Cancel, Game, History, Level, Pack, PackFormat, Progress, Registry};

use super::checks::{CLOCK, sample, wander};

const TYPED: [&str; 8] = [
    "\u{feff}A title,,\r\nLimit: 3\r\nmode: corner\r\n,1,2\r\n,3,.\r\n",
    "kind: market\ntitle: Fair\nqueue: red\nanimal: red -> blue\n===\n```\nqueue red\nanimal red",
    "rainbows: no\nlinks: 0,0-1,0\nA1;B2;C3;D4;E5\n",
    "#####,\n@1+2c!\nF'x/-.\n",
    "@F 12 - 3, [9] !\n",
    "; One\n\n#####\n#@$.#\n#####\nTitle: A\n\n-####\n##+$#\n#*__#\n#####\n",
    "[\n{\"queue\":[\"red\"],\n\"animals\":[{\"wishes\":[\"red\"],\"reward\":[]}]}\n]\n",
    "Some IDs\n3x3w:c5d7a2b91\n2x2:0110,3\n2x2b0.5:cv9h63\n",
];
/// One of each thing that the language has.
const RULEBOOK: &str = "title All (of it)\ncolor_palette 2\nrun_rules_on_level_start\nmouse_left M
flickscreen 3x3\nsprite_size 2\n=====\nOBJECTS\nBackground .\nblack\n\nPlayer P\nred #0f0\n01\n.0
A\nblue\nB\ntransparent\nM\npink\nLEGEND\nAny = A or B or M\n@ = A and M\nBox = A\nSOUNDS
A move up 1\nsfx0 2\nCOLLISIONLAYERS\nBackground\nPlayer, A, B\nM\nRULES\nstartloop
rigid [ > Player | Box ] -> [ > Player | > Box ] sfx0\n+ [ moving A ] [ B ] -> [ moving A ] [ ^ B ]
endloop\nrandom left [ M | ... | no Any ] -> [ | ... | random Any ] again
late [ @ ] -> [ randomdir B ] checkpoint message Hi (there)\n[ action Player | B ] -> restart
WINCONDITIONS\nall A on M\nno B\nLEVELS\nmessage Go\n.PA.M\n..B.@\n\n(id: two)\nPAM\n";
/// A pack of version 2, as a person might type it.
const PACK: &str = "{\"format\":\"puzzlemill-pack\",\"version\":2,\"kind\":\"flood\"}\r
Title: \" Ponds\"\r\nstudio: {\"a\": [1]}\n\nlevel one\ntags: a, b\nnotes: x\nnotes:\n\"id\": 7
board:\n  limit: 3\n\t012\ngoal: 2, proven\nchecksum: 0\nend level one\nLEVEL\nboard:
  {\"cells\":[[0,1]]}\ndifficulty: 0.5\nquality: 1\nend level\nend pack";
const LABELLED: &str = "kind: flood\nid: one\ntags: a, b\nnotes: x\n012\n===
{\"kind\":\"flood\",\"id\":\"two\",\"tags\":7,\"by\":[1.5],\"puzzle\":{\"cells\":[[0,1]]}}\n";
const SHORTHAND: [&str; 5] = ["0 1,2", "0,0 1,1", "0,0-1,0-1,1 0,0/1,0", "0,0=1 2", "uRdl"];

pub fn of(registry: &Registry, target: &str) -> Vec<Vec<u8>> {
    let mut texts: Vec<String> = match target {
        "text" => TYPED.iter().chain(&[PACK, LABELLED]).map(|&text| text.to_owned()).collect(),
        "pack" => vec![PACK.to_owned()],
        "game_id" => TYPED[7].lines().map(str::to_owned).collect(),
        "rulebook" => vec![RULEBOOK.to_owned()],
        "commands" => SHORTHAND.map(str::to_owned).into(),
        "progress" => {
            let files = progress_files(registry).map(|(_, text)| text).concat();
            vec![files, with_wins(registry, tempfile::tempdir().unwrap().path()).export()]
        }
        _ => Vec::new(),
    };
    for &kind in registry.kinds() {
        for preset in ["easy", "medium"] {
            texts.extend(from_level(target, kind, preset, &sample(kind, preset)));
        }
    }
    let utf16 = TYPED[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.into_iter().map(String::into_bytes).chain((target == "text").then_some(utf16)).collect()
}

fn from_level(target: &str, kind: AnyKind, preset: &str, level: &Level) -> Vec<String> {
    let written = |formats: &[&str]| formats.iter().flat_map(|form| level.write(form)).collect();
    match target {
        "text" => written(&kind.formats()),
        "game_id" => written(&kind.formats()[2..]),
        "share_code" => level.share_code.iter().map(|code| code[..code.len() - 1].into()).collect(),
        "pack" if preset == "easy" => {
            let settings = kind.preset(preset).unwrap();
            let mut pack = Pack::mine(&settings, 1..=2, 2, &Cancel::new(), || ()).unwrap();
            let lines = pack.to_text();
            pack.format = PackFormat::V2;
            vec![lines, pack.to_text()]
        }
        "draft" => vec![level.puzzle().to_string()],
        "save" => vec![played(level).to_json()],
        "commands" => {
            let legal = level.start().legal_commands();
            let ends = legal.iter().take(2).chain(legal.last()).cloned().collect();
            vec![puzzlemill::Data::List(ends).to_string()]
        }
        _ => Vec::new(),
    }
}

fn played(level: &Level) -> History {
    let mut history = History::new(level.clone());
    wander(&mut history, 14);
    history
}

/// The names and texts of a record with a streak, and of a game in the custom slot `fuzz`.
pub fn progress_files(registry: &Registry) -> [(String, String); 2] {
    let folder = tempfile::tempdir().unwrap();
    drop(with_wins(registry, folder.path()));
    let files = std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
    let mut names = files.map(|name| name.into_string().unwrap());
    let game = names.find(|name| name.ends_with(".json") && name != "progress.json").unwrap();
    ["progress.json".to_owned(), game]
        .map(|name| (name.clone(), std::fs::read_to_string(folder.path().join(name)).unwrap()))
}

fn with_wins(registry: &Registry, folder: &Path) -> Progress {
    let kind = registry.kinds()[0];
    let mut progress = Progress::open(registry, folder);
    let daily = progress.dailies(kind, CLOCK.today(), CLOCK).remove(0);
    for slot in [daily, progress.custom("fuzz")] {
        let mut history = progress.begin(Game::new(slot, sample(kind, "easy")), CLOCK);
        for command in history.position().solve(&mut Default::default()).commands() {
            history.execute(command).unwrap();
            progress.note(&history, CLOCK);
        }
    }
    progress.set_value("volume", puzzlemill::Data::of(&[0.5]));
    progress
}
