//! The pieces of a market, for editors. The first row is the queue. Each other row is an animal: its
//! number, its wishes, an arrow and its reward.

use super::Market;
use super::rules::{Animal, Color, Draft, MAX_ANIMALS};
use crate::basics::Cell;
use crate::model::{Editor, Mark, Piece, Setting};

const NAMES: &[&str] = &["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"];
const SHADES: [&str; 8] =
    ["#e8302e", "#ff8a1e", "#ffd91f", "#3cb94b", "#2f86f0", "#9150dc", "#ff8fcb", "#8f5a32"];

pub(super) const EDITOR: Editor<Market> = Editor {
    pieces: &[
        Piece::new(
            "color",
            "Replaces a color. On a + it adds one to the queue, the wishes or the reward.",
            &[Setting::choice("color", NAMES, 0, "The color.")],
        ),
        Piece::new("erase", "Takes away a color. On an animal's number it takes the animal.", &[]),
    ],
    options: &[Setting::int("animals", (1, MAX_ANIMALS as u32), 1, "The animals.")],
    sample: "queue: pink\nanimal: pink -> blue\nanimal: pink\nanimal: blue -> pink",
    marks,
    option_values: |draft| vec![draft.animals.len() as u32],
    set_option: |draft, _, animals| draft.animals.resize(animals as usize, Animal::default()),
    place,
    locate: |animal| Cell::new(0, animal.x.saturating_add(1)),
};

/// The column of a row's label. Its first list starts after it.
const LABEL: usize = 0;
/// The cells between an animal's wishes and its reward: the wishes' + and the arrow.
const BEFORE_REWARD: usize = 2;

fn marks(draft: &Draft) -> Vec<Vec<Mark>> {
    let mut queue = vec![Mark::new("queue", "")];
    add_list(&mut queue, &draft.queue);
    let mut rows = vec![queue];
    for (number, animal) in draft.animals.iter().enumerate() {
        let mut row = vec![Mark::new(number.to_string(), "")];
        add_list(&mut row, &animal.wishes);
        row.push(Mark::new("→", ""));
        add_list(&mut row, &animal.reward);
        rows.push(row);
    }
    rows
}

/// Adds some colors, and the + on which another can be placed.
fn add_list(row: &mut Vec<Mark>, colors: &[Color]) {
    for &color in colors {
        row.push(
            Mark::new(color.name(), SHADES[color as usize]).of_piece("color", &[color as u32]),
        );
    }
    row.push(Mark::new("+", ""));
}

fn place(draft: &mut Draft, at: Cell, _: &str, values: &[u32]) {
    // The eraser has no values.
    let color = values.first().map(|&color| Color::ALL[color as usize]);
    let (column, row) = (at.x as usize, at.y as usize);
    let animal = row.checked_sub(1);
    if column == LABEL {
        if let (Some(animal), None) = (animal, color) {
            draft.animals.remove(animal);
        }
        return;
    }
    let index = column - 1;
    let Some(animal) = animal else { return edit_list(&mut draft.queue, index, color) };
    let Animal { wishes, reward } = &mut draft.animals[animal];
    match index.checked_sub(wishes.len() + BEFORE_REWARD) {
        Some(index) => edit_list(reward, index, color),
        None => edit_list(wishes, index, color),
    }
}

/// Replaces, adds or, with no color, erases.
fn edit_list(list: &mut Vec<Color>, index: usize, color: Option<Color>) {
    match color {
        Some(color) if index < list.len() => list[index] = color,
        Some(color) if index == list.len() => list.push(color),
        None if index < list.len() => {
            list.remove(index);
        }
        _ => {}
    }
}
