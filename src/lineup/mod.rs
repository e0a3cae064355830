//! The best batting order.

mod known;
mod walk;

pub use known::{KnownGame, KnownOrder};
