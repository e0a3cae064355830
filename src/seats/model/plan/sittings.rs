//! A plan of several sittings, as it is saved.

use super::SeatPlan;
use crate::base::words::quote;
use crate::base::{Note, Notes, Reading, Remedy, Saved, Status, phrase};
use serde::{Deserialize, Serialize};

/// A seat plan for each sitting of one roster.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SittingsPlan {
    /// `Impossible` if any sitting is, or else `Unknown` if any is.
    pub status: Status,
    /// Why the first such sitting has no plan.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What the user should know, of the files and of every sitting.
    pub warnings: Vec<String>,
    /// The changes that would give that sitting a plan.
    pub remedies: Vec<Remedy>,
    /// The reason and the warnings as data.
    #[serde(skip)]
    pub notes: Notes,
    /// In the roster's order.
    pub sittings: Vec<Sitting>,
    /// How the tables were read.
    pub inputs: Vec<Reading>,
    /// The roster's column that gives the sittings.
    pub(crate) column: String,
}

/// One sitting of a [`SittingsPlan`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sitting {
    /// As the roster first spells it.
    pub name: String,
    /// Its seats. In JSON it is a whole saved plan, which opens by itself.
    #[serde(serialize_with = "as_saved")]
    pub plan: SeatPlan,
}

impl SittingsPlan {
    pub(in crate::seats) fn new(column: &str, sittings: Vec<Sitting>, mut warnings: Vec<Note>) -> Self {
        let named = |sitting: &Sitting, note: &Note| Note {
            phrase: phrase![format!("in the sitting {}, ", quote(&sitting.name)), note.phrase.clone()],
            ..note.clone()
        };
        for sitting in &sittings {
            warnings.extend(sitting.plan.notes.warnings.iter().map(|note| named(sitting, note)));
        }
        let worst = Self::worst(&sittings);
        let reason = worst.and_then(|sitting| Some(named(sitting, sitting.plan.notes.reason.as_ref()?)));
        let status = worst.map_or(Status::Optimal, |sitting| sitting.plan.status);
        let notes = Notes { reason, warnings };
        Self {
            status,
            reason: notes.reason_text(),
            warnings: notes.warning_texts(),
            remedies: notes.remedies(),
            notes,
            sittings,
            inputs: Vec::new(),
            column: column.to_owned(),
        }
    }

    /// The sitting whose status is that of them all; `None` if each has a plan.
    pub(in crate::seats) fn worst(sittings: &[Sitting]) -> Option<&Sitting> {
        let first_with = |status: Status| sittings.iter().find(|sitting| sitting.plan.status == status);
        first_with(Status::Impossible).or_else(|| first_with(Status::Unknown))
    }

    /// Sets the notes, and the text and remedies that are saved of them.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.reason = notes.reason_text();
        self.warnings = notes.warning_texts();
        self.remedies = notes.remedies();
        self.notes = notes;
    }
}

fn as_saved<S: serde::Serializer>(plan: &SeatPlan, serializer: S) -> Result<S::Ok, S::Error> {
    Saved::new(SeatPlan::KIND, plan).serialize(serializer)
}
