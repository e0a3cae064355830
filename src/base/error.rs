//! An error is data: its kind, where it is, what is wrong, and what to do about it.

use super::location::Location;
use super::notes::{Phrase, Setting};
use super::reading::Reading;
use serde::Serialize;
use std::fmt;
use std::ops::RangeInclusive;

/// The result of anything that can meet bad input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input or usage. A problem with no plan is not an error; see [`Status`](crate::Status).
///
/// ```
/// let error = bestplan::seats::Grid::new(2, 2, vec![true]).unwrap_err();
/// assert_eq!(error.kind(), bestplan::ErrorKind::Invalid);
/// assert_eq!(error.to_string(), "a room of 2 x 2 has 4 seats, not 1");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Error(Box<Details>);

/// What sort of thing is wrong.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file cannot be opened or read.
    Unreadable,
    /// A file's contents are not in the form that was expected.
    Malformed,
    /// A value or a setting is out of range, missing, or at odds with another.
    Invalid,
    /// A name stands for no player, student, room, seat, column or sheet.
    NotFound,
    /// The input can be taken in several ways, and the user must say which.
    Ambiguous,
    /// The input is past one of the limits on size.
    TooLarge,
    /// A plan cannot be written.
    Unwritable,
    /// None of these.
    #[default]
    Other,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    /// The hint with its settings apart from its words, if it names any.
    #[serde(rename = "hint_parts", skip_serializing_if = "Option::is_none")]
    advice: Option<Phrase>,
    #[serde(flatten)]
    location: Location,
    #[serde(rename = "flag")]
    setting: Option<Setting>,
    /// The table whose columns may be at fault, so that a page can offer its headers.
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Reading>,
    /// The names that the setting could take, so that a page can list them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<String>,
    /// Whether a further file could bring what is missing.
    #[serde(rename = "partial", skip_serializing_if = "std::ops::Not::not")]
    is_partial: bool,
}

impl Error {
    /// An error that says only what is wrong. Its kind is [`ErrorKind::Other`].
    pub fn new(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Other, message)
    }

    /// An error of some kind.
    pub fn of_kind(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), ..Details::default() }))
    }

    pub(crate) fn unreadable(cause: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Unreadable, format!("cannot be read: {cause}"))
    }

    pub(crate) fn unwritable(cause: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Unwritable, format!("the plan cannot be written in this format: {cause}"))
    }

    pub(crate) fn malformed(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Malformed, message)
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Invalid, message)
    }

    pub(crate) fn not_found(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::NotFound, message)
    }

    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Ambiguous, message)
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::TooLarge, message)
    }

    /// Adds what would mend it.
    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self.0.advice = None;
        self
    }

    /// Adds a hint that names settings.
    pub(crate) fn with_advice(mut self, advice: Phrase) -> Self {
        self.0.hint = Some(advice.to_string());
        self.0.advice = Some(advice);
        self
    }

    /// Names the file, unless the error has one already.
    #[must_use]
    pub fn in_file(mut self, file: &str) -> Self {
        self.0.location.file.get_or_insert_with(|| file.to_owned());
        self
    }

    /// Sets the file and the place.
    pub(crate) fn located(mut self, location: &Location) -> Self {
        self.0.location = location.clone();
        self
    }

    pub(crate) fn at(mut self, place: impl Into<String>) -> Self {
        self.0.location.place = Some(place.into());
        self
    }

    pub(crate) fn at_column(self, line: usize, column: usize) -> Self {
        self.at(format!("line {line}, column {column}"))
    }

    /// Says whom or what the message is about, as in `Ada: has more hits than at-bats`.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// Names the setting at fault, unless the error has one already.
    pub(crate) fn for_setting(mut self, setting: Setting) -> Self {
        self.0.setting.get_or_insert(setting);
        self
    }

    pub(crate) fn of_table(mut self, reading: Reading) -> Self {
        self.0.reading.get_or_insert(reading);
        self
    }

    pub(crate) fn with_choices(mut self, choices: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.0.choices = choices.into_iter().map(Into::into).collect();
        self
    }

    /// Says that the files may be only some of those that belong together.
    pub(crate) fn of_partial_input(mut self) -> Self {
        self.0.is_partial = true;
        self
    }

    /// What sort of thing is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What would mend it, with settings worded as flags.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The hint, for a front end that has its own names for settings.
    pub fn hint_phrase(&self) -> Option<Phrase> {
        self.0.advice.clone().or_else(|| self.hint().map(Phrase::from))
    }

    /// The file at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.location.file.as_deref()
    }

    /// The place in the file, such as `line 3, column 5` or `sheet Hall, cell B7`.
    pub fn place(&self) -> Option<&str> {
        self.0.location.place.as_deref()
    }

    /// The setting at fault.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting
    }

    /// The option at fault, without its dashes.
    pub fn flag(&self) -> Option<&str> {
        self.0.setting.map(Setting::flag)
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

/// A setting's value, if it is in `range`.
pub(crate) fn within<T: PartialOrd + fmt::Display>(setting: Setting, value: T, range: RangeInclusive<T>) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    let error = Error::invalid(format!("{value} is out of range"));
    Err(error.with_hint(format!("give {} to {}", range.start(), range.end())).for_setting(setting))
}
