//! What "beside", "ahead" and "diagonal" mean in a room, and so which seats clash and which are on an aisle.
//!
//! The step from one seat to another is measured along the row and across it, in seat spacings and row spacings.
//! Under half a spacing counts as level, and under one and a half as next. On a grid that is the usual meaning. In a
//! curved hall the row's direction is taken at the two seats, and both spacings are measured from the hall.
//! Where a grid's seats are of unequal sizes, those whose cells touch are next to each other.

use super::geometry::{Pitch, Point, SLACK};
use super::index::SeatInRoom;
use super::room::{Layout, Room};
use super::rule::Rule;
use super::tags;
use index_vec::IndexVec;

/// A step of exactly half a spacing, as between staggered rows, counts as next even if rounding made it a hair less.
const ROUNDING: f64 = 1e-6;
/// Measuring one seat's distance to the next row takes a look at every seat, so only about this many are measured.
const DEPTH_SAMPLES: usize = 100;

pub(crate) struct Shape<'a> {
    pub room: &'a Room,
    /// The row's direction at each seat; empty on a grid.
    directions: IndexVec<SeatInRoom, Point>,
    /// The usual step to the next seat and to the next row, in the unit of the seats' positions.
    pub spacing: Pitch,
    /// The longest sides that any seat has.
    largest: Pitch,
    rows_from_front: IndexVec<SeatInRoom, Option<usize>>,
    rows: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Touch {
    Beside,
    Ahead,
    Diagonal,
}

/// How far one seat is from another, along the row and across it. Neither is negative.
#[derive(Clone, Copy)]
struct Offset {
    along: f64,
    across: f64,
}

impl Offset {
    fn length(self) -> f64 {
        Point { x: self.along, y: self.across }.length()
    }
}

impl<'a> Shape<'a> {
    pub(crate) fn new(room: &'a Room) -> Self {
        let mut shape = Self {
            room,
            directions: IndexVec::new(),
            spacing: Pitch::default(),
            largest: room.seats.iter().filter_map(|seat| seat.size).fold(Pitch::default(), longer_sides),
            rows_from_front: room.rows_from_front(),
            rows: room.rows(),
        };
        if room.layout != Layout::List {
            return shape;
        }
        let seats = || room.seats.indices();
        let gaps: Vec<f64> = seats().filter_map(|seat| step_from_previous(room, seat)).map(Point::length).collect();
        if is_on_a_grid(room, &gaps) {
            return shape;
        }
        // The rows' spacing is measured across their direction and against the seats' spacing, so it comes last.
        shape.spacing.width = lower_quartile(gaps);
        shape.directions = seats().map(|seat| row_direction(room, seat)).collect();
        let samples = seats().step_by(room.seats.len() / DEPTH_SAMPLES + 1);
        shape.spacing.depth = lower_quartile(samples.filter_map(|seat| shape.depth_to_next_row(seat)).collect());
        shape
    }

    /// How far across the row the nearest seat of another row is.
    fn depth_to_next_row(&self, seat: SeatInRoom) -> Option<f64> {
        let seats = &self.room.seats;
        let others = seats.indices().filter(|&other| seats[other].row != seats[seat].row);
        // A row that only carries this one on under another name is not the next row.
        let is_across = |offset: &Offset| offset.across > self.spacing.width / 4.0;
        let offsets = others.filter_map(|other| self.offset(seat, other)).filter(is_across);
        let nearest = offsets.min_by(|a, b| a.length().total_cmp(&b.length()))?;
        Some(nearest.across)
    }

    /// `None` if either seat is a movable chair.
    fn offset(&self, a: SeatInRoom, b: SeatInRoom) -> Option<Offset> {
        let step = step(self.room, a, b)?;
        let (Some(&first), Some(&second)) = (self.directions.get(a), self.directions.get(b)) else {
            return Some(Offset { along: step.x.abs(), across: step.y.abs() });
        };
        // Rows may be listed in opposite directions, which would cancel out.
        let sign = first.dot(second).signum();
        let mean = Point { x: first.x + sign * second.x, y: first.y + sign * second.y };
        let along = step.dot(mean);
        let across = step.y * mean.x - step.x * mean.y;
        Some(Offset { along: along.abs() / mean.length(), across: across.abs() / mean.length() })
    }

    fn touch(&self, a: SeatInRoom, b: SeatInRoom) -> Option<Touch> {
        let offset = self.offset(a, b)?;
        if let (Some(first), Some(second)) = (self.room.seats[a].size, self.room.seats[b].size) {
            return touch_of_cells(offset, first, second);
        }
        let steps = |distance: f64, spacing: f64| (distance / spacing + 0.5 + ROUNDING) as usize;
        match (steps(offset.along, self.spacing.width), steps(offset.across, self.spacing.depth)) {
            (0 | 1, 0) => Some(Touch::Beside),
            (0, 1) => Some(Touch::Ahead),
            (1, 1) => Some(Touch::Diagonal),
            _ => None,
        }
    }

    /// Whether two seats are next to each other in any of the eight directions.
    pub(crate) fn touches(&self, a: SeatInRoom, b: SeatInRoom) -> bool {
        self.touch(a, b).is_some()
    }

    /// Whether they are next to each other in a row.
    pub(crate) fn is_beside(&self, a: SeatInRoom, b: SeatInRoom) -> bool {
        self.touch(a, b) == Some(Touch::Beside)
    }

