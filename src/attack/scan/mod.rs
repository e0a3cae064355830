//! A whole match: every attack that starts with a turnover, solved, and ranked by the chance that was missed.
//!
//! | file | holds |
//! | --- | --- |
//! | `plan` | The scan as it is saved |
//! | `clock` | The match clock |
//! | `part` | The words for the team, period and times that were asked for |
//! | `turnovers/` | The attacks and their windows |
//! | `rate` | One window to its plan and its numbers |
//! | `reporter` | The words for the rules and the warnings |
//! | `solve` | All of these in turn |
//! | `check` | A saved scan against its own positions |

mod check;
mod clock;
mod part;
mod plan;
mod rate;
mod reporter;
mod solve;
mod turnovers;

pub use plan::{ScanPlan, ScannedAttack, UnratedAttack};

pub(crate) use check::check;
pub(super) use solve::{Wanted, scan};
