//! An exam as the user gives it, in values or through files, and how it becomes the model's problem.
//!
//! Here a name is as it was typed and a number may be anything. Both ways in are *resolved* by the same code: each name
//! is looked up, each number is tested, and what was left unsaid comes from the earlier plan or the defaults. So
//! [`Room`] and [`Student`] are what is asked for, and `model::Room` and `model::Student` are what they resolve to.
//!
//! - `builder`: the [`Exam`] and its methods
//! - `resolve`: the steps from an exam to its problem and its plan
//! - `drawing`: a room's seats from values
//! - `room`: a [`Room`] and its methods
//! - `changes`: applies what is said about one room
//! - `rooms`: what must hold for the rooms together
//! - `options`: the settings of the whole exam
//! - `students`: the roster, its wishes and its edits
//! - `sittings`: one exam for each sitting of a roster

mod builder;
mod changes;
mod drawing;
mod options;
mod resolve;
mod room;
mod rooms;
mod sittings;
mod students;

pub use builder::Exam;
pub use drawing::Seat;
pub use room::Room;
pub use students::Student;

pub(crate) use changes::{Changes, check_free_rows};
pub(crate) use options::Options;
pub(crate) use rooms::{check_names, check_some, limit_passed};
pub(crate) use students::{Edits, Listing, Origin, Roster};
