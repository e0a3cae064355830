//! The best order when every result is known beforehand (Baekjoon 17281).
//!
//! - [`game`]: the public problem, and the search through its orders.
//! - [`kernel`]: scores 64 orders at once.

mod game;
mod kernel;

pub use game::{KnownGame, KnownOrder};
