//! The counterattack most likely to score.
//!
//! A [`Play`] is a table of actions, or [`Positions`] over time, and solving it gives an [`AttackPlan`].
//! Scanning the positions of a whole match gives a [`ScanPlan`].
//! [`AttackRequest`](crate::request::AttackRequest) makes one from files. [`TwoStrikers`] is the classic problem on
//! its own.

// Each part imports only those above it:
//
// model/       the table of actions, the clip, the chances of a pass, a dribble and a shot, and the plan
// tracking/    a recording to a clip: units, resampling, teams, direction and possession
// route/       the search, what was played, the options at one moment, and why there is no route
// check/       a saved plan against its problem
// scan/        the turnovers of a whole match, each solved, and ranked
// play/        the problem as a caller builds it
// strikers.rs  the classic problem
//
// params.csv has each parameter of the model, with its source.

mod check;
pub(crate) mod model;
mod play;
mod route;
mod scan;
mod strikers;
pub(crate) mod tracking;

pub use model::{Action, AttackPlan, Cause, Defenders, Ending, Opening, Route, Stability, Step};
pub use play::{ActionRow, Play, Player, Positions, Sample};
pub use scan::{ScanPlan, ScannedAttack, UnratedAttack};
pub use strikers::{Striker, StrikerRoute, TwoStrikers};
pub use tracking::{Coords, Toward, YAxis};

pub(crate) use check::check;
pub(crate) use play::{checked_top, has_no_clock};
pub(crate) use scan::check as check_scan;
