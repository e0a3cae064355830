//! Meets the heads of a split with its tails.
//!
//! Each half's orders are bounded apart, and a head meets only the tails with which it could reach the mark. With both
//! known, so is each batter's lag, and the first order is no longer a bound but a sum. Only the doubt is left.

use super::budget::{Tally, WORK_TO_ADD_UP};
use super::half::{Played, Visitor};
use super::survivors::Survivors;
use crate::lineup::model::{BatterId, Cycle, Rules};
use std::ops::ControlFlow::{self, Continue};

/// One order of a half. It adds no more than `own` and a term for each batter of the other half.
pub(super) struct Rated {
    order: Cycle,
    /// The most that this comes to in any order of theirs.
    most: f64,
    own: f64,
    /// By place in the other half, and by batter.
    terms: Vec<f32>,
}

impl Rated {
    fn new(&Played { order, gained, weigher, most }: &Played<'_>, size: usize) -> Self {
        let others = size - order.len();
        let mut own = gained + weigher.doubt;
        for (place, &batter) in order.iter().enumerate() {
            own += f64::from(weigher.terms.of(others + place, batter));
        }
        let mut terms = Vec::with_capacity(others * size);
        for place in 0..others {
            terms.extend((0..size).map(|batter| weigher.terms.of(place, BatterId::new(batter))));
        }
        Self { order, most, own, terms }
    }

    #[inline]
    fn before(&self, other: &Self) -> f64 {
        let by_place = self.terms.chunks_exact(self.order.len() + other.order.len());
        let terms = by_place.zip(other.order.iter()).map(|(terms, batter)| terms[batter.index()]);
        self.own + f64::from(terms.sum::<f32>())
    }
}

/// Keeps the tails that reach a floor.
pub(super) struct Tails {
    pub size: usize,
    pub floor: f64,
    pub kept: Vec<Rated>,
}

impl Visitor for Tails {
    fn floor(&self) -> f64 {
        self.floor
    }

    fn visit(&mut self, tail: &Played<'_>, _: &mut Tally<'_>) -> ControlFlow<()> {
        self.kept.push(Rated::new(tail, self.size));
        Continue(())
    }
}

/// Meets each head with the tails.
pub(super) struct Heads<'a, 's> {
    rules: &'a Rules,
    mark: &'a dyn Fn() -> f64,
    /// The highest first. There is at least one.
    tails: Vec<Rated>,
    survivors: &'a mut Survivors<'s>,
}

impl<'a, 's> Heads<'a, 's> {
    /// `None` if no tail was kept.
    pub(super) fn new(
        tails: Tails,
        rules: &'a Rules,
        mark: &'a dyn Fn() -> f64,
        survivors: &'a mut Survivors<'s>,
    ) -> Option<Self> {
        let mut tails = tails.kept;
        tails.sort_by(|one, other| other.most.total_cmp(&one.most));
        (!tails.is_empty()).then_some(Self { rules, mark, tails, survivors })
    }
}

impl Visitor for Heads<'_, '_> {
    fn floor(&self) -> f64 {
        (self.mark)() - self.tails[0].most
    }

    fn visit(&mut self, head: &Played<'_>, tally: &mut Tally<'_>) -> ControlFlow<()> {
        let mark = (self.mark)();
        let head = Rated::new(head, self.rules.size());
        let within_reach = self.tails.partition_point(|tail| head.most + tail.most >= mark);
        let survives = |tail: &Rated| {
            let by_head = head.before(tail);
            by_head + tail.most >= mark
                && by_head + tail.before(&head) >= mark
                && self.rules.keeps_groups(&head.order.followed_by(&tail.order))
        };
        tally.count(WORK_TO_ADD_UP * within_reach as u64)?;
        let tails = self.tails[..within_reach].iter().enumerate().filter(|(_, tail)| survives(tail));
        self.survivors.take(head.order, tails.map(|(rank, tail)| (rank, tail.order)), tally)
    }
}
