//! What is asked and what is answered. Every name and label in a [`Problem`] has been looked up and every number is in
//! range, so the search takes it as it stands. It is saved with its plan.
//!
//! - `problem`: the rooms, the students and the settings together
//! - `room`: a room, its seats and its own settings
//! - `rule`: the rules by which seats clash
//! - `shape`: what "beside", "ahead" and "aisle" mean in a room
//! - `geometry`: points and lengths
//! - `tags`: the one spelling of each tag
//! - `plan`: the answer

pub(super) mod geometry;
pub(super) mod plan;
pub(super) mod problem;
pub(super) mod room;
pub(super) mod rule;
pub(super) mod shape;
pub(super) mod tags;

pub(crate) use geometry::{Pitch, Point, SLACK};
pub(crate) use problem::{Place, Problem, Settings, Student};
pub(crate) use room::{Front, Layout, Room, RoomSettings, Seat};
pub(crate) use rule::Rule;
pub(crate) use shape::Shape;
pub(crate) use tags::tag;
