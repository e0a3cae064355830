//! Why there is no plan, and what a plan leaves to the staff.
//!
//! A proof that there is no plan gives a [`cause`], which is data: six students, five seats, and the rule `sides` that
//! would seat them. Only [`report`] puts it in words, with [`names`] for what it is about and [`remedies`] for what
//! would mend it.
//!
//! The proofs, the cheapest first:
//!
//! - [`fixed`]: a fixed seat cannot be used.
//! - [`counting`]: the rooms hold too few. It also runs [`fixed`] and [`shortage`].
//! - [`shortage`]: some of the students have too few seats that suit them.
//! - [`trade_off`]: meeting a need leaves too few seats for the rest.
//! - [`leaving_out`]: the search itself ran out of branches, and trials show which wish is at fault.
//!
//! [`cautions`](mod@cautions) has the warnings about a plan that is valid.

mod cause;
mod cautions;
mod counting;
mod fixed;
mod leaving_out;
mod names;
mod remedies;
mod report;
mod shortage;
mod trade_off;

pub(super) use cause::Cause;
pub(super) use cautions::{cautions, moves_not_proved};
pub(super) use counting::by_counting;
pub(super) use leaving_out::by_leaving_out;
pub(super) use report::{report, stopped};
pub(super) use trade_off::by_trading_off;
