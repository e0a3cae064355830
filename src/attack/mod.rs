//! The counterattack most likely to score.
//!
//! [`TwoStrikers`] is the classic problem on its own. A table of actions or a clip of positions goes through
//! [`AttackRequest`](crate::request::AttackRequest), which gives an [`AttackPlan`].

pub(crate) mod actions;
mod check;
pub(crate) mod clip;
mod model;
mod params;
mod plan;
pub(crate) mod positions;
pub(crate) mod possession;
mod route;
mod strikers;

pub use plan::{Action, AttackPlan, Opening, Route, Stability, Step};
pub use strikers::{Striker, StrikerRoute, TwoStrikers};

pub(crate) use {check::check, params::Params, plan::Source};
