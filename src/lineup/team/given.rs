//! A value with the words that it was given in.
//!
//! "The slots are 1 to 9" is the hint both for slot 12 and for slot "x", and only the team knows that nine bat. So a
//! front end hands over what it could not read too, and the team refuses both alike, in the user's own words.

use crate::base::words::quote;

#[derive(Debug, Clone)]
pub(crate) struct Given<T> {
    /// `None` if the words stand for no value.
    value: Option<T>,
    words: String,
}

impl<T> Given<T> {
    pub(crate) fn new(value: Option<T>, words: impl Into<String>) -> Self {
        Self { value, words: words.into() }
    }

    /// The value, if there is one and it passes `test`.
    pub(super) fn value_if(&self, test: impl FnOnce(&T) -> bool) -> Option<&T> {
        self.value.as_ref().filter(|value| test(value))
    }

    pub(super) fn quoted(&self) -> String {
        quote(&self.words)
    }
}

impl From<usize> for Given<usize> {
    fn from(number: usize) -> Self {
        Self::new(Some(number), number.to_string())
    }
}
