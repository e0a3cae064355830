//! The best counterattack.

mod route;
mod strikers;

pub use strikers::{Striker, StrikerRoute, TwoStrikers};
