//! Finds the best batting order, exam seating or counterattack, and proves it.
//!
//! Build a [`lineup::Team`], a [`seats::Exam`] or an [`attack::Play`] from values, and solve it within some [`Limits`].
//! The plan's [`Status`] says what is proved. If there is no plan, its [`Notes`] say why and what would mend that.
//!
//! ```
//! use bestplan::seats::{Exam, Room, Student};
//! use bestplan::{Format, Limits, Plan, Status};
//!
//! let class = [Student::new("1", "Ada"), Student::new("2", "Bo")];
//! let plan = Exam::new([Room::rectangle("lab", 2, 3)]).with_students(class).solve(&Limits::default())?;
//! assert_eq!((plan.status, plan.assignments.len()), (Status::Optimal, 2));
//!
//! let saved = Plan::Seats(plan).write(Format::Json)?;
//! assert!(Plan::read(&saved[..])?.check().passed());
//! # Ok::<(), bestplan::Error>(())
//! ```
//!
//! Save and open plans with [`Plan::write`] and [`Plan::read`], as here. Each planner's own plan type also has serde's
//! traits, but on their own those neither label the format nor test that the problem is sound.
//!
//! | to start from | use |
//! | --- | --- |
//! | Values | [`lineup`], [`seats`] and [`attack`], each of which also has the classic problem that it grew from |
//! | Users' files, and text as it is typed after a flag | A [`request`], run on some [`Files`] |
//! | JSON | [`api`] |
//! | A judge's input | [`judge`] |
//!
//! The library touches no disk. A program with its own clock, or with no thread to watch a search from, brings a
//! [`Host`].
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
mod formulas;
mod plan;
mod read;
mod write;

pub use base::{Error, ErrorKind, Files, Gap, Host, Limits, Location, Reading, Result, Status, Verdict};
pub use base::{Note, NoteKind, Notes, Phrase, Remedy, Setting};
pub use plan::{Format, Plan};

/// Runs the manual's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
