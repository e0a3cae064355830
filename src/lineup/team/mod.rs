//! The public problem, and how it comes down to the one that is solved.
//!
//! - [`builder`]: [`Team`] and its settings.
//! - [`player`]: one player and their numbers.
//! - [`record`]: the same as JSON.
//! - [`running`]: how runners move.
//! - [`given`]: a value with the words that it was given in.
//! - [`roster`]: the players, found by name.
//! - [`choice`]: who bats.
//! - [`batters`]: the rates that they bat at.
//! - [`rules`]: the groups, the pins and the league's rules for batting.
//! - [`roles`]: what a table of roles says.
//! - [`rotation`]: the rules for who fields where.
//! - [`resolve`]: puts all that together.

mod batters;
mod builder;
mod choice;
mod given;
mod player;
mod record;
mod resolve;
mod roles;
mod roster;
mod rotation;
mod rules;
mod running;

pub use builder::Team;
pub use player::{Outcomes, Player};
pub use rotation::Rotation;
pub use running::{Running, Transition};

pub(crate) use given::Given;
pub(crate) use record::PlayerRecord;
pub(crate) use roles::Role;
