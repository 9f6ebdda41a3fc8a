//! The lists of rules. Each key has its own, without the rules that need an intent that it cannot lead to.

use crate::kinds::rulebook::engine::program::{Flags, Gate, Group, List, Pass, Step, rule_bit};

/// A step of a list that has every rule.
pub(super) enum Item {
    Group(usize),
    StartLoop,
    EndLoop,
}

/// `can_fill` has every plane but the intents that the turn does not start with.
pub(super) fn list(items: &[Item], groups: &[Group], mut can_fill: Flags) -> List {
    loop {
        let before = can_fill;
        for item in items {
            let &Item::Group(group) = item else { continue };
            for rule in &groups[group].rules {
                can_fill |= if rule.needs & !can_fill == 0 { rule.fills } else { 0 };
            }
        }
        if can_fill == before {
            break;
        }
    }
    let (mut list, mut loop_start) = (List::default(), 0);
    for item in items {
        match *item {
            Item::StartLoop => loop_start = list.steps.len(),
            Item::EndLoop => list.steps.push(Step::LoopTo(loop_start)),
            Item::Group(group) => {
                let mut pass = Pass {
                    needs: Flags::MAX,
                    watches: 0,
                    group,
                    gates: list.gates.len()..list.gates.len(),
                };
                for (index, rule) in groups[group]
                    .rules
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| it.needs & !can_fill == 0)
                {
                    list.gates.push(Gate { needs: rule.needs, rule: index, bit: rule_bit(index) });
                    pass.needs &= rule.needs;
                    pass.watches |= rule.watches;
                    pass.gates.end += 1;
                }
                list.steps.extend((!pass.gates.is_empty()).then_some(Step::Group(pass)));
            }
        }
    }
    list
}
