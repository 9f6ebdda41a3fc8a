//! Editing every kind by its pieces.

use puzzlemill::*;

use crate::{assert_fails, generate, kind, settings};

fn any_value(setting: &Setting, rng: &mut Rng) -> Value<'static> {
    match setting.domain {
        Domain::Int { min, max } => Value::Int(rng.range(min..=max.min(min + 11)).into()),
        Domain::Choice(words) => Value::Text(words[rng.below(words.len() as u32) as usize]),
        _ => Value::Bool(rng.below(2) == 0),
    }
}

#[test]
fn every_kind_starts_from_a_solvable_sample_and_drafts_its_levels() {
    for &kind in Registry::standard().kinds() {
        let sample = AnyDraft::new(kind).unwrap().to_level().unwrap();
        assert!(sample.start().solve(&mut Budget::default()).is_solved(), "{kind:?}");
        let level = generate(&kind.preset("easy").unwrap(), 1);
        assert_eq!(AnyDraft::from_level(&level).to_level().unwrap().puzzle(), level.puzzle());
    }
}

#[test]
fn random_edits_always_leave_a_draft_that_can_be_shown_and_stored() {
    for &kind in Registry::standard().kinds() {
        let (mut draft, mut rng) = (AnyDraft::new(kind).unwrap(), Rng::new(1));
        for _ in 0..300 {
            let marks = draft.marks();
            let [x, y] = [marks[0].len(), marks.len()].map(|side| rng.below(side as u32) as i32);
            let at = Cell::new(x, y);
            if rng.below(8) == 0 {
                let options = draft.options();
                let (option, _) = options[rng.below(options.len() as u32) as usize];
                let value = any_value(option, &mut rng);
                draft.set_option(option.name, value).unwrap();
                assert!(draft.options().contains(&(option, value)), "{kind:?} {}", option.name);
            } else {
                let pieces = draft.all_pieces();
                let piece = &pieces[rng.below(pieces.len() as u32) as usize];
                let values: Vec<_> = piece
                    .fields
                    .iter()
                    .map(|field| (field.name, any_value(field, &mut rng)))
                    .collect();
                draft.place(at, &piece.name, &values).unwrap();
                // What a cell says that it holds can be placed again, and it then says the same.
                if let Some((found, values)) = draft.any_piece_at(at) {
                    let named: Vec<_> =
                        found.fields.iter().map(|f| f.name).zip(values.clone()).collect();
                    draft.place(at, &found.name, &named).unwrap();
                    assert_eq!(draft.any_piece_at(at), Some((found, values)));
                }
            }
            assert_eq!(AnyDraft::from_json(kind, &draft.to_json()).unwrap(), draft);
            assert!(draft.to_level().err().is_none_or(|flaw| flaw.place.is_none()));
            // A market is drawn from its marks, and every other draft by its board.
            match draft.to_level() {
                Ok(level) => assert_eq!(draft.view(), Some(level.start().state())),
                Err(flaw) => assert!(draft.view().is_some() || kind.name() == "market", "{flaw}"),
            }
        }
    }
}

#[test]
fn a_market_is_edited_as_rows() {
    let mut draft =
        AnyDraft::from_level(&kind("market").read_one("queue: red\nanimal: red").unwrap());
    let blue = [("color", Value::Text("blue"))];
    draft.set_option("animals", Value::Int(3)).unwrap();
    assert!(draft.to_level().is_err());
    draft.place(Cell::new(4, 1), "color", &blue).unwrap();
    draft.place(Cell::new(1, 3), "color", &blue).unwrap();
    draft.place(Cell::new(0, 2), "erase", &[]).unwrap();
    let text = draft.to_level().unwrap().start().to_text();
    assert_eq!(text, "queue: red\nanimal: red -> blue\nanimal: blue\n");
    assert_eq!(draft.locate(Cell::new(1, 0)), Cell::new(0, 2));
}

#[test]
fn a_fault_is_named_with_its_cell_and_a_bad_edit_changes_nothing() {
    let mut draft = AnyDraft::from_level(&generate(&settings("pipes", "easy"), 1));
    let before = draft.clone();
    let at = Cell::new(1, 2);
    assert_fails(draft.place(at, "rocket", &[]), "no piece called \"rocket\"");
    assert_fails(draft.place(at, "lantern", &[("color", Value::Int(1))]), "one of yellow");
    assert_fails(draft.place(Cell::new(-1, 0), "turn", &[]), "not on the grid");
    assert_fails(draft.set_option("width", Value::Int(0)), "1 to 256");
    assert_eq!(draft, before);
    assert_eq!(draft.piece_at(at).unwrap().0.name, draft.any_piece_at(at).unwrap().0.name);
    draft.place(at, "crystal", &[("output", Value::Text("yellow"))]).unwrap();
    let flaw = draft.to_level().unwrap_err();
    assert_eq!((flaw.cell, &*flaw.message), (Some(at), "a crystal must change the color"));
}

#[test]
fn ragged_and_empty_drafts_can_be_edited() {
    for json in [r#"{"cells":[]}"#, r#"{"cells":[[],[1,200],[null]]}"#] {
        let mut draft = AnyDraft::from_json(kind("flood"), json).unwrap();
        assert!(draft.to_level().is_err());
        draft.set_option("width", Value::Int(2)).unwrap();
        draft.set_option("height", Value::Int(1)).unwrap();
        draft.place(Cell::new(1, 0), "color", &[("color", Value::Int(3))]).unwrap();
        assert!(draft.to_level().is_ok());
    }
}
