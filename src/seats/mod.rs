//! Exam seating: the most seats that can be used at once, and who sits in each.
//!
//! [`Grid`] is the classic problem on its own. Real rooms and rosters go through
//! [`SeatsRequest`](crate::request::SeatsRequest), which gives a [`SeatPlan`].

mod capacity;
mod cautions;
mod changes;
mod check;
mod deal;
mod flow;
mod graph;
mod grid;
mod matching;
mod pattern;
mod plan;
mod problem;
mod reasons;
mod room;
mod search;
mod shape;
mod solve;
mod spread;
mod state;
mod sweep;
mod tally;
mod venue;
mod versions;

pub use grid::{Grid, GridSeating};
pub use plan::{Assignment, Change, ChangeKind, ChosenSeat, RoomPlan, SeatPlan};
pub use problem::{DoorList, Fill};

pub(crate) use problem::{Place, Problem, Settings, Student};
pub(crate) use room::{Front, Layout, Room, RoomSettings, Rule, Seat, tag};
pub(crate) use {check::check, shape::Shape, solve::solve};
