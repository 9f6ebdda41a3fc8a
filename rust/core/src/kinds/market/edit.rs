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

fn marks(draft: &Draft) -> Vec<Vec<Mark>> {
    let label = |text: &str| vec![Mark::new(text, "")];
    let list = |colors: &[Color]| {
        let mark = |&color: &Color| {
            Mark::new(color.name(), SHADES[color as usize]).of_piece("color", &[color as u32])
        };
        colors.iter().map(mark).chain(label("+")).collect::<Vec<_>>()
    };
    let animal = |(number, animal): (usize, &Animal)| {
        [label(&number.to_string()), list(&animal.wishes), label("→"), list(&animal.reward)]
            .concat()
    };
    let queue = [label("queue"), list(&draft.queue)].concat();
    [queue].into_iter().chain(draft.animals.iter().enumerate().map(animal)).collect()
}

fn place(draft: &mut Draft, at: Cell, _: &str, values: &[u32]) {
    let color = values.first().map(|&color| Color::ALL[color as usize]);
    let [column, animal] = [at.x, at.y].map(|number| (number as usize).checked_sub(1));
    let (list, index) = match (column, animal) {
        (None, Some(animal)) if color.is_none() => return drop(draft.animals.remove(animal)),
        (None, _) => return,
        (Some(column), None) => (&mut draft.queue, column),
        (Some(column), Some(animal)) => {
            let Animal { wishes, reward } = &mut draft.animals[animal];
            column.checked_sub(wishes.len() + 2).map_or((wishes, column), |index| (reward, index))
        }
    };
    match color {
        Some(color) if index < list.len() => list[index] = color,
        Some(color) if index == list.len() => list.push(color),
        None if index < list.len() => drop(list.remove(index)),
        _ => {}
    }
}