    pub(crate) fn clashes(&self, rule: Rule, a: SeatInRoom, b: SeatInRoom) -> bool {
        match rule {
            Rule::None => false,
            Rule::Sides => self.is_beside(a, b),
            Rule::Diagonals => matches!(self.touch(a, b), Some(Touch::Beside | Touch::Diagonal)),
            Rule::Cross => matches!(self.touch(a, b), Some(Touch::Beside | Touch::Ahead)),
            Rule::Around => self.touches(a, b),
            Rule::Distance(distance) => self.room.distance(a, b) < distance - SLACK,
        }
    }

    /// A distance beyond which no seats clash under `rule`.
    pub(crate) fn reach(&self, rule: Rule) -> f64 {
        let pitch = self.room.settings.pitch;
        match rule {
            Rule::None => 0.0,
            Rule::Distance(distance) => distance,
            // On a grid the diagonal neighbour is the farthest; the extra hundredth is for rounding.
            _ if self.directions.is_empty() => {
                1.01 * Pitch { width: pitch.width * self.largest.width, depth: pitch.depth * self.largest.depth }
                    .diagonal()
            }
            // Elsewhere a neighbour is under one and a half spacings away each way, in any direction.
            _ => 1.5 * self.spacing.diagonal() * pitch.width.max(pitch.depth),
        }
    }

    /// A key that puts the columns from left to right, each from front to back, and then the movable chairs.
    pub(crate) fn down_the_columns(&self, seat: SeatInRoom) -> (i64, Option<usize>, SeatInRoom) {
        let column = self.room.seats[seat].at.map_or(i64::MAX, |at| (at.x / self.spacing.width).round() as i64);
        (column, self.rows_from_front[seat], seat)
    }

    /// Whether the seat has `tag`: of its own, by the room's settings, or by where it is.
    pub(crate) fn has_tag(&self, seat: SeatInRoom, tag: &str) -> bool {
        let own = &self.room.seats[seat];
        own.tags.iter().any(|own| own == tag)
            || self.room.settings.tagged.get(tag).is_some_and(|labels| labels.contains(&own.label))
            || self.has_tag_by_position(seat, tag)
    }

    fn has_tag_by_position(&self, seat: SeatInRoom, tag: &str) -> bool {
        let Some(row) = self.rows_from_front[seat] else { return false };
        match tag {
            tags::FRONT => row == 0,
            tags::BACK => row + 1 == self.rows,
            tags::AISLE => !self.is_between_two_seats(seat),
            _ => false,
        }
    }

    fn is_between_two_seats(&self, seat: SeatInRoom) -> bool {
        let on_one_side = step_from_previous(self.room, seat).is_some() && self.touches(seat, seat - 1);
        on_one_side && step_to_next(self.room, seat).is_some() && self.touches(seat, seat + 1)
    }
}

fn longer_sides(a: Pitch, b: Pitch) -> Pitch {
    Pitch { width: a.width.max(b.width), depth: a.depth.max(b.depth) }
}

/// How two seats of these sizes touch, whose middles are `offset` apart. One is ahead of the other only if it lies
/// wholly within its width, so staggered seats are diagonal, as in a list.
fn touch_of_cells(offset: Offset, a: Pitch, b: Pitch) -> Option<Touch> {
    let gap_along = offset.along - (a.width + b.width) / 2.0;
    let gap_across = offset.across - (a.depth + b.depth) / 2.0;
    if gap_along > ROUNDING || gap_across > ROUNDING {
        None
    } else if gap_across < -ROUNDING {
        Some(Touch::Beside)
    } else if offset.along <= (a.width - b.width).abs() / 2.0 + ROUNDING {
        Some(Touch::Ahead)
    } else {
        Some(Touch::Diagonal)
    }
}

/// `None` if either seat is a movable chair, or past the end of the room.
fn step(room: &Room, from: SeatInRoom, to: SeatInRoom) -> Option<Point> {
    let start = room.seats.get(from)?.at?;
    let end = room.seats.get(to)?.at?;
    Some(end - start)
}

/// The step to the next seat, if that is in the same row and not in the same place.
fn step_to_next(room: &Room, seat: SeatInRoom) -> Option<Point> {
    let next = seat + 1;
    let step = step(room, seat, next)?;
    (room.seats[seat].row == room.seats[next].row && step.length() > SLACK).then_some(step)
}

fn step_from_previous(room: &Room, seat: SeatInRoom) -> Option<Point> {
    step_to_next(room, SeatInRoom::new(seat.index().checked_sub(1)?))
}

/// Whether a list of seats has whole positions, with some neighbours in a row (if there are any) one apart.
fn is_on_a_grid(room: &Room, gaps: &[f64]) -> bool {
    let is_whole = |at: Point| at.x.fract() == 0.0 && at.y.fract() == 0.0;
    room.seats.iter().filter_map(|seat| seat.at).all(is_whole) && (gaps.is_empty() || gaps.contains(&1.0))
}

/// The direction of the shorter step to a neighbour in the row, since the longer may cross an aisle.
fn row_direction(room: &Room, seat: SeatInRoom) -> Point {
    let steps = step_from_previous(room, seat).into_iter().chain(step_to_next(room, seat));
    match steps.min_by(|a, b| a.length().total_cmp(&b.length())) {
        Some(step) => Point { x: step.x / step.length(), y: step.y / step.length() },
        None => Point { x: 1.0, y: 0.0 },
    }
}

/// A usual gap: aisles and walkways don't raise it, and a few crowded seats don't lower it.
fn lower_quartile(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 4).copied().unwrap_or(1.0)
}
