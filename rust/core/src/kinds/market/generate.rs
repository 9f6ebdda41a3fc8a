//! The generator: it plays forwards, and invents the wishes on the way.
//!
//! First it draws a ledger of amounts: how many colors each animal takes and pays, in the order that
//! they could leave. It draws only amounts from which the ledger can still close, so the limits on
//! animals, colors, wishes and rewards are met at the first attempt. Then it hands each color in the
//! queue to a random animal that can have it, which now has always wanted it.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::rules::{Animal, Color, Command, Draft, Puzzle};
use super::{Market, count};
use crate::basics::{Budget, Cancel, Error, Exhausted, Rng};
use crate::model::Value::{Float, Int};
use crate::model::{Generated, Generator, Preset, Schema, Setting, Settings};

pub(super) const V1: Generator<Market> = Generator { schema: &SCHEMA, run: generate };

const SCHEMA: Schema = Schema {
    version: 1,
    settings: &[
        Setting::int("min_animals", (1, 32), 4, "The fewest animals."),
        Setting::int("max_animals", (1, 32), 6, "The most animals."),
        Setting::int("min_colors", (1, 8), 3, "The fewest different colors."),
        Setting::int("max_colors", (1, 8), 4, "The most different colors."),
        Setting::int("min_wishes", (1, 8), 1, "The fewest colors that an animal wants."),
        Setting::int("max_wishes", (1, 8), 3, "The most colors that an animal wants."),
        Setting::bool(
            "rewards",
            true,
            "Whether animals pay. If not, the whole queue is there from the start, and nobody can lose.",
        ),
        Setting::int("min_reward", (1, 8), 1, "The fewest colors in a reward."),
        Setting::int("max_reward", (1, 8), 3, "The most colors in a reward."),
        Setting::fraction(
            "reward_chance",
            0.8,
            "The chance that an animal pays when it need not. At 1, only the last animal is plain.",
        ),
        Setting::int(
            "max_queue",
            (1, 16),
            3,
            "The most colors in the queue at the start, when animals pay.",
        ),
        Setting::fraction(
            "min_win_chance",
            0.0,
            "The least chance that random taps win, when animals pay.",
        ),
        Setting::fraction(
            "max_win_chance",
            1.0,
            "The greatest chance that random taps win, when animals pay.",
        ),
    ],
    presets: &[
        Preset {
            name: "easy",
            values: &[
                ("min_animals", Int(3)),
                ("max_animals", Int(4)),
                ("min_colors", Int(2)),
                ("max_colors", Int(3)),
                ("max_wishes", Int(2)),
                ("max_reward", Int(2)),
                ("max_queue", Int(2)),
                ("min_win_chance", Float(0.5)),
                ("max_win_chance", Float(0.95)),
            ],
        },
        Preset {
            name: "medium",
            values: &[("min_win_chance", Float(0.1)), ("max_win_chance", Float(0.45))],
        },
        Preset {
            name: "hard",
            values: &[
                ("min_animals", Int(7)),
                ("max_animals", Int(9)),
                ("min_colors", Int(4)),
                ("max_colors", Int(6)),
                ("max_win_chance", Float(0.08)),
            ],
        },
    ],
};

const MAX_ATTEMPTS: u32 = 20_000;
/// The work for measuring one attempt's win chance, and for all attempts together.
const WORK_EACH: u64 = 500_000;
const WORK_IN_ALL: u64 = 20_000_000;

