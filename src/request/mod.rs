//! What a user asks of each planner. A request has one field for each flag of its command, and names its files.
//!
//! The command line, the web page and library users all run these, and so get the same plans.

mod attack;
mod lineup;
mod seats;

pub use crate::read::TableOptions;
pub use attack::{AttackRequest, Coords, Toward, YAxis};
pub use lineup::LineupRequest;
pub use seats::SeatsRequest;

use crate::base::words::quote;
use crate::base::{Error, Files, Limits, Result, Setting, within};
use crate::plan::Plan;

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::AttackRequest {}
    impl Sealed for super::LineupRequest {}
    impl Sealed for super::SeatsRequest {}
}

/// Reads its files, solves, and gives the plan. Only this crate's requests implement it.
pub trait Request: sealed::Sealed {
    /// Runs the request. Finding no plan is not an error; see [`Plan::status`].
    ///
    /// # Errors
    /// If a file or an option is wrong.
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan>;
}

fn bad(flag: Setting, message: impl Into<String>, hint: impl Into<String>) -> Error {
    Error::invalid(message).with_hint(hint).for_setting(flag)
}

/// The two numbers of `105x68`.
fn dimensions(flag: Setting, text: &str, example: &str) -> Result<[f64; 2]> {
    let number = |text: &str| text.trim().replace(',', ".").parse().ok().filter(|value| (1e-3..=1e6).contains(value));
    let both = text.split_once(['x', 'X', '×']).and_then(|(first, second)| Some([number(first)?, number(second)?]));
    both.ok_or_else(|| bad(flag, format!("{} is not two lengths", quote(text)), format!("as in {example}")))
}
