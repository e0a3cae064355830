//! Saved plans.

use super::text;
use crate::base::words::quote;
use crate::base::{Error, FORMAT, Result};
use crate::plan::Plan;
use crate::seats::SeatPlan;
use crate::seats::model::Room;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::io::Read;

const MOST_BYTES: u64 = 256 << 20;
/// A plan has its opening brace within this many bytes.
const START: u64 = 4096;

/// The keys that say how to read the rest.
#[derive(Deserialize)]
struct Label {
    format: u64,
    kind: String,
}

#[derive(Deserialize)]
struct Document<'a> {
    #[serde(borrow)]
    plan: Option<&'a RawValue>,
}

impl Plan {
    /// Opens a plan that was saved as JSON, by itself or in a document of the page.
    ///
    /// # Errors
    /// If it is not one.
    pub fn read(input: impl Read) -> Result<Self> {
        let plan = plan_or_document(&json_bytes(input)?)?;
        if !is_sound(&plan) {
            let error = Error::malformed("is damaged: its problem is not one that could have been solved");
            return Err(error.with_hint("plan again from the original files"));
        }
        Ok(plan)
    }
}

fn json_bytes(input: impl Read) -> Result<Vec<u8>> {
    let mut input = text::decode(input, encoding_rs::UTF_8).take(MOST_BYTES);
    let mut bytes = Vec::new();
    input.by_ref().take(START).read_to_end(&mut bytes).map_err(Error::unreadable)?;
    // What does not even begin like a plan is not read on.
    if bytes.trim_ascii_start().starts_with(b"{") {
        input.read_to_end(&mut bytes).map_err(Error::unreadable)?;
    }
    if input.limit() == 0 {
        let error = Error::too_large(format!("is larger than {} MB, the limit for a plan", MOST_BYTES >> 20));
        return Err(error.with_hint("check that this is the right file"));
    }
    Ok(bytes)
}

/// A document that the page saved holds the plan that was on show.
fn plan_or_document(bytes: &[u8]) -> Result<Plan> {
    let label: Label = parse(bytes)?;
    if label.kind != "document" {
        return by_kind(label, bytes);
    }
    let Some(plan) = parse::<Document<'_>>(bytes)?.plan.map(|plan| plan.get().as_bytes()) else {
        return Err(Error::malformed("was saved while there was no plan").with_hint("open it in the page"));
    };
    by_kind(parse(plan)?, plan)
}

fn by_kind(Label { format, kind }: Label, bytes: &[u8]) -> Result<Plan> {
    if format != FORMAT {
        let error = Error::malformed(format!("has format {format}, and this release reads format {FORMAT}"));
        return Err(error.with_hint("open it with a newer bestplan"));
    }
    match kind.as_str() {
        "seats" => parse(bytes).map(Plan::Seats),
        "sittings" => parse(bytes).map(Plan::Sittings),
        "lineup" => parse(bytes).map(Plan::Lineup),
        "attack" => parse(bytes).map(Plan::Attack),
        "scan" => parse(bytes).map(Plan::Scan),
        other => {
            let error = Error::malformed(format!("is of kind {}, not a planner's plan", quote(other)));
            Err(error.with_hint("give a plan saved by seats, lineup or attack"))
        }
    }
}

/// Whether the plan can be drawn and checked without going out of bounds.
fn is_sound(plan: &Plan) -> bool {
    let has_sound_rooms = |plan: &SeatPlan| plan.problem.rooms.iter().all(Room::is_sound);
    match plan {
        Plan::Seats(plan) => has_sound_rooms(plan),
        Plan::Sittings(plan) => plan.sittings.iter().all(|sitting| has_sound_rooms(&sitting.plan)),
        // Its game is checked as it is set up.
        Plan::Lineup(_) => true,
        Plan::Attack(plan) => plan.is_sound(),
        Plan::Scan(plan) => plan.is_sound(),
    }
}

fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|cause| {
        Error::malformed(format!("is not a saved plan: {}", why_not(&cause)))
            .at_column(cause.line(), cause.column())
            .with_hint("give the whole of a plan that was saved as JSON")
    })
}

/// serde_json's own words name Rust's types, and quote whatever the file holds.
fn why_not(cause: &serde_json::Error) -> String {
    let text = cause.to_string();
    match text.strip_prefix("missing field `").and_then(|rest| rest.split_once('`')) {
        Some((key, _)) => format!("it has no {}", quote(key)),
        None if cause.is_eof() => "it is empty or cut short".into(),
        None if cause.is_syntax() => "it is not JSON".into(),
        None => "it has a value that no plan would have there".into(),
    }
}
