//! The batting order that scores the most runs.
//!
//! Build a [`Team`] from its [`Player`]s and the league's rules, and solve it for a [`LineupPlan`].
//! [`LineupRequest`](crate::request::LineupRequest) does the same from files.
//!
//! [`KnownGame`] is the classic problem, in which every result is known.

// The problem and the plan, and the rules in the form that searches use.
mod model;
// The runs that an order scores.
mod score;
// Bounds the runs of many orders at once.
mod expansion;
// The best orders with their proof or bound, or the rules that clash.
mod search;
// Who plays.
mod choose;
// How sure a plan can be.
mod confidence;
// Who fields where in each inning.
mod field;
// Words the clashes and the warnings, with their remedies.
mod explain;
// From a problem to a plan.
mod solve;
// The public problem: who bats, and at what rates.
mod team;
// Tests a plan without searching.
mod check;
// The classic problem.
mod known;
#[cfg(test)]
mod tests;

pub use known::{KnownGame, KnownOrder};
pub use model::{Bench, Confidence, FieldArea, FieldPosition, Fielding, LineupPlan, ScoredOrder};
pub use team::{Outcomes, Player, Rotation, Running, Team, Transition};

pub(crate) use check::check;
pub(crate) use model::MOST_INNINGS;
pub(crate) use model::{Batter, MOST_BATTERS, Rates};
pub(crate) use team::{Given, PlayerRecord, Role};
