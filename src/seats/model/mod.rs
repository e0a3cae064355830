//! What is asked and what is answered. Every name and label in a [`Problem`] has been looked up and every number is in
//! range, so the search takes it as it stands. It is saved with its plan.
//!
//! - `problem`: the rooms, the students and the settings together
//! - `room`: a room, its seats and its own settings
//! - `rule`: the rules by which seats clash
//! - `shape`: what "beside", "ahead" and "aisle" mean in a room
//! - `geometry`: points and lengths
//! - `tags`: the one spelling of each tag
//! - `rows`: puts listed seats in order
//! - `directory`: finds rooms and seats by what people type
//! - `index`: the types of places in the lists
//! - `plan`: the answer

mod directory;
mod geometry;
mod index;
pub(super) mod plan;
pub(super) mod problem;
pub(super) mod room;
mod rows;
pub(super) mod rule;
mod shape;
pub(crate) mod tags;

pub(crate) use directory::{Directory, FoundSeat, RoomNames, Scoped};
pub(crate) use geometry::{Pitch, Point, SLACK};
pub(crate) use index::{RoomIndex, SeatInRoom, StudentIndex};
pub(crate) use problem::{Past, Place, Problem, Settings, Student, Wish, loose_id};
pub(crate) use room::{Front, Layout, Room, RoomSettings, Seat};
pub(crate) use rows::ListedSeats;
pub(crate) use rule::Rule;
pub(crate) use shape::Shape;
pub(crate) use tags::tag;