fn generate(
    settings: &Settings,
    rng: &mut Rng,
    cancel: &Cancel,
) -> Result<Generated<Market>, Error> {
    let plan = Plan::new(settings)?;
    let chances = settings.range("min_win_chance", "max_win_chance")?;
    let any_chance_will_do = chances == (0..=1000) || !settings.is_on("rewards");
    let (low, high) = (f64::from(*chances.start()) / 1000.0, f64::from(*chances.end()) / 1000.0);
    let mut budget = Budget::new(WORK_IN_ALL).with_cancel(cancel);
    let (mut too_hard, mut too_easy, mut too_large) = (0, 0, 0);

    for attempts in 1..=MAX_ATTEMPTS {
        let (draft, solution) = plan.draw(rng);
        let puzzle = Puzzle::new(draft)?;
        let chance = (!any_chance_will_do)
            .then(|| budget.share(WORK_EACH, |share| count::odds(&puzzle, share)));
        cancel.check()?;
        match chance {
            Some(Ok(odds)) if odds.random_win_chance < low => too_hard += 1,
            Some(Ok(odds)) if odds.random_win_chance > high => too_easy += 1,
            Some(Err(Exhausted)) => too_large += 1,
            _ => return Ok(Generated { puzzle, solution, optimal: true, attempts }),
        }
        if budget.left() == 0 {
            break;
        }
    }
    Err(if too_large > too_hard + too_easy {
        let advice = "set `min_win_chance` to 0 and `max_win_chance` to 1, or use fewer animals";
        Error::setting(
            "max_animals",
            format!("the win chance of markets this large cannot be measured; {advice}"),
        )
    } else if too_hard > too_easy {
        Error::setting(
            "min_win_chance",
            "no market this easy was found; lower it, or use fewer animals",
        )
    } else {
        Error::setting(
            "max_win_chance",
            "no market this hard was found; raise it, or use more animals",
        )
    })
}

/// What one animal takes and pays.
#[derive(Clone, Copy)]
struct Entry {
    wishes: u32,
    reward: u32,
}

/// The settings, and which ledgers they allow.
struct Plan {
    animals: RangeInclusive<u32>,
    colors: RangeInclusive<u32>,
    wishes: RangeInclusive<u32>,
    /// Empty when animals do not pay.
    rewards: RangeInclusive<u32>,
    reward_chance: u32,
    queue: RangeInclusive<u32>,
    /// For a number of animals still to come and of colors in hand: the most wishes that they can
    /// have in a ledger that closes, or None if none closes.
    most_wishes: Vec<Vec<Option<u32>>>,
}

impl Plan {
    fn new(settings: &Settings) -> Result<Self, Error> {
        let animals = settings.range("min_animals", "max_animals")?;
        let wishes = settings.range("min_wishes", "max_wishes")?;
        let most_colors = animals.end() * wishes.end();
        let pays = settings.is_on("rewards");
        let mut plan = Self {
            colors: settings.range("min_colors", "max_colors")?,
            rewards: if pays {
                settings.range("min_reward", "max_reward")?
            } else {
                RangeInclusive::new(1, 0)
            },
            reward_chance: if pays { settings.number("reward_chance") } else { 0 },
            queue: 1..=if pays { settings.number("max_queue") } else { most_colors },
            most_wishes: vec![vec![Some(0)]],
            animals,
            wishes,
        };
        for to_come in 1..=*plan.animals.end() {
            let most = |held| plan.entries(to_come, held).map(|(_, most)| most).max();
            let row = (0..=to_come * plan.wishes.end()).map(most).collect();
            plan.most_wishes.push(row);
        }
        if plan.openings(1).is_empty() {
            let (name, advice) = plan.what_to_change();
            return Err(Error::setting(
                name,
                format!("the colors given can never equal the colors wanted; {advice}"),
            ));
        }
        if plan.openings(*plan.colors.start()).is_empty() {
            return Err(Error::setting(
                "min_colors",
                "the animals cannot have that many wishes between them",
            ));
        }
        Ok(plan)
    }

    fn what_to_change(&self) -> (&'static str, &'static str) {
        if self.queue.end() < self.wishes.start() {
            ("max_queue", "raise it to `min_wishes`, so that a first animal can be served")
        } else if self.rewards.end() < self.wishes.start() {
            ("max_reward", "raise it, or lower `min_wishes`")
        } else {
            ("min_reward", "lower it, raise `max_wishes`, or lower `reward_chance`")
        }
    }

    fn most(&self, to_come: u32, held: u32) -> Option<u32> {
        *self.most_wishes[to_come as usize].get(held as usize)?
    }

    /// The entries for the next animal after which the ledger can close, each with the most wishes in all.
    fn entries(&self, to_come: u32, held: u32) -> impl Iterator<Item = (Entry, u32)> {
        let is_last = to_come == 1;
        let plain = (is_last || self.reward_chance < 1000).then_some(0);
        let rewards = plain.into_iter().chain(self.rewards.clone().filter(move |_| !is_last));
        self.wishes.clone().filter(move |&wishes| wishes <= held).flat_map(move |wishes| {
            rewards.clone().filter_map(move |reward| {
                Some((
                    Entry { wishes, reward },
                    wishes + self.most(to_come - 1, held - wishes + reward)?,
                ))
            })
        })
    }

