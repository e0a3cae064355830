//! `bestplan seats`: flag text and files become an [`Exam`](crate::seats::Exam), which is then solved.
//!
//! - `flags`: the request itself
//! - `run`: reads the files into an exam
//! - `given`: rooms and students as values, for an editor
//! - `rooms`: the flags that hold for all rooms, or for one as `ROOM:VALUE`

mod flags;
mod given;
mod rooms;
mod run;

pub use flags::SeatsRequest;
