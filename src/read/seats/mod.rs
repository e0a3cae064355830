//! The files of an exam. Names and labels are passed on as they were typed, for the exam to look up.
//!
//! - `rooms`: text maps, grids of labels, seat lists, and lists of labels to tag
//! - `students`: rosters, tables of needs, and plans saved as tables
//! - `earlier`: an earlier plan, in either form

mod earlier;
mod rooms;
mod students;

pub(crate) use earlier::{EarlierPlan, earlier};
pub(crate) use rooms::{labels, rooms};
pub(crate) use students::{Context, Headers, roster, wishes};
