//! A room: its seats, and the settings that hold for it alone.

use super::geometry::{Pitch, Point};
use super::index::SeatInRoom;
use super::rule::Rule;
use crate::base::words::{fold, letters, thousands};
use crate::base::{Error, Result};
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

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

/// Which side of a room, as it is drawn, is its front.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Front {
    /// The first line, or the least `y`.
    #[default]
    Top,
    /// The last line, or the greatest `y`.
    Bottom,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub label: String,
    /// `None` for a movable chair.
    pub at: Option<Point>,
    /// Its sides, in a grid whose seats are drawn over unequal or staggered cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Pitch>,
    /// The row, counted from the top; walkways are not rows.
    pub row: usize,
    /// The tags that the room's file gives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub broken: bool,
}

/// What is said about one room beside its drawing. A later plan carries it over to a new drawing of the room.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSettings {
    pub rule: Rule,
    pub pitch: Pitch,
    pub front: Front,
    /// The labels of the seats that were taken out.
    pub broken: BTreeSet<String>,
    /// For each tag, the labels of the seats that were given it.
    pub tagged: BTreeMap<String, BTreeSet<String>>,
    /// Every Nth row stays empty; 0 for none.
    pub free_rows: usize,
    /// How many safe seats stay free for late adds.
    pub spare: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub name: String,
    pub layout: Layout,
    /// If all that is known of it is its capacity, how many seats wide that is laid out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub columns: Option<usize>,
    #[serde(flatten)]
    pub settings: RoomSettings,
    /// Row by row, each from one end to the other.
    pub seats: IndexVec<SeatInRoom, Seat>,
}

impl Room {
    pub(crate) const MOST_SEATS: usize = 1_000_000;
    pub(crate) const COLUMNS: RangeInclusive<usize> = 1..=Self::MOST_SEATS;
    const USUAL_COLUMNS: usize = 6;

    /// No position in a saved plan is this far out. It is past any that a room can be given.
    const OUT_OF_REACH: f64 = 1e8;

    pub(crate) fn new(name: String, layout: Layout, seats: Vec<Seat>) -> Self {
        Self { name, layout, columns: None, settings: RoomSettings::default(), seats: seats.into() }
    }

    /// So many seats in rows of `width`, of which the last may be short.
    pub(crate) fn in_rows(name: String, seats: usize, width: usize) -> Self {
        let mut room = Self::new(name, Layout::Map, vec![Seat::default(); seats]);
        room.fill_rows(width);
        room
    }

    /// A room whose shape is not known.
    pub(crate) fn of_capacity(name: String, seats: usize) -> Self {
        Self { columns: Some(Self::USUAL_COLUMNS), ..Self::in_rows(name, seats, Self::USUAL_COLUMNS) }
    }

    /// Lays out anew a room whose shape is not known. Any other stays as it is.
    pub(crate) fn lay_out(&mut self, columns: usize) {
        if self.columns.is_some() {
            self.columns = Some(columns);
            self.fill_rows(columns);
        }
    }

