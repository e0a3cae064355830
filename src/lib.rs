//! Finds the best plan and proves it.

pub mod attack;
pub mod judge;
pub mod lineup;
pub mod request;
pub mod seats;

mod error;
mod files;
mod limits;
mod outcome;
mod plan;
mod random;
mod read;
mod reading;
mod vector;
mod verdict;
mod words;
mod write;

pub use error::{Error, Result};
pub use files::Files;
pub use limits::Limits;
pub use outcome::Status;
pub use plan::{Format, Plan};
pub use reading::Reading;
pub use verdict::Verdict;
