//! Finds the best batting order, exam seating or counterattack, and proves it.
//!
//! Fill in one of the three [requests](request), run it on some [`Files`] within some [`Limits`], and get a [`Plan`].
//! Its [`Status`] says what is proved.
//!
//! ```
//! use bestplan::request::{Request, SeatsRequest};
//! use bestplan::{Format, Limits, Plan, Status};
//! use std::collections::BTreeMap;
//!
//! let mut request = SeatsRequest::default();
//! request.rooms = vec!["lab.txt".into()];
//! let plan = request.run(&BTreeMap::from([("lab.txt", "...\n.x.\n")]), &Limits::default())?;
//! assert_eq!(plan.status(), Status::Optimal);
//!
//! let saved = plan.write(Format::Json)?;
//! assert!(Plan::read(&saved[..])?.check().passed());
//! # Ok::<(), bestplan::Error>(())
//! ```
//!
//! Save and open plans with [`Plan::write`] and [`Plan::read`], as here. Each planner's own plan type also has serde's
//! traits, but on their own those neither label the format nor test that the problem is sound.
//!
//! [`lineup`], [`seats`] and [`attack`] have each plan's parts, and the classic problem that the planner grew from.
//! [`judge`] solves those three from a judge's text.
//!
//! The default features `cli` and `serve` build the command. The clap traits that `cli` puts on some types are for
//! that command alone, and may change with clap.

pub mod api;
pub mod attack;
pub mod judge;
pub mod lineup;
pub mod request;
pub mod seats;

mod base;
mod plan;
mod read;
mod write;

pub use base::{Error, ErrorKind, Files, Host, Limits, Location, Reading, Result, Status, Verdict};
pub use base::{Note, NoteKind, Notes, Phrase, Remedy, Setting};
pub use plan::{Format, Plan};
