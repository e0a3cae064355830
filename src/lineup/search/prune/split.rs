//! Searches the orders that start with one set of batters, the *head*, and end with the others, the *tail*.
//!
//! Most splits have no order that reaches the mark, though their bound does. Each batter who is played exactly takes a
//! little off the bound, at several times the work. So both halves are asked to take off a part, which is far cheaper
//! than for one to take off all. Only if that fails are their orders listed.

use super::budget::Tally;
use super::half::{Bounds, Half, Played, Visitor};
use super::meeting::{Heads, Tails};
use super::survivors::Survivors;
use crate::lineup::model::Batters;
use std::ops::ControlFlow::{self, Continue};

/// The share of the excess over the mark that the tail is asked to take off. The head is asked for the rest.
const TAILS_SHARE: f64 = 0.5;

/// What is known of a split: no less than each half adds to the average game, and than both do in any order that has
/// not been offered to the leaders.
#[derive(Clone, Copy)]
pub(super) struct Split {
    head: Batters,
    most_by_head: f64,
    most_by_tail: f64,
    pub most: f64,
}

impl Split {
    pub(super) fn new(head: Batters, most: f64) -> Self {
        Self { head, most_by_head: f64::INFINITY, most_by_tail: f64::INFINITY, most }
    }

    /// Passes on every order that adds as much as `mark` gives, which must never fall. Gives what is then known.
    pub(super) fn narrow(
        mut self,
        bounds: Bounds<'_>,
        mark: &dyn Fn() -> f64,
        survivors: &mut Survivors<'_>,
        tally: &mut Tally<'_>,
    ) -> ControlFlow<(), Self> {
        let [mut head, mut tail] = Half::both(bounds, self.head);
        self.lower(head.most(), tail.most());
        if self.most >= mark() {
            let floor = self.most_by_tail - TAILS_SHARE * (self.most_by_head + self.most_by_tail - mark());
            self.lower(f64::INFINITY, tail.walk(&mut Highest { floor }, tally)?);
        }
        if self.most >= mark() {
            let floor = mark() - self.most_by_tail;
            self.lower(head.walk(&mut Highest { floor }, tally)?, f64::INFINITY);
        }
        if self.most >= mark() {
            let mut tails = Tails { size: bounds.rules.size(), floor: mark() - self.most_by_head, kept: Vec::new() };
            self.lower(f64::INFINITY, tail.walk(&mut tails, tally)?);
            if let Some(mut heads) = Heads::new(tails, bounds.rules, mark, survivors) {
                self.lower(head.walk(&mut heads, tally)?, f64::INFINITY);
                survivors.finish(tally)?;
            }
            self.most = self.most.min(mark().next_down());
        }
        tally.hand_in()?;
        Continue(self)
    }

    fn lower(&mut self, most_by_head: f64, most_by_tail: f64) {
        self.most_by_head = self.most_by_head.min(most_by_head);
        self.most_by_tail = self.most_by_tail.min(most_by_tail);
        self.most = self.most.min(self.most_by_head + self.most_by_tail);
    }
}

/// Looks only for the highest order of a half, if any reaches the floor.
struct Highest {
    floor: f64,
}

impl Visitor for Highest {
    fn floor(&self) -> f64 {
        self.floor
    }

    fn visit(&mut self, played: &Played<'_>, _: &mut Tally<'_>) -> ControlFlow<()> {
        self.floor = played.most;
        Continue(())
    }
}
