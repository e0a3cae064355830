//! The proofs that there is no plan, the cheapest first.
//!
//! - [`fixed`]: a fixed seat cannot be used.
//! - [`counting`]: the rooms hold too few. It also runs the one before and the two after.
//! - [`shortage`]: some of the students have too few seats that suit them.
//! - [`groups`]: those who must sit apart cannot.
//! - [`trade_off`]: meeting a need leaves too few seats for the rest.
//! - [`leaving_out`]: the search itself has the proof, and trials show which wish is at fault.
//!
//! [`gentler`] then finds a rule that would seat everyone.

mod counting;
mod fixed;
mod gentler;
mod groups;
mod leaving_out;
mod shortage;
mod trade_off;

pub(crate) use counting::{by_counting, by_counting_closely};
pub(crate) use gentler::{Gentler, gentler_rule};
pub(crate) use leaving_out::by_leaving_out;
pub(crate) use trade_off::by_trading_off;
