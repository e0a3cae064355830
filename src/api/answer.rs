//! A plan and its notes, as JSON.

use crate::base::{Error, Note, Notes, Phrase, Remedy, Result};
use crate::plan::{Format, Plan, of_any_kind};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

#[derive(Serialize)]
pub(super) struct Answer {
    plan: Box<RawValue>,
    headline: String,
    report: String,
    view: String,
    notes: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    faults: Option<Vec<String>>,
}

impl Answer {
    pub(super) fn json(plan: &Plan, notes: Value) -> Result<String> {
        Self::new(plan, notes)?.into_json()
    }

    /// A file may have been edited since it was saved, so its status is not taken on trust.
    pub(super) fn of_saved(plan: &Plan) -> Result<String> {
        let reason = of_any_kind!(plan, plan => plan.reason.as_deref());
        let warnings: Vec<Value> = plan.warnings().iter().map(|text| saved_note(text, &[])).collect();
        let notes = json!({ "reason": reason.map(|text| saved_note(text, plan.remedies())), "warnings": warnings });
        Self { faults: Some(plan.check().faults), ..Self::new(plan, notes)? }.into_json()
    }

    fn new(plan: &Plan, notes: Value) -> Result<Self> {
        Ok(Self {
            plan: serde_json::from_slice(&plan.write(Format::Json)?).map_err(Error::unwritable)?,
            headline: plan.headline(),
            report: String::from_utf8_lossy(&plan.write(Format::Text)?).into_owned(),
            view: plan.view(),
            notes,
            faults: None,
        })
    }

    fn into_json(self) -> Result<String> {
        serde_json::to_string(&self).map_err(Error::unwritable)
    }
}

pub(super) fn notes(notes: &Notes) -> Value {
    let warnings: Vec<Value> = notes.warnings.iter().map(note).collect();
    json!({ "reason": notes.reason.as_ref().map(note), "warnings": warnings })
}

pub(super) fn note(note: &Note) -> Value {
    json!({
        "kind": note.kind,
        "text": note.to_string(),
        "parts": note.phrase,
        "people": note.people,
        "rooms": note.rooms,
        "seats": note.seats,
        "file": note.location.file,
        "place": note.location.place,
        "remedies": note.remedies.iter().map(|one| remedy(one, &one.phrase)).collect::<Vec<_>>(),
    })
}

fn saved_note(text: &str, remedies: &[Remedy]) -> Value {
    json!({
        "kind": null,
        "text": text,
        "parts": Phrase::of_saved(text),
        "people": [],
        "rooms": [],
        "seats": [],
        "file": null,
        "place": null,
        "remedies": remedies.iter().map(|one| remedy(one, &Phrase::of_saved(&one.to_string()))).collect::<Vec<_>>(),
    })
}

/// A remedy as a plan has it, and its words in parts.
fn remedy(remedy: &Remedy, parts: &Phrase) -> Value {
    let mut fields = json!(remedy);
    fields["parts"] = json!(parts);
    fields
}
