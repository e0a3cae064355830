//! Players as values, for an editor.

use super::LineupRequest;
use crate::base::{Files, Limits, Result};
use crate::plan::Plan;
use crate::read::{TableOptions, TableReader};
use crate::request::run::{Editable, Request};
use serde_json::Value;

impl Editable for LineupRequest {
    type Given = Value;

    fn table(&self) -> &TableOptions {
        &self.table
    }

    fn read(&self, _: Option<&Value>, _: &mut TableReader<'_>) -> Result<Value> {
        Ok(serde_json::json!({}))
    }

    fn run_given(&self, _: &Value, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        self.run(files, limits)
    }
}
