//! Who sits where: the search, and then spread and versions.
//!
//! - [`venue`] puts the problem in the search's terms, and [`capacities`] finds what each of its rooms holds.
//! - [`task`] is what a search is given and what it answers, and [`costs`] says which of two seatings is better.
//! - [`search`](mod@search) is the branch and bound. [`state`] has its decisions so far, [`pattern`] proposes safe
//!   seats, [`tally`] counts students into them, and [`deal`] gives each student a seat.
//! - [`spread`](mod@spread) moves the students further apart, and [`versions`] deals the papers.
//! - [`record`] writes the result into the plan.

mod capacities;
mod costs;
mod deal;
mod pattern;
mod record;
mod search;
mod spread;
mod state;
mod tally;
mod task;
mod venue;
mod versions;

pub(super) use capacities::{find_capacities, most_people};
pub(super) use costs::Costs;
pub(super) use record::{record_seating, room_plan};
pub(super) use search::search;
pub(super) use spread::{least_distance, spread};
pub(super) use task::{Seating, Task};
pub(super) use venue::{
    ByRoom, ClassId, GroupId, PersonId, SeatId, Subject, SubjectId, TagId, Tags, Venue, Wishes, each,
};
