//! The record of how a file was read, so that nothing is assumed or dropped silently.

use serde::{Deserialize, Serialize};

/// How one table was read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Reading {
    /// The file's name, without its folder.
    pub file: String,
    /// The sheet, if the file is a workbook.
    pub sheet: Option<String>,
    /// Every header of the table.
    pub headers: Vec<String>,
    /// Each field that the table may have, with the header that it was read from.
    pub columns: Vec<(String, Option<String>)>,
    /// The rows that were left out, each with the reason.
    pub skipped: Vec<(usize, String)>,
    /// Whether `first` and `last` are only the left half of a name and the right, as nothing says which is which.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) joins_names: bool,
}
