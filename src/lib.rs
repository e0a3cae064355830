//! Finds the best plan and proves it.

pub mod attack;
pub mod judge;
pub mod lineup;
pub mod seats;

mod error;
mod limits;
mod outcome;
mod random;
mod read;
mod words;
mod write;

pub use error::{Error, Result};
pub use limits::Limits;
pub use outcome::Status;
