//! Exam seating: the most seats that can be used at once, and who sits in each.
//!
//! [`Grid`] is the classic problem on its own. Real rooms and rosters go through
//! [`SeatsRequest`](crate::request::SeatsRequest), which gives a [`SeatPlan`].

mod assign;
mod capacity;
mod check;
mod explain;
mod model;
mod replan;
mod solve;

pub use capacity::{Grid, GridSeating};
pub use model::plan::{Assignment, Change, ChangeKind, ChosenSeat, RoomPlan, SeatPlan};
pub use model::problem::{DoorList, Fill};

pub(crate) use model::{Front, Layout, Place, Problem, Room, RoomSettings, Rule, Seat, Settings, Student, tag};
pub(crate) use {check::check, model::Shape, solve::solve};
