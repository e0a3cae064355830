//! Who sits where.
//!
//! - [`venue`] puts the problem in the search's terms, and [`capacities`] finds what each of its rooms holds.
//!   [`crowding`] says if that is too little.
//! - [`task`] is what a search is given and what it answers. [`filling`] shares the people among the rooms, and
//!   [`score`] says which of two seatings is better.
//! - [`search`](mod@search) finds a seating or proves that there is none, and [`improve`](mod@improve) meets the
//!   wishes. Both build a [`start`] on a [`board`], mend it by [`local`] search, and ask the [`exact`] solver what that
//!   leaves open.
//! - [`finish`](mod@finish) has the steps that follow: the spread, the versions, the order, and writing the plan.

mod board;
mod capacities;
mod crowding;
mod exact;
mod filling;
mod finish;
mod improve;
mod local;
mod score;
mod search;
mod start;
mod task;
mod venue;

pub(super) use capacities::{clash_graphs, find_capacities, most_people};
pub(super) use crowding::most_of_a_mixed_crowd;
pub(super) use filling::Filling;
pub(super) use finish::{finish, room_plan};
pub(super) use improve::{Doubt, Improved, improve};
pub(super) use search::search;
pub(super) use task::{Outcome, Seating, Task};
pub(super) use venue::{
    ByRoom, ClassId, GroupId, PersonId, SeatId, Subject, SubjectId, TagId, Tags, Venue, Wishes, each,
};
