//! An error is data: where it is, what is wrong, and what to do about it.

use serde::Serialize;
use std::fmt;

/// The result of anything that can meet bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input or usage. A problem with no plan is not an error; see [`Status`](crate::Status).
///
/// ```
/// let error = bestplan::seats::Grid::new(2, 2, vec![true]).unwrap_err();
/// assert_eq!(error.to_string(), "a room of 2 x 2 has 4 seats, not 1");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
struct Details {
    message: String,
    hint: Option<String>,
    file: Option<String>,
    place: Option<String>,
    flag: Option<String>,
    /// The table whose columns were not found, so that a page can offer its headers.
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<crate::Reading>,
}

impl Error {
    /// An error that says only what is wrong.
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), ..Details::default() }))
    }

    /// Adds what would mend it.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Names the file, unless the error has one already.
    #[must_use]
    pub fn in_file(mut self, file: &str) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Another message at the same place.
    pub(crate) fn saying(mut self, message: impl Into<String>) -> Self {
        self.0.message = message.into();
        self
    }

    /// This error, at the place of another.
    pub(crate) fn placed_as(mut self, other: &Self) -> Self {
        (self.0.file, self.0.place) = (other.0.file.clone(), other.0.place.clone());
        self
    }

    pub(crate) fn at(mut self, place: impl Into<String>) -> Self {
        self.0.place = Some(place.into());
        self
    }

    pub(crate) fn at_column(self, line: usize, column: usize) -> Self {
        self.at(format!("line {line}, column {column}"))
    }

    pub(crate) fn for_flag(mut self, flag: &str) -> Self {
        self.0.flag.get_or_insert_with(|| flag.to_owned());
        self
    }

    pub(crate) fn of_table(mut self, reading: crate::Reading) -> Self {
        self.0.reading = Some(reading);
        self
    }

    pub(crate) fn unreadable(cause: impl fmt::Display) -> Self {
        Self::new(format!("cannot be read: {cause}"))
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What would mend it.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The place in the file, such as `line 3, column 5` or `sheet Hall, cell B7`.
    pub fn place(&self) -> Option<&str> {
        self.0.place.as_deref()
    }

    /// The option at fault, without its dashes.
    pub fn flag(&self) -> Option<&str> {
        self.0.flag.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file(), self.place(), self.flag()) {
            (Some(file), Some(place), _) => write!(f, "{file}, {place}: ")?,
            (Some(only), None, _) | (None, Some(only), _) => write!(f, "{only}: ")?,
            (None, None, Some(flag)) => write!(f, "--{flag}: ")?,
            (None, None, None) => {}
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
