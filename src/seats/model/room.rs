//! A room, its seats and its rule.

use crate::base::words::{fold, letters, quote};
use crate::base::{Error, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Slack in comparing distances, so that seats exactly D apart are not closer than D by rounding.
pub(in crate::seats) const SLACK: f64 = 1e-9;

/// Which seats clash.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Rule {
    None,
    Sides,
    #[default]
    Diagonals,
    Around,
    Distance(f64),
}

impl TryFrom<String> for Rule {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let typed = fold(&text).replace(' ', "");
        let distance = typed.strip_prefix("distance=").and_then(|distance| distance.replace(',', ".").parse().ok());
        match (typed.as_str(), distance) {
            ("none", _) => Ok(Self::None),
            ("sides", _) => Ok(Self::Sides),
            ("diagonals", _) => Ok(Self::Diagonals),
            ("around", _) => Ok(Self::Around),
            (_, Some(distance @ 1e-6..=1e9)) => Ok(Self::Distance(distance)),
            _ => Err(Error::new(format!("{} is not a rule", quote(&text)))
                .with_hint("choose diagonals, sides, around, none, or distance=D with D above 0")),
        }
    }
}

impl From<Rule> for String {
    fn from(rule: Rule) -> Self {
        rule.to_string()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Sides => f.write_str("sides"),
            Self::Diagonals => f.write_str("diagonals"),
            Self::Around => f.write_str("around"),
            Self::Distance(distance) => write!(f, "distance={distance}"),
        }
    }
}

/// Where seats and labels come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    /// Cells, labelled from the front.
    Map,
    /// Cells with their own labels.
    Grid,
    /// Free positions.
    List,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Front {
    #[default]
    Top,
    Bottom,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub label: String,
    /// `None` for a movable chair.
    pub at: Option<[f64; 2]>,
    /// The row, counted from the top; walkways are not rows.
    pub row: usize,
    /// The tags that the room's file gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub broken: bool,
}

/// What the room flags say about one room.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    pub rule: Rule,
    pub pitch: [f64; 2],
    pub front: Front,
    pub broken: BTreeSet<String>,
    pub tagged: BTreeMap<String, BTreeSet<String>>,
    /// Every Nth row stays empty; 0 for none.
    pub free_rows: usize,
    pub spare: usize,
}

impl Default for RoomSettings {
    fn default() -> Self {
        let (rule, front, broken, tagged) = Default::default();
        Self { rule, pitch: [1.0; 2], front, broken, tagged, free_rows: 0, spare: 0 }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub name: String,
    pub layout: Layout,
    #[serde(flatten)]
    pub settings: RoomSettings,
    /// Row by row, each from one end to the other.
    pub seats: Vec<Seat>,
}

/// The one spelling of a tag.
pub(crate) fn tag(text: &str) -> String {
    let tag = fold(text).replace([' ', '_'], "-");
    match tag.as_str() {
        "lefty" | "lefties" | "left-handed" | "lefthanded" | "left-hand" | "왼손" | "왼손잡이" | "左利き" => {
            "left"
        }
        "wheel-chair" | "휠체어" | "車椅子" | "車いす" => "wheelchair",
        "통로" | "通路" => "aisle",
        "앞자리" | "前列" => "front",
        "뒷자리" | "後列" => "back",
        _ => return tag,
    }
    .to_owned()
}

impl Room {
    pub(crate) const MOST_SEATS: usize = 1_000_000;

    /// Whether a room from a saved plan has the shape and size that one from a room's file would.
    pub(crate) fn is_sound(&self) -> bool {
        let is_placed =
            |seat: &Seat| seat.row < self.seats.len() && seat.at.iter().flatten().all(|part| part.abs() < 1e8);
        self.settings.pitch.iter().all(|side| (1e-3..=1e6).contains(side))
            && self.seats.len() <= Self::MOST_SEATS
            && self.seats.iter().all(is_placed)
    }

    pub(crate) fn rows(&self) -> usize {
        self.seats.iter().filter(|seat| seat.at.is_some()).map(|seat| seat.row.saturating_add(1)).max().unwrap_or(0)
    }

    /// For each seat, its row counted from the front; `None` for a movable chair.
    pub(crate) fn rows_from_front(&self) -> Vec<Option<usize>> {
        let rows = self.rows();
        let from_front =
            |row: usize| if self.settings.front == Front::Top { row } else { (rows - 1).saturating_sub(row) };
        self.seats.iter().map(|seat| seat.at.map(|_| from_front(seat.row))).collect()
    }

    /// Letters a map's rows from the front and numbers their seats from the left.
    pub(crate) fn label(&mut self) {
        if self.layout != Layout::Map {
            return;
        }
        let (mut last, mut number) = (None, 0);
        for (row, seat) in self.rows_from_front().into_iter().zip(&mut self.seats) {
            (last, number) = (row, if row == last { number + 1 } else { 1 });
            seat.label = format!("{}{number}", letters(row.unwrap_or(0)));
        }
    }

    pub(crate) fn is_broken(&self, seat: &Seat) -> bool {
        seat.broken || self.settings.broken.contains(&seat.label)
    }

    /// For each seat, whether it is neither broken nor in a row left free.
    pub(crate) fn usable(&self) -> Vec<bool> {
        let free =
            |row: usize| row.checked_rem(self.settings.free_rows).is_some_and(|at| at + 1 == self.settings.free_rows);
        self.seats
            .iter()
            .zip(self.rows_from_front())
            .map(|(seat, row)| !self.is_broken(seat) && !row.is_some_and(free))
            .collect()
    }

    /// A seat's position in the unit of distances.
    pub(crate) fn point(&self, seat: usize) -> Option<[f64; 2]> {
        self.seats[seat].at.map(|[x, y]| [x * self.settings.pitch[0], y * self.settings.pitch[1]])
    }

    /// Infinite if either seat is a movable chair.
    pub(crate) fn distance(&self, a: usize, b: usize) -> f64 {
        self.point(a).zip(self.point(b)).map_or(f64::INFINITY, |(a, b)| length([a[0] - b[0], a[1] - b[1]]))
    }

    /// The seats by their labels, without case.
    pub(crate) fn index(&self) -> BTreeMap<String, usize> {
        self.seats.iter().enumerate().map(|(at, seat)| (fold(&seat.label), at)).collect()
    }
}

pub(in crate::seats) fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
