//! What is asked: the rooms, the students and the settings.

mod settings;
mod student;

pub use settings::{DoorList, Fill, Order, Printout};

pub(crate) use settings::Settings;
pub(crate) use student::{Past, Place, Student, Wish, loose_id};

use super::room::Room;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub rooms: Vec<Room>,
    /// `None` when only the capacity is asked for.
    pub students: Option<Vec<Student>>,
    #[serde(flatten)]
    pub settings: Settings,
}

impl Problem {
    pub(crate) const MOST_ROOMS: usize = 1_000;
    pub(crate) const MOST_SITTINGS: usize = 200;
    pub(crate) const MOST_VERSIONS: u32 = 1_000;

    /// In seat widths: two empty seats between.
    const USUAL_APART: f64 = 3.0;

    pub(crate) fn students(&self) -> &[Student] {
        self.students.as_deref().unwrap_or_default()
    }

    /// How far apart those who share an apart value sit in this room.
    pub(in crate::seats) fn apart_in(&self, room: &Room) -> f64 {
        self.settings.apart.unwrap_or(Self::USUAL_APART * room.settings.pitch.width)
    }

    /// How many spare seats this room must have. A later plan may use them up: that is what they were kept for.
    pub(in crate::seats) fn spare_in(&self, room: &Room) -> usize {
        if self.settings.keep { 0 } else { room.settings.spare }
    }
}
