//! Settings and share codes.

use puzzlemill::*;

use crate::{assert_fails, kind, settings};

#[test]
fn wrong_names_and_values_are_named() {
    let mut market = settings("market", "");
    let before = market.clone();
    assert_fails(
        market.set("animals", Value::Int(3)),
        "no setting called \"animals\"; choose from min_animals",
    );
    for value in [
        Value::Int(0),
        Value::Int(-1),
        Value::Int(1 << 40),
        Value::Float(2.5),
        Value::Text("many"),
        Value::Bool(true),
    ] {
        assert_fails(
            market.set("max_animals", value),
            "`max_animals`: it must be a whole number from 1 to 32",
        );
    }
    assert_fails(market.set("reward_chance", Value::Float(f64::NAN)), "from 0 to 1");
    assert_fails(market.set("rewards", Value::Text("perhaps")), "true or false");
    assert_eq!(market, before);
    assert_fails(kind("market").preset("brutal"), "choose from easy, medium, hard");
    assert_fails(Registry::standard().kind("chess"), "no kind called \"chess\"");
    assert_fails(kind("market").settings_of_version(99), "generator has version 99");
}

#[test]
fn values_come_in_any_fair_form() {
    let mut market = settings("market", "rewards=No reward_chance=0.25");
    market.set("max_animals", Value::Float(9.0)).unwrap();
    let values = ["rewards", "reward_chance", "max_animals"].map(|name| market.get(name).unwrap());
    assert_eq!(values, [Value::Bool(false), Value::Float(0.25), Value::Int(9)]);
}

#[test]
fn share_codes_round_trip_as_people_type_them() {
    let registry = Registry::standard();
    for words in ["", "easy", "hard max_animals=31 reward_chance=0.999 rewards=no"] {
        for seed in [0, 1, 31, 32, 1 << 53, u64::MAX] {
            let code = settings("market", words).share_code(seed);
            let sloppy = format!(
                " {} ",
                code.to_lowercase().replace('0', "o").replace('1', "l").replace('-', " ")
            );
            for code in [code, sloppy] {
                assert_eq!(
                    registry.read_share_code(&code).unwrap(),
                    (settings("market", words), seed)
                );
            }
        }
    }
    assert_eq!(settings("market", "easy").share_code(42), "MARKET-1101-AT");
}

#[test]
fn any_one_slip_in_a_share_code_is_caught() {
    let registry = Registry::standard();
    let code = settings("market", "hard max_queue=5").share_code(123_456_789);
    let digits: Vec<char> = code["MARKET".len()..].replace('-', "").chars().collect();
    let read = |digits: &[char]| {
        registry.read_share_code(&format!("MARKET-{}", String::from_iter(digits)))
    };
    assert!(read(&digits).is_ok());
    for at in 0..digits.len() {
        for wrong in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&wrong| wrong != digits[at])
        {
            let mut typed = digits.clone();
            typed[at] = wrong;
            assert_fails(read(&typed), "mistyped");
        }
        if at > 0 && digits[at] != digits[at - 1] {
            let mut typed = digits.clone();
            typed.swap(at, at - 1);
            assert_fails(read(&typed), "mistyped");
        }
    }
    assert_fails(registry.read_share_code("MARKET"), "a kind, a hyphen");
    assert_fails(registry.read_share_code("MARKET-"), "mistyped");
    assert_fails(registry.read_share_code("MARKET-1U"), "never has a \"U\"");
}
