//! Exam seating: the most seats that can be used at once, and who sits in each.
//!
//! Build an [`Exam`] from [`Room`]s and [`Student`]s, and solve it for a [`SeatPlan`].
//! [`SeatsRequest`](crate::request::SeatsRequest) builds one from files. [`Grid`] is the classic problem on its own.

// An `exam` is what the user gave. It is looked up and validated into the `model`'s problem, with what `replan` carries
// over from an earlier plan. `solve` then finds each room's `capacity`, and either goes on to `assign` the seats or
// has `explain` say why it cannot. `check` tests a plan, and shares only the model with the search.
mod assign;
mod capacity;
mod check;
pub(crate) mod exam;
mod explain;
pub(crate) mod model;
mod replan;
mod solve;

pub use capacity::{Grid, GridSeating};
pub use exam::{Exam, Room, Seat, Student};
pub use model::plan::{Assignment, Change, ChangeKind, ChosenSeat, Packet, RoomPlan, SeatPlan, Sitting, SittingsPlan};
pub use model::problem::{DoorList, Fill, Order, Printout};
pub use model::room::Front;
pub use model::rule::Rule;

pub(crate) use check::{check, check_sittings};
pub(crate) use replan::{Earlier, EarlierSittings};
