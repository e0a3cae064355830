//! Exam seating.

mod grid;
mod matching;

pub use grid::{Grid, GridSeating};
