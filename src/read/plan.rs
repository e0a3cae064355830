//! Saved plans.

use crate::base::{Error, Result};
use crate::plan::{FORMAT, Plan};
use crate::seats::Room;
use serde::Deserialize;
use std::io::Read;

const MOST_BYTES: u64 = 256 << 20;

#[derive(Deserialize)]
struct Label {
    format: u64,
    kind: String,
}

impl Plan {
    /// Opens a plan that was saved as JSON.
    ///
    /// # Errors
    /// If it is not one.
    pub fn read(input: impl Read) -> Result<Self> {
        plan(input)
    }
}

fn plan(input: impl Read) -> Result<Plan> {
    let mut bytes = Vec::new();
    let mut input = super::text::decode(input, encoding_rs::UTF_8).take(4096);
    input.read_to_end(&mut bytes).map_err(Error::unreadable)?;
    // What does not even begin like a plan is not read on.
    input.set_limit(if bytes.trim_ascii_start().starts_with(b"{") { MOST_BYTES - bytes.len() as u64 } else { 0 });
    input.read_to_end(&mut bytes).map_err(Error::unreadable)?;
    if bytes.len() as u64 == MOST_BYTES {
        return Err(
            Error::new("is larger than 256 MB, the limit for a plan").with_hint("check that this is the right file")
        );
    }
    let label: Label = parse(&bytes)?;
    let plan = match (label.format, label.kind.as_str()) {
        (FORMAT, "seats") => parse(&bytes).map(Plan::Seats),
        (FORMAT, "lineup") => parse(&bytes).map(Plan::Lineup),
        (FORMAT, "attack") => parse(&bytes).map(Plan::Attack),
        (FORMAT, kind) => {
            Err(Error::new(format!("is of kind {}, not a planner's plan", crate::base::words::quote(kind)))
                .with_hint("give a plan saved by seats, lineup or attack"))
        }
        (format, _) => Err(Error::new(format!("has format {format}, and this release reads format {FORMAT}"))
            .with_hint("open it with a newer bestplan")),
    }?;
    let is_sound = match &plan {
        Plan::Seats(plan) => plan.problem.rooms.iter().all(Room::is_sound),
        // Its game is checked as it is set up.
        Plan::Lineup(_) => true,
        Plan::Attack(plan) => plan.is_sound(),
    };
    is_sound.then_some(plan).ok_or_else(|| {
        Error::new("is damaged: its problem is not one that could have been solved")
            .with_hint("plan again from the original files")
    })
}

fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|cause| {
        let text = cause.to_string();
        let what: String =
            text.rsplit_once(" at line").map_or(text.as_str(), |(what, _)| what).chars().take(200).collect();
        Error::new(format!("is not a saved plan: {what}"))
            .at_column(cause.line(), cause.column())
            .with_hint("give a whole file that was saved with -o PLAN.json or --json")
    })
}
