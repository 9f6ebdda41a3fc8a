//! What each verb answers.

use puzzlemill::{Cancel, Registry};
use serde_json::{Value, json};

use crate::{MARKET, answers, command, run};

#[test]
fn every_kind_goes_through_every_verb() {
    for kind in answers("kinds", "") {
        let name = kind["name"].as_str().unwrap();
        let text = run(&format!("generate {name} --preset easy --count 3"), "").unwrap();
        let json = run(&format!("convert {name} -"), &text).unwrap();
        assert_eq!(run(&format!("convert {name} - --format text"), &json).unwrap(), text);

        let first = json.lines().next().unwrap();
        let moves = answers(&format!("solve {name} -"), first)[0]["commands"].to_string();
        assert_eq!(answers(&format!("play {name} - --moves {moves}"), first)[0]["solved"], true);
        assert_eq!(
            answers(&format!("hint {name} - --moves {moves}"), first)[0]["status"],
            "solved"
        );
        assert!(
            answers(&format!("rate {name} -"), &text)
                .iter()
                .all(|rating| rating["difficulty"].is_f64())
        );
        for (verb, words) in [("solve", "Solved in"), ("rate", "Difficulty"), ("hint", "Play:")] {
            assert_eq!(run(&format!("{verb} {name} -"), &text).unwrap().matches(words).count(), 3);
        }
        assert!(run(&format!("kinds {name}"), "").unwrap().contains("Presets:"));
    }
}

#[test]
fn generate_follows_seeds_codes_and_settings_on_any_number_of_threads() {
    let generate =
        |flags: &str| run(&format!("generate market --format json {flags}"), "").unwrap();
    let many = generate("--preset hard --set max_queue=2 --seed 5 --count 300 --jobs 1");
    assert_eq!(generate("--preset hard --set max_queue=2 --seed 5 --count 300 --jobs 3"), many);
    let line = many.lines().nth(200).unwrap();
    let level: Value = serde_json::from_str(line).unwrap();
    assert_eq!(level["seed"], 205);
    assert_eq!(generate(&format!("--code {}", level["share_code"].as_str().unwrap())).trim(), line);
}

#[test]
fn answers_have_their_keys_in_input_order() {
    let two = format!("{MARKET}===\nqueue: red\nanimal: blue\n");
    let solved = answers("solve market -", &two);
    assert_eq!((&solved[0]["status"], &solved[0]["optimal"]), (&json!("solved"), &json!(true)));
    assert_eq!(solved[0]["commands"][1], json!({"type": "give", "animal": 2}));
    assert_eq!(
        solved[1],
        json!({"status": "unsolvable", "optimal": false, "moves": 0, "commands": []})
    );
    assert_eq!(answers("solve market - --budget 0", MARKET)[0]["status"], "unknown");
    assert_eq!(answers("rate market - --budget 0", MARKET)[0]["difficulty"], Value::Null);
    assert_eq!(
        answers("count market -", &two),
        [1, 0].map(|n| json!({"solutions": n, "complete": true, "differences": []}))
    );
    assert_eq!(answers("rate market -", MARKET)[0]["metrics"]["random_win_chance"], 0.5);

    let lost = &answers("hint market - --moves 1", MARKET)[0];
    assert_eq!((&lost["status"], &lost["undo_steps"]), (&json!("lost"), &json!(1)));
    let end = &answers("play market - --moves 2,0", MARKET)[0];
    assert_eq!(end["text"], "queue: blue\nanimal: pink\nanimal: blue -> pink\n");
    assert_eq!(end["refused"][0]["reason"]["code"], "not_wanted");
}