    /// Each number of animals, with the starting queues that leave room for `colors` different colors.
    fn openings(&self, colors: u32) -> Vec<(u32, Vec<u32>)> {
        let queues = |animals| {
            self.queue.clone().filter(|&held| self.most(animals, held) >= Some(colors)).collect()
        };
        let all = self.animals.clone().map(|animals| (animals, queues(animals)));
        all.filter(|(_, queues): &(u32, Vec<u32>)| !queues.is_empty()).collect()
    }

    /// The length of the starting queue, and an entry for each animal.
    fn draw_ledger(&self, rng: &mut Rng) -> (u32, Vec<Entry>) {
        let mut needed = *self.colors.start();
        let openings = self.openings(needed);
        let (animals, queues) = &openings[rng.index(openings.len())];
        let queue = queues[rng.index(queues.len())];
        let mut held = queue;
        let mut ledger = Vec::new();
        for to_come in (1..=*animals).rev() {
            let possible = self
                .entries(to_come, held)
                .filter(|&(_, most)| most >= needed)
                .map(|(entry, _)| entry);
            let (paying, plain): (Vec<Entry>, Vec<Entry>) =
                possible.partition(|entry| entry.reward > 0);
            let pays = !paying.is_empty() && (plain.is_empty() || rng.chance(self.reward_chance));
            let entry =
                rng.pick(if pays { &paying } else { &plain }).expect("the ledger can close");
            held = held - entry.wishes + entry.reward;
            needed = needed.saturating_sub(entry.wishes);
            ledger.push(entry);
        }
        (queue, ledger)
    }

    /// `length` colors, in which each of a random palette appears.
    fn draw_deck(&self, length: u32, rng: &mut Rng) -> Vec<Color> {
        let mut palette = Color::ALL;
        rng.shuffle(&mut palette);
        let palette =
            &palette[..rng.range(*self.colors.start()..=length.min(*self.colors.end())) as usize];
        let mut deck = palette.to_vec();
        deck.resize_with(length as usize, || palette[rng.index(palette.len())]);
        rng.shuffle(&mut deck);
        deck
    }

    fn draw(&self, rng: &mut Rng) -> (Draft, Vec<Command>) {
        let (queue_length, mut owed) = self.draw_ledger(rng);
        let mut deck = self.draw_deck(owed.iter().map(|entry| entry.wishes).sum(), rng).into_iter();
        // The seats are shuffled so that their order does not give the answer away.
        let mut seats: Vec<usize> = (0..owed.len()).collect();
        rng.shuffle(&mut seats);

        let start: Vec<Color> = deck.by_ref().take(queue_length as usize).collect();
        let mut queue = VecDeque::from(start.clone());
        let mut animals = vec![Animal::default(); owed.len()];
        let mut solution = Vec::new();
        while let Some(&color) = queue.front() {
            let taker =
                rng.pick(&possible_takers(&owed, queue.len() as u32)).expect("the ledger closes");
            let animal = &mut animals[seats[taker]];
            queue.pop_front();
            animal.wishes.push(color);
            solution.push(Command::give(seats[taker]));
            owed[taker].wishes -= 1;
            if owed[taker].wishes == 0 {
                animal.reward = deck.by_ref().take(owed[taker].reward as usize).collect();
                queue.extend(&animal.reward);
            }
        }
        for animal in animals.iter_mut() {
            animal.wishes.sort();
        }
        (Draft { queue: start, animals }, solution)
    }
}

/// The unfinished animals that can take a color without leaving an earlier one short.
fn possible_takers(owed: &[Entry], mut held: u32) -> Vec<usize> {
    let mut takers = Vec::new();
    for (animal, entry) in owed.iter().enumerate().filter(|(_, entry)| entry.wishes > 0) {
        takers.push(animal);
        if held == entry.wishes {
            break;
        }
        held = held - entry.wishes + entry.reward;
    }
    takers
}
