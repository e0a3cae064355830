//! Reasons and warnings in words.
//!
//! [`report`](mod@report) words a cause, with [`names`] for what it is about and [`remedies`] for what would mend it.
//! [`cautions`](mod@cautions) has the warnings about a plan that is valid.

mod cautions;
mod names;
mod remedies;
mod report;

pub(crate) use cautions::{cautions, not_proved};
pub(crate) use report::{report, stopped};