#[test]
fn bad_input_fails_with_its_cause() {
    for (words, input, message) in [
        (
            "solve market -",
            "queue: pink\nanimal: pnik",
            "standard input: line 2, column 9: \"pnik\" is not a color",
        ),
        ("solve market no-such-file", "", "cannot read no-such-file"),
        ("solve chess -", "", "no kind called \"chess\""),
        ("hint market - --moves 2", MARKET, "move 1 is refused: That animal does not want pink."),
        ("generate market --set max_animals", "", "NAME=VALUE"),
        ("generate market --set max_animals=99", "", "`max_animals`"),
        ("generate market --format tatham", "", "market has no format \"tatham\""),
        ("generate market --seed 18446744073709551615 --count 2", "", "would pass the largest"),
    ] {
        let error = run(words, input).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn dailies_follow_the_date_and_the_series() {
    let daily = |flags: &str| run(&format!("daily market --format json {flags}"), "");
    let market = Registry::standard().kind("market").unwrap();
    let level =
        market.dailies()[0].daily(market, "2027-01-04".parse().unwrap(), &Cancel::new(), || ());
    assert_eq!(daily("--date 2027-01-04").unwrap().trim(), level.unwrap().to_json());
    assert_ne!(daily("--date 2027-01-05"), daily("--date 2027-01-04"));
    assert_eq!(daily("--series DAILY").unwrap().lines().count(), 1);
    assert!(daily("--series huge").unwrap_err().contains("choose from daily"));
    assert!(daily("--date 04/01/2027").unwrap_err().contains("year, month and day"));
}

#[test]
fn a_campaign_is_a_pack_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let made = command("campaign market --jobs 2 -o made").current_dir(&folder).output().unwrap();
    assert!(made.status.success(), "{made:?}");
    let pack = std::fs::read_to_string(folder.path().join("made")).unwrap();
    let stages = Registry::standard().kind("market").unwrap().stages().unwrap();
    let verdict = &answers("verify -", &pack)[0];
    assert_eq!(verdict["levels"], stages.iter().map(|stage| stage.levels).sum::<u32>());
    assert_eq!(verdict["ok"], true);
}

#[test]
fn a_pack_is_the_same_for_any_jobs_split_or_interruption() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |words: &str| {
        let mut command = command(words);
        command.current_dir(&folder);
        command
    };
    let succeeds = |words: &str| inside(words).output().unwrap().status.success();
    let bytes = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    let mine = |flags: &str| format!("mine hands --preset mini --keep 4 {flags}");

    let summary =
        String::from_utf8(inside(&mine("--count 3000 --jobs 1 -o whole")).output().unwrap().stdout)
            .unwrap();
    assert!(summary.contains("###") && summary.contains("Wrote 28 levels"), "{summary}");
    assert!(
        succeeds(&mine("--count 700 --jobs 3 -o a"))
            && succeeds(&mine("--seed 701 --count 2300 -o b"))
    );
    assert!(
        succeeds("merge b a -o joined")
            && succeeds("verify joined")
            && !succeeds("merge a a -o twice")
    );
    assert_eq!(bytes("joined"), bytes("whole"));
    let level =
        |pack: &str, index| bytes(pack).split(|&it| it == b'\n').nth(index).unwrap().to_vec();
    for verb in ["merge b a", "repack whole --pack-version 1"] {
        assert!(succeeds(&format!("{verb} --level 3 -o third")) && succeeds("verify third"));
        assert_eq!((level("third", 1), level("third", 2)), (level("whole", 3), Vec::new()));
        assert!(!succeeds(&format!("{verb} --level 29 -o third")));
    }

    // This run is far too long to finish, and its seeds start as the others' do.
    let mut child = inside(&mine("--count 100000000 -o killed")).spawn().unwrap();
    while !folder.path().join("killed.partial").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(succeeds("verify killed.partial") && !folder.path().join("killed").exists());
    assert!(!succeeds(&mine("--count 3000 --set rainbows=no -o killed")));
    std::fs::write(folder.path().join("killed.partial"), bytes("a")).unwrap();
    let resumed = inside(&mine("--count 3000 -o killed")).output().unwrap();
    assert!(String::from_utf8(resumed.stderr).unwrap().contains("Resuming after 700 of 3000"));
    assert_eq!(bytes("killed"), bytes("whole"));
    assert!(!folder.path().join("killed.partial").exists());

    let tampered =
        String::from_utf8(bytes("whole")).unwrap().replacen("\"quality\":0.", "\"quality\":0.0", 1);
    assert!(run("verify -", &tampered).unwrap_err().contains("does not verify"));
    assert!(!succeeds(&mine("--set width=6 -o impossible")));
    std::fs::write(folder.path().join("notes"), "mine").unwrap();
    assert!(!succeeds(&mine("-o notes")) && !succeeds("merge a b -o notes"));
    assert_eq!(bytes("notes"), b"mine");
}

