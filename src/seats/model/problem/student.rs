//! A student, with all that a seating must know of them.

use crate::base::words::fold;
use serde::{Deserialize, Serialize};

/// A student and their *wishes*: needs, apart values, a room and a seat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Student {
    /// The student number, else the login, else the e-mail; empty if there is none.
    pub id: String,
    pub name: String,
    pub email: String,
    /// The tags that their seat must have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    /// They sit apart from everyone who shares one of these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub apart: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// A fixed seat in `room`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    /// Their subject, without case; empty unless subjects are mixed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub subject: String,
    /// The same as it is printed. Not every saved plan has it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub subject_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Place>,
    /// A room and seat that is theirs in this plan, but need not be in later ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placed: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub past: Option<Past>,
}

/// What a student had in the plans that are avoided.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Past {
    /// Each with its room first.
    pub seats: Vec<[String; 2]>,
    /// The nearest student on either side in their row, by their place on today's roster.
    pub neighbours: Vec<usize>,
}

/// Some of a student's wishes.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Wish {
    Needs,
    Need(String),
    Apart,
    /// With the seat in it.
    Room,
    Seat,
}

/// Where an earlier plan had a student.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub room: String,
    pub seat: String,
    pub version: Option<u32>,
    /// The name that they had there, if it was another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The same for their subject, as it was printed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
}

impl Place {
    pub(crate) fn new(room: String, seat: String, version: Option<u32>) -> Self {
        Self { room, seat, version, name: None, subject: None }
    }
}

impl Student {
    pub(crate) const MOST: usize = 100_000;

    /// The name, or the id of a student who has none.
    pub(crate) fn title(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }

    /// The id, or the name of a student who has none.
    pub(crate) fn id_or_name(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    pub(crate) fn subject_as_printed(&self) -> &str {
        if self.subject_name.is_empty() { &self.subject } else { &self.subject_name }
    }

    pub(crate) fn forget(&mut self, wishes: &[Wish]) {
        for wish in wishes {
            match wish {
                Wish::Needs => self.needs.clear(),
                Wish::Need(tag) => self.needs.retain(|need| need != tag),
                Wish::Apart => self.apart.clear(),
                Wish::Room => (self.room, self.seat) = (None, None),
                Wish::Seat => self.seat = None,
            }
        }
    }

    /// The room that they must sit in.
    pub(crate) fn due_room(&self) -> Option<&String> {
        self.placed.as_ref().map(|[room, _]| room).or(self.room.as_ref())
    }

    /// The seat that they must have there.
    pub(crate) fn due_seat(&self) -> Option<&String> {
        self.placed.as_ref().map(|[_, seat]| seat).or(self.seat.as_ref())
    }
}

/// An id as it is once a spreadsheet has taken it for a number, so that `0042`, `#0042`, `42` and `42.0` are
/// the same.
pub(crate) fn loose_id(id: &str) -> String {
    let id = id.strip_prefix('#').unwrap_or(id);
    let id = id.strip_suffix(".0").unwrap_or(id);
    id.parse::<u128>().map_or_else(|_| fold(id), |number| number.to_string())
}
