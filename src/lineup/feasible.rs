//! Finds one order that keeps the rules, or the rules that clash.

use super::exact::Cycle;
use super::leaders::cycle_of;
use super::problem::{Pin, Problem};
use super::walk::{Rules, Set, members};
use crate::base::words::{count, list};
use rustc_hash::FxHashSet;

/// The first order that keeps the pins and groups. Batters whom the rules treat alike are tried in one order only.
pub(super) fn first_order(problem: &Problem) -> Option<Cycle> {
    let mut order = Vec::new();
    extend(&problem.rules(|_, _| true), &mut order, 0, &mut FxHashSet::default()).then(|| cycle_of(order))
}

/// All that matters about a beginning is who is in it, and the runs of one group at its two ends.
fn extend(rules: &Rules, order: &mut Vec<u8>, used: Set, dead_ends: &mut FxHashSet<(Set, [(u8, u8); 2])>) -> bool {
    if used == rules.everyone() {
        return rules.keeps_groups(order);
    }
    let group = |batter: &u8| rules.groups.iter().position(|(group, _)| group >> batter & 1 == 1);
    let run = |end: Option<&u8>, inward: &mut dyn Iterator<Item = &u8>| {
        end.and_then(group)
            .map_or((0, 0), |own| (own as u8, inward.take_while(|batter| group(batter) == Some(own)).count() as u8))
    };
    let key = (used, [run(order.first(), &mut order.iter()), run(order.last(), &mut order.iter().rev())]);
    let left = members(rules.everyone() ^ used);
    if left.clone().any(|batter| rules.slots[batter] >> order.len() == 0) || !dead_ends.insert(key) {
        return false;
    }
    left.into_iter().any(|batter| {
        let fits = rules.slots[batter] >> order.len() & 1 == 1
            && rules.elder_twins[batter] & !used == 0
            && !rules.crowds(order, batter);
        order.push(batter as u8);
        fits && extend(rules, order, used | 1 << batter, dead_ends) || order.pop().is_none()
    })
}

impl Pin {
    pub(crate) fn describe(&self) -> String {
        match self.first == self.last {
            true => format!("{} in slot {}", self.name, self.first),
            false => format!("{} in slots {} to {}", self.name, self.first, self.last),
        }
    }
}

/// Leaves rules out for as long as the rest still clash, and names what remains.
pub(super) fn clash(problem: &Problem) -> String {
    let mut core = problem.clone();
    let mut try_without = |change: &dyn Fn(&mut Problem)| {
        let mut eased = core.clone();
        change(&mut eased);
        if first_order(&eased).is_none() {
            core = eased;
        }
    };
    (0..problem.pins.len()).rev().for_each(|at| try_without(&|problem| drop(problem.pins.remove(at))));
    problem.in_a_row.keys().for_each(|group| try_without(&|problem| _ = problem.in_a_row.remove(group)));

    let size = problem.batters.len();
    let members =
        |group: &String| problem.batters_where(|batter| batter.group.as_ref() == Some(group)).count_ones() as usize;
    if let (0, [(group, most)]) = (core.pins.len(), &Vec::from_iter(&core.in_a_row)[..]) {
        let (own, others) = (members(group), size - members(group));
        let remedy =
            if others > 0 { format!(", or allow --in-a-row {group}={}", own.div_ceil(others)) } else { String::new() };
        let needed = if **most == 0 {
            "they cannot bat at all".into()
        } else {
            format!("parting them takes {} but there are {others}", count(own.div_ceil(**most), "other batter"))
        };
        return format!(
            "with at most {most} of the {own} in group {group} in a row, {needed}; change who bats{remedy}"
        );
    }
    let groups = core.in_a_row.iter().map(|(group, most)| format!("at most {most} of group {group} in a row"));
    format!("no order has {}; drop or widen one of these", list(core.pins.iter().map(Pin::describe).chain(groups)))
}
