//! What a user asks of each planner. A request has one field for each flag of its command, and names its files.
//!
//! A request only turns its flags' text and its files into an [`Exam`](crate::seats::Exam), a
//! [`Team`](crate::lineup::Team) or a [`Play`](crate::attack::Play), and solves that. The command line and the web page
//! both run requests, and so get the same plans.

mod attack;
mod dimensions;
mod lineup;
mod run;
mod seats;

pub use crate::read::TableOptions;
pub use attack::{AttackRequest, Coords, Defenders, Toward, YAxis};
pub use lineup::LineupRequest;
pub use run::Request;
pub use seats::SeatsRequest;

pub(crate) use run::Editable;
