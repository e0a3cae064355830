//! What every request can do.

use crate::base::{Files, Limits, Result};
use crate::plan::{Format, Plan};
use crate::read::{TableOptions, TableReader};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// No other crate can name this, so [`Request`] is free to gain methods.
pub trait Sealed {}

/// Reads its files, solves, and gives the plan. Only this crate's requests implement it.
pub trait Request: Sealed {
    /// Runs the request. Finding no plan is not an error; see [`Plan::status`].
    ///
    /// # Errors
    /// If a file or an option is wrong.
    fn run(&self, files: &dyn Files, limits: &Limits) -> Result<Plan>;

    /// Tells, before a long search, whether the plan could be written in `format`.
    ///
    /// # Errors
    /// If no plan of its kind can be.
    fn check_format(&self, format: Format) -> Result<()> {
        if format == Format::Xml { Err(Format::only_for_scans()) } else { Ok(()) }
    }
}

/// A request whose files can be read into values, which an editor changes and gives back in their place.
pub(crate) trait Editable: Request {
    type Given: DeserializeOwned + Send + Sync + 'static;

    fn table(&self) -> &TableOptions;

    /// An object of the values in the request's files. Those that are `given` are what the editor has so far.
    fn read(&self, given: Option<&Self::Given>, reader: &mut TableReader<'_>) -> Result<Value>;

    fn run_given(&self, given: &Self::Given, files: &dyn Files, limits: &Limits) -> Result<Plan>;
}
