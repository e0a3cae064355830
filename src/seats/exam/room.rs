//! A room as it is given: a drawing of its seats, and changes to the settings that it would otherwise have.

use super::changes::Changes;
use super::drawing::{self, Seat};
use crate::base::{Error, Result};
use crate::seats::model::plan::SeatPlan;
use crate::seats::model::{self, Front, Layout, Pitch, Rule};

/// A room of an [`Exam`](super::Exam). Seats are named by their labels, in any case.
///
/// A setting that is not given is the default or, in an exam that keeps a plan, what the room had there. A fault in
/// a room is reported when the exam is solved.
#[derive(Debug, Clone)]
#[must_use]
pub struct Room {
    name: String,
    drawing: Result<model::Room>,
    pub(crate) changes: Changes,
}

impl Room {
    /// A full rectangle of seats. Rows are lettered from the front and seats numbered from the left, as in `C7`.
    pub fn rectangle(name: impl Into<String>, rows: usize, columns: usize) -> Self {
        Self::new(name.into(), Layout::Map, drawing::rectangle(rows, columns))
    }

    /// So many seats, in a room whose shape is not known. They are laid out `columns` wide and labelled as in a
    /// [`rectangle`](Self::rectangle), with a short last row if need be. Under [`Rule::None`] all can be used.
    pub fn of_capacity(name: impl Into<String>, seats: usize, columns: usize) -> Self {
        let mut room = Self::new(name.into(), Layout::Map, drawing::rectangle(1, seats));
        room.drawing = room.drawing.map(|drawn| model::Room::of_capacity(drawn.name, seats));
        room.changes.columns = Some(columns);
        room
    }

    /// Lines of cells, each `true` for a seat and `false` for a gap. They are labelled as in a
    /// [`rectangle`](Self::rectangle); gaps get no number, and a line with no seats no letter.
    pub fn map(name: impl Into<String>, lines: impl IntoIterator<Item = impl IntoIterator<Item = bool>>) -> Self {
        Self::new(name.into(), Layout::Map, drawing::map(lines))
    }

    /// Seats with their own labels and positions, in any order. A row that is not much wider than deep, such as a
    /// horseshoe, must be listed from one end to the other.
    pub fn of_seats(name: impl Into<String>, seats: impl IntoIterator<Item = Seat>) -> Self {
        Self::new(name.into(), Layout::List, drawing::list(seats))
    }

    /// The rooms of a plan with the settings that they had, to be changed and used again.
    pub fn all_in(plan: &SeatPlan) -> Vec<Self> {
        plan.problem.rooms.iter().map(Self::saved).collect()
    }

    fn new(name: String, layout: Layout, seats: Result<Vec<model::Seat>>) -> Self {
        let drawing = match seats {
            _ if name.trim().is_empty() => Err(Error::invalid("a room has no name").with_hint("give each room a name")),
            Ok(seats) if seats.is_empty() => Err(Error::invalid("has no seats").with_hint("add some").about(&name)),
            Ok(seats) => Ok(model::Room::new(name.clone(), layout, seats)),
            Err(error) => Err(error.about(&name)),
        };
        Self { name, drawing, changes: Changes::default() }
    }

    /// A room that was read from its file.
    pub(crate) fn read(room: model::Room) -> Self {
        Self { name: room.name.clone(), drawing: Ok(room), changes: Changes::default() }
    }

    /// A room of a plan, which may have been deserialized without any test.
    pub(crate) fn saved(room: &model::Room) -> Self {
        let drawing = room.check_saved().map(|()| room.clone());
        Self { name: room.name.clone(), drawing, changes: Changes::default() }
    }

    pub(super) fn drawing(&self) -> Result<model::Room> {
        self.drawing.clone()
    }

    pub(super) fn seat_count(&self) -> usize {
        self.drawing.as_ref().map_or(0, |room| room.seats.len())
    }

    /// Whether all that is known of it is its capacity.
    pub(crate) fn is_shapeless(&self) -> bool {
        self.drawing.as_ref().is_ok_and(|room| room.columns.is_some())
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Sets which seats clash. By default, [`Rule::Diagonals`].
    pub fn with_rule(mut self, rule: Rule) -> Self {
        self.changes.rule = Some(rule);
        self
    }

    /// Sets a seat's width and a row's depth, in the unit of distances. By default, 1 and 1.
    pub fn with_pitch(mut self, width: f64, depth: f64) -> Self {
        self.changes.pitch = Some(Pitch { width, depth });
        self
    }

    /// Sets which side is the front. By default, the top.
    pub fn with_front(mut self, front: Front) -> Self {
        self.changes.front = Some(front);
        self
    }

    /// Leaves every so many rows from the front empty, for proctors: 2 or more, or 0 for none.
    pub fn with_free_rows(mut self, every: usize) -> Self {
        self.changes.free_rows = Some(every);
        self
    }

    /// Keeps so many safe seats free for late adds.
    pub fn with_spare(mut self, seats: usize) -> Self {
        self.changes.spare = Some(seats);
        self
    }

    /// Takes these seats out of use.
    pub fn with_broken(mut self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.changes.broken.extend(labels.into_iter().map(Into::into));
        self
    }

    /// Puts back in use these seats, which were broken in an earlier plan.
    pub fn with_mended(mut self, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.changes.mended.extend(labels.into_iter().map(Into::into));
        self
    }

    /// Gives these seats a tag that students may need: `left`, `wheelchair` or one of your own. Seats have `front`,
    /// `back` and `aisle` by where they are.
    pub fn with_tag(mut self, tag: &str, labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        for label in labels {
            self.changes.tag_seat(tag, label.into());
        }
        self
    }
}
