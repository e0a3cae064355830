//! JSON in, JSON out: the planners for any program that cannot hold Rust values, such as the local page.
//!
//! A call names its files and carries their bytes in base64, so nothing is ever looked up on a disk.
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

use crate::base::words::{quote, suggest};
use crate::base::{Error, Limits, Note, Remedy, Result};
use crate::plan::{Format, Plan};
use crate::request::{AttackRequest, LineupRequest, Request, SeatsRequest};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

/// A request to one planner, with its files.
pub struct Call(Body<Box<dyn Request + Send + Sync>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Body<R> {
    request: R,
    /// Each file's bytes in base64, by name.
    #[serde(default)]
    files: BTreeMap<String, String>,
    job: Option<String>,
    time_limit: Option<f64>,
}

#[derive(Serialize)]
struct Answer {
    plan: Box<RawValue>,
    headline: String,
    report: String,
    view: String,
    notes: Value,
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

    fn parse_as<R: Request + DeserializeOwned + Send + Sync + 'static>(json: &[u8]) -> Result<Self> {
        let Body::<R> { request, files, job, time_limit } = serde_json::from_slice(json).map_err(malformed)?;
        Ok(Self(Body { request: Box::new(request), files, job, time_limit }))
    }

    /// The name by which the caller will watch, replace or stop the search.
    pub fn job(&self) -> Option<&str> {
        self.0.job.as_deref()
    }

    /// The time that the caller asks for. It is for the host to grant it, in the limits that it passes.
    pub fn time_limit(&self) -> Option<Duration> {
        let seconds = self.0.time_limit?.max(0.0);
        Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    /// Solves, and gives an object with the `plan`, its `headline`, `report` and `view`, and its `notes`.
    ///
    /// # Errors
    /// If a file or a setting is wrong; [`refusal`] puts that as JSON.
    pub fn answer(self, limits: &Limits) -> Result<String> {
        let mut files = BTreeMap::new();
        for (name, encoded) in self.0.files {
            let bytes = BASE64_STANDARD.decode(encoded).map_err(|cause| malformed(cause).in_file(&name))?;
            files.insert(name, bytes);
        }
        let plan = self.0.request.run(&files, limits)?;
        let notes = plan.notes();
        let warnings: Vec<Value> = notes.warnings.iter().map(note).collect();
        let answer = Answer {
            plan: serde_json::from_slice(&plan.write(Format::Json)?).map_err(Error::unwritable)?,
            headline: plan.headline(),
            report: String::from_utf8_lossy(&plan.write(Format::Text)?).into_owned(),
            view: plan.view(),
            notes: json!({ "reason": notes.reason.as_ref().map(note), "warnings": warnings }),
        };
        serde_json::to_string(&answer).map_err(Error::unwritable)
    }
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Call").field("job", &self.0.job).field("files", &self.0.files.keys()).finish_non_exhaustive()
    }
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

fn malformed(cause: impl fmt::Display) -> Error {
    Error::malformed(format!("the request is malformed: {cause}")).with_hint("docs/web.md describes it")
}

fn note(note: &Note) -> Value {
    json!({
        "kind": note.kind,
        "text": note.to_string(),
        "parts": note.phrase,
        "people": note.people,
        "rooms": note.rooms,
        "seats": note.seats,
        "file": note.location.file,
        "place": note.location.place,
        "remedies": note.remedies.iter().map(remedy).collect::<Vec<_>>(),
    })
}

/// A remedy as a plan has it, and its words in parts.
fn remedy(remedy: &Remedy) -> Value {
    let mut fields = json!(remedy);
    fields["parts"] = json!(remedy.phrase);
    fields
}
