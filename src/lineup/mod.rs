//! The batting order that scores the most runs.
//!
//! [`KnownGame`] is the classic problem, in which every result is known. A team's statistics go through
//! [`LineupRequest`](crate::request::LineupRequest), which gives a [`LineupPlan`].

mod backward;
mod bound;
mod check;
mod exact;
mod feasible;
mod forward;
mod game;
mod halves;
mod known;
mod leaders;
mod local;
mod problem;
mod running;
mod screen;
mod search;
mod segment;
mod solve;
mod walk;

pub use known::{KnownGame, KnownOrder};
pub use problem::{LineupPlan, ScoredOrder};

pub(crate) use check::check;
pub(crate) use problem::{Batter, Known, Pin, Problem, Rates};
pub(crate) use running::{Running, Transition};
pub(crate) use solve::{Effort, solve};
