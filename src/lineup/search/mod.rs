//! Finds the best orders, and proves them or bounds them.
//!
//! - [`feasible`]: one order that keeps the rules.
//! - [`clash`]: if there is none, the rules that clash.
//! - [`best`]: the whole search, which calls the next three.
//! - [`leaders`]: the best orders so far.
//! - [`exhaust`]: covers every order, which is the proof.
//! - [`local`]: a good order without a proof.
//! - [`screen`]: rules out nearly all orders for the proof, without scoring them.
//! - [`pace`]: gives the proof up if it cannot end in time.
//! - [`bound`]: a number of runs that no order can beat, for a search that has no proof.

mod best;
mod bound;
mod clash;
mod exhaust;
mod feasible;
mod leaders;
mod local;
mod pace;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use best::{Effort, Found, best_orders};
pub(crate) use bound::upper_bound;
pub(crate) use clash::{Clash, Culprits, Limit, broken_by_listed_order, least_workable_limit, starting_order};
pub(crate) use leaders::Scored;
