//! What every part of the library stands on. It imports none of them.

mod error;
mod files;
mod host;
mod limits;
mod location;
mod notes;
mod point;
mod random;
mod reading;
pub(crate) mod solvers;
mod status;
mod vector;
pub(crate) mod words;

pub use error::{Error, ErrorKind, Result};
pub use files::Files;
pub use host::{Gap, Host};
pub use limits::Limits;
pub use location::Location;
pub use notes::{Note, NoteKind, Notes, Phrase, Remedy, Setting};
pub use reading::Reading;
pub use status::{Status, Verdict};

pub(crate) use error::within;
pub(crate) use host::System;
pub(crate) use limits::Meter;
pub(crate) use notes::phrase;
pub(crate) use point::Point;
pub(crate) use random::Random;
pub(crate) use status::{FORMAT, Saved};
pub(crate) use vector::{Extremes, is_cramped, larger, smaller, vectorized};
