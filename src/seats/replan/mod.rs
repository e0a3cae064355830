//! A plan that follows an earlier one. Whatever is not given anew is carried over, and whoever can keeps their seat.
//!
//! - `earlier`: what the earlier plan gives, and the settings that carry over from it
//! - `rooms`: carries each room's settings over
//! - `renumber`: follows each chair through a map whose labels have shifted
//! - `recognise`: finds the same person on two rosters
//! - `students`: carries seats and wishes over to the new roster, and finds who has dropped out
//! - `past`: the seats and neighbours in plans that are to be avoided
//! - `changes`: after the search, who was added or moved, and why

pub(super) mod changes;
mod earlier;
mod past;
mod recognise;
mod renumber;
mod rooms;
mod students;

pub(crate) use earlier::{Earlier, EarlierSittings};
pub(crate) use past::Avoided;
pub(super) use recognise::recognise;
pub(super) use renumber::Renumbering;
pub(super) use rooms::{carry_room_over, check_fronts};
pub(super) use students::{Returning, carry_over, list_dropped, match_students, needs_not_kept, returning_students};
