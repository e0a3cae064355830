//! All that lies beyond the first order, bounded once for every order.
//!
//! The second order has a range of steps, from [`pairs`]. The rest is bounded in one of two ways, and the
//! closer is kept: as more steps by [`feedback`], or by size through its [`drift`].

mod drift;
mod feedback;
mod pairs;
mod quadratic;

use super::average::Average;
use super::lone::lone_error;
use super::tables::{Range, Table};
use super::traits::TRAITS;
use crate::base::Limits;
use drift::drift;
use feedback::Feedback;
use pairs::Pairs;

/// If feedback leaves no more than this many times the second order's doubt, the costly drift is not tried.
const GOOD_FEEDBACK: f64 = 4.0;

/// The sum of one table whose steps are in a range, and one of a known size.
pub(super) struct Doubt {
    pub steps: Range,
    pub size: Table,
}

pub(super) struct Sources<'a> {
    pub average: &'a Average,
    pub lone_effects: &'a [[Table; TRAITS]],
    /// Masses on which the two ways are compared.
    pub usual: &'a Table,
    pub tries_feedback: bool,
}

impl Doubt {
    /// `None` if time runs out.
    pub(super) fn new(sources: &Sources<'_>, limits: &Limits) -> Option<Self> {
        let Sources { average, lone_effects, usual, tries_feedback } = *sources;
        let pairs = Pairs::new(average, lone_effects, limits)?;
        let second = pairs.steps(limits)?;
        let mut errors = pairs.cut_off.clone();
        for (batter, error) in errors.iter_mut_enumerated() {
            error.add(&lone_error(average, lone_effects, batter));
        }
        let mut by_drift = Self { steps: second, size: average.zeros() };

        let mut by_feedback = None;
        if tries_feedback
            && let Some(rest) = Feedback::new(average, limits)?.rest(&by_drift.steps.clone().reach(), limits)
        {
            let mut steps = by_drift.steps.clone();
            steps.widen(&rest);
            let doubt = Self { steps, size: drift(average, &errors, limits)? };
            if doubt.usual(average, usual) <= GOOD_FEEDBACK * by_drift.usual(average, usual) {
                return Some(doubt);
            }
            by_feedback = Some(doubt);
        }

        for (error, departure) in errors.iter_mut().zip(&average.departures) {
            error.add(&pairs.after(departure, limits)?);
        }
        by_drift.size = drift(average, &errors, limits)?;
        let is_closer = |doubt: &Self| doubt.usual(average, usual) < by_drift.usual(average, usual);
        Some(by_feedback.filter(is_closer).unwrap_or(by_drift))
    }

    /// The most that this adds to what a `shift` of the masses is worth. The shift is left as flows.
    pub(super) fn most(&self, average: &Average, shift: &mut Table) -> f64 {
        let by_size = shift.size_dot(&self.size);
        average.tree.turn_into_flows(shift);
        by_size + self.steps.most(shift)
    }

    /// That for the shift that one batter makes in these `masses`, on average over the batters.
    pub(super) fn usual(&self, average: &Average, masses: &Table) -> f64 {
        let shifts = average.departures.iter().map(|departure| departure.pushed(masses));
        shifts.map(|mut shift| self.most(average, &mut shift)).sum::<f64>() / average.size() as f64
    }
}
