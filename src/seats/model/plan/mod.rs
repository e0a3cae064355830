//! A seat plan, as it is saved. [`packet`] has its papers, and [`sittings`] the plans of a whole roster.

mod packet;
mod sittings;

pub use packet::Packet;
pub use sittings::{Sitting, SittingsPlan};

use super::problem::{Problem, Student};
use crate::base::{Note, Notes, Reading, Remedy, Status};
use serde::{Deserialize, Serialize};

/// The capacity of some rooms and, with a roster, a seat for each student.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatPlan {
    /// Without a roster, about the capacity; with one, about seating everyone.
    pub status: Status,
    /// Why there is no plan, and what would mend it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What the user should know.
    pub warnings: Vec<String>,
    /// If there is no plan, the changes that would give one.
    #[serde(default)]
    pub remedies: Vec<Remedy>,
    /// The reason and the warnings as data.
    #[serde(skip)]
    pub notes: Notes,
    /// The most seats found that can be used at once.
    pub capacity: usize,
    /// No more than this can be used; equal to `capacity` when that is proved.
    pub bound: usize,
    /// With `spread`, the least distance between two students or spare seats in one room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub least_distance: Option<f64>,
    /// No plan with as few moves and repeats, and as many people in each room, has a larger least distance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub least_distance_bound: Option<f64>,
    /// With `versions`, the pairs of touching seats that share one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub same_version_pairs: Option<usize>,
    /// With plans to avoid, the students who have a seat or a neighbour that they had there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeats: Option<usize>,
    /// The seed of the shuffle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Each room, in the order given.
    pub rooms: Vec<RoomPlan>,
    /// Each student's seat, in the roster's order.
    #[serde(default)]
    pub assignments: Vec<Assignment>,
    /// The papers of each subject in each room. Not every saved plan has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packets: Vec<Packet>,
    /// With `keep`, who was added, moved or dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Vec<Change>>,
    /// How the tables were read.
    #[serde(default)]
    pub inputs: Vec<Reading>,
    pub(crate) problem: Problem,
}

impl SeatPlan {
    pub(crate) const KIND: &str = "seats";

    /// Sets the notes, and the text and remedies that are saved of them.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.reason = notes.reason_text();
        self.warnings = notes.warning_texts();
        self.remedies = notes.remedies();
        self.notes = notes;
    }

    /// Puts these before the warnings that the plan has.
    pub(in crate::seats) fn warn_first(&mut self, mut warnings: Vec<Note>) {
        let mut notes = std::mem::take(&mut self.notes);
        warnings.append(&mut notes.warnings);
        notes.warnings = warnings;
        self.set_notes(notes);
    }
}

/// One room of a [`SeatPlan`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomPlan {
    /// Its name, which for a room that was read is that of its file or sheet.
    pub name: String,
    /// The most seats found that can be used at once.
    pub capacity: usize,
    /// No more than this can be used.
    pub bound: usize,
    /// The seats that are safe together. Needs and earlier seats can make them fewer than `capacity`.
    pub seats: Vec<ChosenSeat>,
    /// The labels of the safe seats that are kept for late adds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spare: Vec<String>,
    /// The labels of `capacity` seats without a clash, where `seats` are not those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fullest: Option<Vec<String>>,
    /// Disjoint pairs of clashing seats. If usable seats minus pairs equals `bound`, they prove it.
    #[serde(default)]
    pub(crate) pairs: Vec<[String; 2]>,
}

/// A seat and its position, which a movable chair lacks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChosenSeat {
    /// Such as `C7`.
    pub label: String,
    /// In a map or grid, the cell's column from 0.
    #[serde(serialize_with = "plain")]
    pub x: Option<f64>,
    /// In a map or grid, the cell's line from 0.
    #[serde(serialize_with = "plain")]
    pub y: Option<f64>,
}

/// One student's seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assignment {
    /// The student number, else the login, else the e-mail; empty if there is none.
    pub id: String,
    /// The name as it was typed.
    pub name: String,
    /// The e-mail address, or nothing.
    #[serde(default)]
    pub email: String,
    /// The room's name.
    pub room: String,
    /// The seat's label.
    pub seat: String,
    /// As in [`ChosenSeat`].
    #[serde(serialize_with = "plain")]
    pub x: Option<f64>,
    /// As in [`ChosenSeat`].
    #[serde(serialize_with = "plain")]
    pub y: Option<f64>,
    /// The paper, counted from 1.
    pub version: Option<u32>,
    /// Where subjects are mixed, theirs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
}

/// What became of a student since the earlier plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// They had no seat before.
    Added,
    /// They have another seat.
    Moved,
    /// They are off the roster.
    Dropped,
}

/// A difference from the earlier plan.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// What happened.
    pub change: ChangeKind,
    /// The student's id.
    pub id: String,
    /// The student's name.
    pub name: String,
    /// The earlier room and seat.
    pub from: Option<[String; 2]>,
    /// The room and seat now.
    pub to: Option<[String; 2]>,
    /// For a move, what ruled the earlier seat out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

impl Change {
    /// The change from the student's earlier seat to this one, or to none if they dropped out. `None` if they stay.
    pub(crate) fn new(student: &Student, to: Option<&Assignment>) -> Option<Self> {
        let from = student.earlier.as_ref().map(|place| [place.room.clone(), place.seat.clone()]);
        let to = to.map(|place| [place.room.clone(), place.seat.clone()]);
        let change = match (&from, &to) {
            _ if from == to => return None,
            (None, _) => ChangeKind::Added,
            (_, None) => ChangeKind::Dropped,
            _ => ChangeKind::Moved,
        };
        Some(Self { change, id: student.id.clone(), name: student.name.clone(), from, to, why: None })
    }
}

/// Below this, every whole `f64` is exactly an `i64`.
const LARGEST_WHOLE: f64 = 1e15;

/// Writes a whole position without a decimal point, so that it can serve as an index.
fn plain<S: serde::Serializer>(value: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *value {
        Some(value) if value.fract() == 0.0 && value.abs() < LARGEST_WHOLE => serializer.serialize_i64(value as i64),
        _ => value.serialize(serializer),
    }
}
