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
//! - `student`: a student, and their wishes as tags, rooms and seats that exist
//! - `roster`: the students together, and the wishes that are given apart from them
//! - `pairs`: apart values that name another student

mod builder;
mod changes;
mod drawing;
mod options;
mod pairs;
mod resolve;
mod room;
mod rooms;
mod roster;
mod student;

pub use builder::Exam;
pub use drawing::Seat;
pub use room::Room;
pub use student::Student;

pub(crate) use changes::{Changes, check_free_rows};
pub(crate) use options::Options;
pub(crate) use rooms::{check_names, check_some, limit_passed};
pub(crate) use roster::Roster;
pub(crate) use student::Origin;
