//! Rooms, rosters and earlier seat plans.

pub(crate) mod earlier;
mod room;
pub(crate) mod roster;
mod seat_list;
