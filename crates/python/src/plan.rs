//! A plan of any kind, which `bestplan.Plan` wraps.

use crate::worker;
use bestplan::{Error, Format, Plan, Remedy, Result};
use calamine::{Data, Reader, Xlsx};
use pyo3::{PyResult, Python, pyclass, pymethods};
use serde_json::{Value, json};
use std::io::Cursor;
use std::sync::Arc;

#[pyclass(frozen, module = "bestplan._native")]
pub(crate) struct NativePlan(Arc<Plan>);

impl From<Plan> for NativePlan {
    fn from(plan: Plan) -> Self {
        Self(Arc::new(plan))
    }
}

#[pymethods]
impl NativePlan {
    fn summary(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |plan| Ok(summary(plan).to_string()))
    }

    fn check(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |plan| Ok(json!(plan.check()).to_string()))
    }

    fn write(&self, py: Python<'_>, file: String) -> PyResult<Vec<u8>> {
        self.with(py, move |plan| plan.write(Format::of_file(&file)?).map_err(|error| error.in_file(&file)))
    }

    fn sheets(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |plan| sheets(plan.write(Format::Xlsx)?).map_err(|cause| Error::new(cause.to_string())))
    }
}

impl NativePlan {
    fn with<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Plan) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let plan = Arc::clone(&self.0);
        worker::run(py, move |_| work(&plan))
    }
}

/// The notes are in parts, so that Python can word their settings as keywords.
fn summary(plan: &Plan) -> Value {
    let notes = plan.notes();
    json!({
        "status": plan.status(),
        "headline": plan.headline(),
        "reason": notes.reason.as_ref().map(|note| &note.phrase),
        "warnings": Vec::from_iter(notes.warnings.iter().map(|note| &note.phrase)),
        "remedies": Vec::from_iter(plan.remedies().iter().map(remedy)),
        "inputs": plan.inputs(),
    })
}

fn remedy(remedy: &Remedy) -> Value {
    let mut fields = json!(remedy);
    fields["parts"] = json!(remedy.phrase);
    fields
}

/// Each sheet's name and rows, as JSON. Unlike the CSV, a workbook has all of a plan's tables, tells text from
/// numbers, and needs no guard against formulas.
fn sheets(workbook: Vec<u8>) -> Result<String, Box<dyn std::error::Error>> {
    let cell = |data: &Data| match data {
        Data::Empty => Value::Null,
        Data::Float(number) => json!(number),
        text => json!(text.to_string()),
    };
    let mut workbook = Xlsx::new(Cursor::new(workbook))?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let cells = workbook.worksheet_range(&name)?;
        let rows: Vec<Vec<Value>> = cells.rows().map(|row| row.iter().map(cell).collect()).collect();
        sheets.push((name, rows));
    }
    Ok(serde_json::to_string(&sheets)?)
}
