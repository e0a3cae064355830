//! JSON in, JSON out: the planners for any program that cannot hold Rust values, such as the local page.
//!
//! A call names its files and carries their bytes in base64, so nothing is ever looked up on a disk. An editor has the
//! files [read](Call::read) once, and from then on sends the rooms, students or players as values, under `given`.
//!
//! ```
//! use bestplan::api::Call;
//! use bestplan::Limits;
//!
//! let call = r#"{"request": {"rooms": ["lab.txt"]}, "files": {"lab.txt": "Li4uLgo="}}"#;
//! let answer = Call::parse("seats", call.as_bytes())?.answer(&Limits::default())?;
//!
//! let answer: serde_json::Value = serde_json::from_str(&answer).unwrap();
//! assert_eq!(answer["headline"], "Capacity: 2 in 1 room (proved).");
//! assert_eq!(answer["plan"]["capacity"], 2);
//! # Ok::<(), bestplan::Error>(())
//! ```

mod answer;

use crate::base::words::{quote, suggest};
use crate::base::{Error, Files, Limits, Note, NoteKind, Reading, Result};
use crate::plan::{Format, Plan};
use crate::read::TableReader;
use crate::request::{AttackRequest, Editable, LineupRequest, SeatsRequest};
use answer::{Answer, note};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// A request to one planner, with its files.
pub struct Call {
    question: Box<dyn Question + Send + Sync>,
    files: BTreeMap<String, String>,
    job: Option<String>,
    time_limit: Option<f64>,
    source: Source,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<R, G> {
    request: R,
    given: Option<G>,
    #[serde(default)]
    source: Source,
    /// Each file's bytes in base64, by name.
    #[serde(default)]
    files: BTreeMap<String, String>,
    job: Option<String>,
    time_limit: Option<f64>,
}

/// How the given values were read. The plan records it as if it had read the files itself.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Source {
    inputs: Vec<Reading>,
    warnings: Vec<String>,
}

/// A request and its given values, whichever planner's they are.
trait Question {
    fn solve(&self, files: &dyn Files, limits: &Limits) -> Result<Plan>;
    fn read(&self, files: &dyn Files) -> Result<Value>;
}

impl<R: Editable> Question for (R, Option<R::Given>) {
    fn solve(&self, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        match self {
            (request, Some(given)) => request.run_given(given, files, limits),
            (request, None) => request.run(files, limits),
        }
    }

    fn read(&self, files: &dyn Files) -> Result<Value> {
        let (request, given) = self;
        let mut reader = TableReader::new(files, request.table());
        let mut values = request.read(given.as_ref(), &mut reader).map_err(|error| reader.with_columns(error))?;
        reader.check_overrides()?;
        values["inputs"] = json!(reader.readings);
        values["warnings"] = reader.warnings.iter().map(note).collect();
        Ok(values)
    }
}

impl Call {
    /// Reads a call to the planner `seats`, `lineup` or `attack`.
    ///
    /// # Errors
    /// If there is no such planner, or `json` is not a call to it.
    pub fn parse(planner: &str, json: &[u8]) -> Result<Self> {
        match planner {
            "seats" => Self::parse_as::<SeatsRequest>(json),
            "lineup" => Self::parse_as::<LineupRequest>(json),
            "attack" => Self::parse_as::<AttackRequest>(json),
            _ => {
                let error = Error::not_found(format!("there is no planner {}", quote(planner)));
                Err(error.with_hint(suggest(planner, ["seats", "lineup", "attack"])))
            }
        }
    }

    fn parse_as<R: Editable + DeserializeOwned + Send + Sync + 'static>(json: &[u8]) -> Result<Self> {
        let Body::<R, R::Given> { request, given, source, files, job, time_limit } =
            serde_json::from_slice(json).map_err(malformed)?;
        Ok(Self { question: Box::new((request, given)), files, job, time_limit, source })
    }

    /// The name by which the caller will watch, replace or stop the search.
    pub fn job(&self) -> Option<&str> {
        self.job.as_deref()
    }

    /// The time that the caller asks for. It is for the host to grant it, in the limits that it passes.
    pub fn time_limit(&self) -> Option<Duration> {
        let seconds = self.time_limit?.max(0.0);
        Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    /// Solves, and gives an object with the `plan`, its `headline`, `report` and `view`, and its `notes`.
    ///
    /// # Errors
    /// If a file or a setting is wrong; [`refusal`] puts that as JSON.
    pub fn answer(self, limits: &Limits) -> Result<String> {
        let plan = self.question.solve(&decode(self.files)?, limits)?;
        // The caller has had the source's warnings as notes already.
        let notes = answer::notes(plan.notes());
        let Source { mut inputs, warnings } = self.source;
        inputs.extend_from_slice(plan.inputs());
        let warnings = warnings.into_iter().map(|text| Note::new(NoteKind::DoubtfulReading, text));
        Answer::json(&plan.with_inputs(inputs, warnings.collect()), notes)
    }

    /// Reads the files and solves nothing. Gives an object with their values, in the form that a call takes under
    /// `given`, and with the `inputs` and `warnings` of the reading.
    ///
    /// # Errors
    /// If a file is wrong, or the planner is `attack`, whose files are not read into values.
    pub fn read(self) -> Result<String> {
        Ok(self.question.read(&decode(self.files)?)?.to_string())
    }
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call").field("job", &self.job).field("files", &self.files.keys()).finish_non_exhaustive()
    }
}

/// A saved plan as [`Call::answer`] would give it, with `faults`: what [`Plan::check`] finds wrong in it. A file keeps
/// only the text of its notes, so they have no `kind`.
///
/// # Errors
/// If `plan` is not a saved plan.
pub fn open(plan: &[u8]) -> Result<String> {
    Answer::of_saved(&Plan::read(plan)?)
}

/// A saved plan as `json`, `csv`, `xlsx`, `svg` or `html`, or a scan as `xml`.
///
/// # Errors
/// If `format` is none of those, or `plan` is not a saved plan.
pub fn export(format: &str, plan: &[u8]) -> Result<Vec<u8>> {
    let format = Format::of_file(&format!("plan.{format}"))?;
    Plan::read(plan)?.write(format)
}

/// An error as `{"error": {...}}`, with its fields and the command line's `text`.
pub fn refusal(error: &Error) -> String {
    let mut fields = json!(error);
    fields["text"] = error.to_string().into();
    json!({ "error": fields }).to_string()
}

fn decode(files: BTreeMap<String, String>) -> Result<BTreeMap<String, Vec<u8>>> {
    let decode = |(name, encoded): (String, String)| {
        let bytes = BASE64_STANDARD.decode(encoded).map_err(|cause| malformed(cause).in_file(&name))?;
        Ok((name, bytes))
    };
    files.into_iter().map(decode).collect()
}

fn malformed(cause: impl fmt::Display) -> Error {
    let mut cause = cause.to_string();
    for whole in ["usize", "u64", "u32"] {
        cause = cause.replace(&format!("expected {whole}"), "expected a whole number from 0");
    }
    let cause = cause.replace("expected f64", "expected a number");
    Error::malformed(format!("the request is malformed: {cause}")).with_hint("docs/routes.md describes it")
}
