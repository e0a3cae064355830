//! Finds one order that keeps the rules, by backtracking that remembers its dead ends.

use crate::lineup::model::{BatterId, Batters, Cycle, Problem, Rules, Slot, Slots};
use rustc_hash::FxHashSet;

/// The lexicographically first order that keeps the pins and groups.
pub(super) fn first_order(problem: &Problem) -> Option<Cycle> {
    // Rates don't matter here, so batters whom the rules treat alike are tried in one order only.
    let rules = Rules::with_equals(problem, |_, _| true);
    Backtracker { rules: &rules, tried: FxHashSet::default() }.complete(Cycle::EMPTY, Batters::EMPTY)
}

struct Backtracker<'a> {
    rules: &'a Rules,
    tried: FxHashSet<Beginning>,
}

/// All that matters about the beginning of an order: who is in it, and the streaks at its two ends.
#[derive(PartialEq, Eq, Hash)]
struct Beginning {
    placed: Batters,
    opening: Option<Streak>,
    closing: Option<Streak>,
}

/// Batters of one limited group in a row.
#[derive(PartialEq, Eq, Hash)]
struct Streak {
    /// The group, known by its first member.
    group: BatterId,
    length: u8,
}

impl Backtracker<'_> {
    /// A whole order that starts with `order`, whose batters are `placed`.
    fn complete(&mut self, order: Cycle, placed: Batters) -> Option<Cycle> {
        let rules = self.rules;
        let waiting = rules.everyone() - placed;
        if waiting.is_empty() {
            return rules.keeps_groups(&order).then_some(order);
        }
        let filled = Slots::below(order.len());
        if waiting.iter().any(|batter| rules.slots[batter].is_within(filled)) {
            return None;
        }
        let opening = self.streak(order.iter());
        let closing = self.streak(order.iter().rev());
        let is_new = self.tried.insert(Beginning { placed, opening, closing });
        if !is_new {
            return None;
        }
        let slot = Slot::new(order.len());
        let fits = |&batter: &BatterId| rules.slots[batter].contains(slot) && rules.may_follow(batter, &order, placed);
        waiting.iter().filter(fits).find_map(|batter| self.complete(order.followed_by(&[batter]), placed.with(batter)))
    }

    /// The streak that `batters` start with, if the first is in a limited group.
    fn streak<'b>(&self, mut batters: impl Iterator<Item = &'b BatterId>) -> Option<Streak> {
        let first = *batters.next()?;
        let members = self.rules.groups.iter().find(|group| group.members.contains(first))?.members;
        let more = batters.take_while(|&&batter| members.contains(batter)).count();
        Some(Streak { group: members.first()?, length: 1 + more as u8 })
    }
}
