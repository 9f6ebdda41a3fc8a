//! Solving, as a search over the order in which animals leave.
//!
//! A position can be won exactly when its colors balance and the animals have an order in which each
//! can be served from the queue and the rewards of those before it. Any win gives such an order. And
//! given one, handing each color to the first animal in the order that wants it wins, because no
//! color that an animal needs goes to a later one. So the order within the queue never matters.
//! Every win takes one tap per wish, so every solution is shortest.

use rustc_hash::FxHashSet;

use super::rules::{Color, Command, Puzzle, State};
use super::sample::Sample;
use crate::basics::{Budget, Exhausted};

/// The work of a first search, which settles all but the largest markets.
const QUICK_WORK: u64 = 100_000;

/// An amount of each color.
type Stock = [i16; 8];

fn stock(colors: impl IntoIterator<Item = Color>) -> Stock {
    let mut stock = [0; 8];
    for color in colors {
        stock[color as usize] += 1;
    }
    stock
}

/// An animal that is still here.
struct Customer {
    animal: usize,
    wants: Stock,
    /// Its reward less its wishes.
    gain: Stock,
}

pub(super) fn solve(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Option<Vec<Command>>, Exhausted> {
    let order = match budget.share(QUICK_WORK, |share| leaving_order(puzzle, state, share)) {
        Ok(order) => order,
        // One poor early choice can hold up the search where random taps often win. The rating
        // plays these same games, so a market that has a rating is solved too.
        Err(Exhausted) => match Sample::new(puzzle, state.clone()).first_win(budget)? {
            Some(taps) => return Ok(Some(taps)),
            None => leaving_order(puzzle, state, budget)?,
        },
    };
    Ok(order.map(|order| taps_for(puzzle, state, &order)))
}

/// Hands each color to the first animal in `order` that wants it.
fn taps_for(puzzle: &Puzzle, state: &State, order: &[usize]) -> Vec<Command> {
    let mut state = state.clone();
    let mut commands = Vec::new();
    while let Some(&color) = state.queue.front()
        && let Some(&animal) =
            order.iter().find(|&&animal| puzzle.wish_for(state.wanted, animal, color).is_some())
    {
        commands.push(Command::give(animal));
        puzzle.apply(&mut state, Command::give(animal)).expect("the animal wants this color");
    }
    commands
}

/// A color of which there is more or less to give than is wanted, with those two amounts.
pub(super) fn imbalance(puzzle: &Puzzle, state: &State) -> Option<(Color, i16, i16)> {
    let here =
        || (0..puzzle.animals().len()).filter(|&animal| puzzle.is_here(state.wanted, animal));
    let rewards = here().flat_map(|animal| &puzzle.animals()[animal].reward);
    let given = stock(state.queue.iter().chain(rewards).copied());
    let wanted = stock(here().flat_map(|animal| puzzle.wants(state, animal)));
    let mut amounts =
        Color::ALL.into_iter().map(|color| (color, given[color as usize], wanted[color as usize]));
    amounts.find(|(_, given, wanted)| given != wanted)
}

/// An order in which the animals can all leave, if there is one.
pub(super) fn leaving_order(
    puzzle: &Puzzle,
    state: &State,
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Exhausted> {
    if imbalance(puzzle, state).is_some() {
        return Ok(None);
    }
    let here = (0..puzzle.animals().len()).filter(|&animal| puzzle.is_here(state.wanted, animal));
    let mut customers: Vec<Customer> = here
        .map(|animal| {
            let wants = stock(puzzle.wants(state, animal));
            let reward = stock(puzzle.animals()[animal].reward.iter().copied());
            Customer {
                animal,
                wants,
                gain: std::array::from_fn(|color| reward[color] - wants[color]),
            }
        })
        .collect();
    customers.sort_by_key(|customer| -customer.gain.iter().sum::<i16>());
    // A plain animal helps nobody, so it can always go last, when the balance guarantees its colors.
    let (plain, paying): (Vec<_>, Vec<_>) = customers
        .into_iter()
        .partition(|customer| puzzle.animals()[customer.animal].reward.is_empty());

    let mut search =
        Search { customers: &paying, dead_ends: FxHashSet::default(), order: Vec::new(), budget };
    let found = search.serve_rest(0, stock(state.queue.iter().copied()))?;
    Ok(found.then(|| {
        search.order.into_iter().chain(plain.iter().map(|customer| customer.animal)).collect()
    }))
}

struct Search<'a> {
    customers: &'a [Customer],
    /// Sets of served customers from which the rest cannot be served.
    dead_ends: FxHashSet<u64>,
    order: Vec<usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn serve_rest(&mut self, served: u64, stock: Stock) -> Result<bool, Exhausted> {
        let customers = self.customers;
        if self.order.len() == customers.len() {
            return Ok(true);
        }
        self.budget.spend(1)?;
        if self.dead_ends.contains(&served) {
            return Ok(false);
        }
        let ready = customers.iter().enumerate().filter(|(index, customer)| {
            served >> index & 1 == 0
                && customer.wants.iter().zip(stock).all(|(&wanted, held)| wanted <= held)
        });
        // One that pays back all that it takes can only help the others, so nothing else need be tried.
        let harmless =
            ready.clone().find(|(_, customer)| customer.gain.iter().all(|&gain| gain >= 0));
        for (index, customer) in
            ready.filter(|&(index, _)| harmless.is_none_or(|(only, _)| only == index))
        {
            self.order.push(customer.animal);
            if self.serve_rest(
                served | 1 << index,
                std::array::from_fn(|color| stock[color] + customer.gain[color]),
            )? {
                return Ok(true);
            }
            self.order.pop();
        }
        self.budget.hold(self.dead_ends.len(), 32)?;
        self.dead_ends.insert(served);
        Ok(false)
    }
}
