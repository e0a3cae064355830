//! The students as they are given.
//!
//! - `student`: a student, and their wishes as tags, rooms and seats that exist
//! - `roster`: the students together, and the wishes that are given apart from them
//! - `register`: finds a student by an id, an e-mail or a name
//! - `pairs`: apart values that name another student
//! - `edits`: adds, drops, swaps and places
//! - `listing`: the students as an editor lists them

mod edits;
mod listing;
mod pairs;
mod register;
mod roster;
mod student;

pub use student::Student;

pub(crate) use edits::Edits;
pub(crate) use listing::Listing;
pub(super) use pairs::pair_up;
pub(super) use register::{Register, Sought};
pub(crate) use roster::Roster;
pub(crate) use student::Origin;