#[test]
fn a_faulty_puzzle_is_reported_and_the_rest_are_answered() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("three"), "01\n===\n0x\n01\n===\n012\n===\n0?\n01\n")
        .unwrap();
    let output = command("solve flood three --json").current_dir(&folder).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches("solved").count(), 2);
    assert!(errors.contains("three: line 3") && errors.contains("three: line 8"), "{errors}");
    assert!(!output.status.success());
}

#[test]
fn convert_does_not_pass_on_a_stale_goal() {
    let made = run("generate market --preset easy --format json", "").unwrap();
    let (front, _) = made.split_once("\"puzzle\"").unwrap();
    let edited =
        format!(r#"{front}"puzzle":{{"queue":["red"],"animals":[{{"wishes":["red"]}}]}}}}"#);
    let level: serde_json::Value =
        serde_json::from_str(&run("convert market -", edited).unwrap()).unwrap();
    assert!(level["goal"]["moves"] == 1 && level.get("share_code").is_none(), "{level}");
}

#[test]
fn large_markets_are_mined_and_no_pack_is_replaced_by_an_empty_one() {
    let folder = tempfile::tempdir().unwrap();
    let succeeds = |words| command(words).current_dir(&folder).output().unwrap().status.success();
    let pack = || std::fs::read_to_string(folder.path().join("pack")).unwrap();
    assert!(succeeds("mine market --set min_animals=32 --set max_animals=32 --count 2 -o pack"));
    let good = pack();
    assert_eq!(good.lines().count(), 3);
    let empty = good.lines().next().unwrap().replace("\"levels\":2", "\"levels\":0");
    std::fs::write(folder.path().join("empty"), empty).unwrap();
    assert!(!succeeds("merge empty -o pack") && pack() == good);
}

#[test]
fn level_picks_one_puzzle_and_any_stops_at_a_first_solution() {
    for kind in answers("kinds", "") {
        let name = kind["name"].as_str().unwrap();
        let made =
            |flags: &str| run(&format!("generate {name} --preset easy {flags}"), "").unwrap();
        let (three, second) = (made("--count 3"), made("--seed 2"));
        assert_eq!(run(&format!("convert {name} - --level 2 --format text"), &three), Ok(second));
        let past = run(&format!("solve {name} - --level 4"), &three).unwrap_err();
        assert!(past.contains("no level 4; the last is number 3"), "{past}");
        assert!(run(&format!("solve {name} - --level 0"), &three).is_err());

        let [found] = &answers(&format!("solve {name} - --level 3 --any"), &three)[..] else {
            panic!("{name}")
        };
        let played =
            answers(&format!("play {name} - --level 3 --moves {}", found["commands"]), &three);
        assert_eq!(played[0]["solved"], true);
    }
    let pack = include_str!("../../../core/tests/frozen/1/flood.puzzlepack");
    assert_eq!(answers("verify - --level 2", pack)[0]["levels"], 1);
    assert!(run("verify - --level 3", pack).unwrap_err().contains("no level 3"));
}

#[test]
fn a_game_in_real_time_is_unknown_with_its_reason() {
    let game = run("generate rulebook --preset easy", "").unwrap();
    let game = format!("realtime_interval 1\n{game}");
    let answer = &answers("solve rulebook -", &game)[0];
    assert_eq!([&answer["status"], &answer["reason"]["code"]], ["unknown", "real_time"]);
    let [solved, analyzed] = ["solve", "analyze"].map(|verb| {
        let words = run(&format!("{verb} rulebook -"), &game).unwrap();
        words.lines().last().unwrap().to_owned()
    });
    assert!(solved.starts_with("Unknown. ") && analyzed == solved, "{analyzed}");
}

#[test]
fn people_are_told_a_rulebooks_warnings() {
    let game = run("generate rulebook --preset easy", "")
        .unwrap()
        .replace("| Crate ] ->", "| Crate ] [ Wall ] ->");
    let told = |words: &str| {
        let mut child = command(words).spawn().unwrap();
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), game.as_bytes()).unwrap();
        String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap()
    };
    assert!(
        told("solve rulebook -")
            .starts_with("warning: standard input: line 81, column 1: this rule is passed over")
    );
    assert_eq!(told("solve rulebook - --json"), "");
}
