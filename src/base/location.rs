//! Where in the user's files something stands.

use serde::Serialize;

/// A file, a place in it, both or neither.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Location {
    /// The file's name, as it was given.
    pub file: Option<String>,
    /// Such as `line 3, column 5` or `sheet Hall, cell B7`.
    pub place: Option<String>,
}

impl Location {
    /// A file as a whole.
    pub(crate) fn in_file(file: &str) -> Self {
        Self { file: Some(file.to_owned()), place: None }
    }

    /// A place in the same file.
    pub(crate) fn at(self, place: impl Into<String>) -> Self {
        Self { place: Some(place.into()), ..self }
    }
}
