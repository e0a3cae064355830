//! Deals the versions of the paper in one packet: first so that those side by side differ, then so that all touching
//! seats do, then evenly, then so that the nearest students differ.
//!
//! [`score`] says what a deal costs. The [`start`] is the best of some regular patterns and a colouring by
//! backtracking, and [`improve`] is a local search from there.

mod improve;
mod score;
mod start;

pub(super) use score::{Sitter, Version};

use crate::base::{Limits, Random};
use crate::seats::capacity::Node;
use crate::seats::model::Shape;
use index_vec::{IndexVec, index_vec};
use score::{Deal, Scorer, TOUCHING};

/// What one paper too many of a version costs: at first far less than a touching pair alike and, if such pairs are
/// left anyway, far more.
const SLIGHTLY_UNEVEN: f64 = TOUCHING / 100.0;
const BADLY_UNEVEN: f64 = TOUCHING * 100.0;

/// Deals room after room, so that the versions come out even over them all.
pub(super) struct Dealer<'a> {
    /// The papers of each version so far.
    totals: IndexVec<Version, usize>,
    random: Random,
    limits: &'a Limits,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(versions: usize, seed: u64, limits: &'a Limits) -> Self {
        Self { totals: index_vec![0; versions], random: Random::new(seed), limits }
    }

    /// The version with this number, counted from 1, if it is being dealt.
    pub(super) fn version(&self, number: u32) -> Option<Version> {
        let index = (number as usize).checked_sub(1)?;
        (index < self.totals.len()).then(|| Version::new(index))
    }

    /// Gives a version to each student of a room, who sits in `seats` and may have `kept` one. The `hint`
    /// may have some for a deal to start from.
    pub(super) fn deal(
        &mut self,
        shape: &Shape<'_>,
        seats: &IndexVec<Sitter, Node>,
        kept: IndexVec<Sitter, Option<Version>>,
        hint: IndexVec<Sitter, Option<Version>>,
    ) -> Deal {
        let targets = self.targets(&kept);
        // With no time to find who is near whom, a regular pattern will do.
        let near = score::neighbours(shape, seats, self.limits);
        let near = near.unwrap_or_else(|| seats.iter().map(|_| Vec::new()).collect());
        let mut scorer = Scorer { near, kept, targets, uneven: SLIGHTLY_UNEVEN };
        let mut deal = start::best(&scorer, shape, seats, &hint);
        improve::improve(&scorer, &mut deal, &mut self.random, self.limits);
        if scorer.pairs_alike(&deal) > 0 {
            scorer.uneven = BADLY_UNEVEN;
            improve::improve(&scorer, &mut deal, &mut self.random, self.limits);
        }
        for &version in &deal {
            self.totals[version] += 1;
        }
        deal
    }

    /// How many of each version a room should have: those that are kept, and then one by one the rarest.
    fn targets(&self, kept: &IndexVec<Sitter, Option<Version>>) -> IndexVec<Version, usize> {
        let mut targets: IndexVec<Version, usize> = index_vec![0; self.totals.len()];
        for &version in kept.iter().flatten() {
            targets[version] += 1;
        }
        for _ in kept.iter().filter(|kept| kept.is_none()) {
            let papers = |&version: &Version| (self.totals[version] + targets[version], targets[version]);
            if let Some(rarest) = self.totals.indices().min_by_key(papers) {
                targets[rarest] += 1;
            }
        }
        targets
    }
}