    fn fill_rows(&mut self, width: usize) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.row = index / width;
            seat.at = Some(Point { x: (index % width) as f64, y: seat.row as f64 });
        }
    }

    /// Fails if a room cannot have so many seats.
    pub(crate) fn check_size(seats: usize) -> Result<()> {
        if seats <= Self::MOST_SEATS {
            return Ok(());
        }
        let error = Error::too_large(format!("has more than {} seats, the limit", thousands(Self::MOST_SEATS)));
        Err(error.with_hint("give only the seats of this exam"))
    }

    /// Whether a room from a saved plan has the shape and size that one from a room's file would.
    pub(crate) fn is_sound(&self) -> bool {
        let is_in_reach = |at: Point| at.x.abs() < Self::OUT_OF_REACH && at.y.abs() < Self::OUT_OF_REACH;
        let is_placed = |seat: &Seat| seat.row < self.seats.len() && seat.at.is_none_or(is_in_reach);
        let mut sides = self.seats.iter().filter_map(|seat| seat.size).chain([self.settings.pitch]);
        sides.all(|sides| Pitch::SIDES.contains(&sides.width) && Pitch::SIDES.contains(&sides.depth))
            && self.columns.is_none_or(|columns| Self::COLUMNS.contains(&columns))
            && self.seats.len() <= Self::MOST_SEATS
            && self.seats.iter().all(is_placed)
    }

    /// Fails unless a room of a plan [is sound](Self::is_sound).
    pub(crate) fn check_saved(&self) -> Result<()> {
        if self.is_sound() {
            return Ok(());
        }
        Err(Error::malformed("is damaged in the earlier plan").with_hint("plan afresh").about(&self.name))
    }

    pub(crate) fn rows(&self) -> usize {
        let fixed_seats = self.seats.iter().filter(|seat| seat.at.is_some());
        fixed_seats.map(|seat| seat.row.saturating_add(1)).max().unwrap_or(0)
    }

    /// False for a movable chair, and for a seat past the end of the room.
    pub(crate) fn are_in_one_row(&self, a: SeatInRoom, b: SeatInRoom) -> bool {
        let row = |seat: SeatInRoom| self.seats.get(seat).filter(|seat| seat.at.is_some()).map(|seat| seat.row);
        row(a).is_some() && row(a) == row(b)
    }

    /// For each seat, its row counted from the front; `None` for a movable chair.
    pub(crate) fn rows_from_front(&self) -> IndexVec<SeatInRoom, Option<usize>> {
        let rows = self.rows();
        let from_front = |row: usize| match self.settings.front {
            Front::Top => row,
            Front::Bottom => (rows - 1).saturating_sub(row),
        };
        self.seats.iter().map(|seat| seat.at.map(|_| from_front(seat.row))).collect()
    }

    /// Letters a map's rows from the front and numbers their seats from the left. Other rooms keep their labels.
    pub(crate) fn label(&mut self) {
        if self.layout != Layout::Map {
            return;
        }
        let mut last_row = None;
        let mut number = 0;
        for (row, seat) in self.rows_from_front().into_iter().zip(&mut self.seats) {
            number = if row == last_row { number + 1 } else { 1 };
            last_row = row;
            seat.label = format!("{}{number}", letters(row.unwrap_or(0)));
        }
    }

    pub(crate) fn is_broken(&self, seat: &Seat) -> bool {
        seat.broken || self.settings.broken.contains(&seat.label)
    }

    fn is_left_free(&self, row_from_front: usize) -> bool {
        let every = self.settings.free_rows;
        every > 0 && row_from_front % every == every - 1
    }

    /// For each seat, whether it is neither broken nor in a row left free.
    pub(crate) fn usable(&self) -> IndexVec<SeatInRoom, bool> {
        let is_usable = |(seat, row): (&Seat, Option<usize>)| {
            !self.is_broken(seat) && !row.is_some_and(|row| self.is_left_free(row))
        };
        self.seats.iter().zip(self.rows_from_front()).map(is_usable).collect()
    }

    /// A seat's position in the unit of distances.
    pub(crate) fn point(&self, seat: SeatInRoom) -> Option<Point> {
        let pitch = self.settings.pitch;
        self.seats[seat].at.map(|at| Point { x: at.x * pitch.width, y: at.y * pitch.depth })
    }

    /// Infinite if either seat is a movable chair.
    pub(crate) fn distance(&self, a: SeatInRoom, b: SeatInRoom) -> f64 {
        match (self.point(a), self.point(b)) {
            (Some(a), Some(b)) => (a - b).length(),
            _ => f64::INFINITY,
        }
    }

    /// The seats by their labels, without case.
    pub(crate) fn by_label(&self) -> BTreeMap<String, SeatInRoom> {
        self.seats.iter_enumerated().map(|(index, seat)| (fold(&seat.label), index)).collect()
    }
}
