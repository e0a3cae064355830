//! Why there is no plan, and what a plan leaves to the staff.
//!
//! Each of the [`proofs`] that there is no plan gives a [`cause`], which is data: six students and five seats, say.
//! Only then is it put in [`words`].

mod cause;
mod proofs;
mod words;

pub(super) use cause::Cause;
pub(super) use proofs::{by_counting, by_counting_closely, by_leaving_out, by_trading_off, gentler_rule};
pub(super) use words::{cautions, not_proved, report, stopped};
