//! Where a play came from. The same fault reads "match.csv: has only one team" or "the play has only one team".

use crate::base::words::thousands;
use crate::base::{Error, Location};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The name of the file, or of the first if there are several.
    File(String),
    Values,
}

impl Origin {
    /// A message from the rest of its sentence, such as "has no players". A file's name comes before it anyway.
    pub(crate) fn says(&self, predicate: impl Into<String>) -> String {
        match self {
            Self::File(_) => predicate.into(),
            Self::Values => format!("the play {}", predicate.into()),
        }
    }

    /// What the user calls the position with this number.
    pub(crate) fn entry(&self, number: usize) -> String {
        match self {
            Self::File(_) => format!("row {number}"),
            Self::Values => format!("sample {number}"),
        }
    }

    pub(crate) fn location(&self) -> Location {
        match self {
            Self::File(name) => Location::in_file(name),
            Self::Values => Location::default(),
        }
    }

    /// Names the file, unless the error has one already.
    pub(crate) fn blame(&self, error: Error) -> Error {
        match self {
            Self::File(name) => error.in_file(name),
            Self::Values => error,
        }
    }

    /// The error for more than `most` of something.
    #[cold]
    pub(crate) fn too_many(&self, most: usize, what: &str) -> Error {
        let error = Error::too_large(self.says(format!("has more than {} {what}, the limit", thousands(most))));
        error.with_hint(match self {
            Self::File(_) => "check that this is the right file, or split it",
            Self::Values => "give only the part that has the attack",
        })
    }
}
