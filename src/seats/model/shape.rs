//! What "beside", "ahead" and "diagonal" mean in a room, and so which seats clash and which are on an aisle.
//!
//! The step from one seat to another is measured along the row and across it, in seat spacings and row spacings.
//! Under half a spacing counts as level, and under one and a half as next. On a grid that is the usual meaning. In a
//! curved hall the row's direction is taken at the two seats, and both spacings are measured from the hall.

use super::room::{Layout, Room, Rule, SLACK, length};

pub(crate) struct Shape<'a> {
    pub room: &'a Room,
    /// The row's direction at each seat; empty on a grid.
    along: Vec<[f64; 2]>,
    pub spacing: [f64; 2],
    rows_from_front: Vec<Option<usize>>,
    rows: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Touch {
    Beside,
    Ahead,
    Diagonal,
}

fn step(room: &Room, from: usize, to: usize) -> Option<[f64; 2]> {
    let (from, to) = (room.seats.get(from)?.at?, room.seats.get(to)?.at?);
    Some([to[0] - from[0], to[1] - from[1]])
}

fn step_in_row(room: &Room, from: usize, to: usize) -> Option<[f64; 2]> {
    step(room, from, to).filter(|&step| room.seats[from].row == room.seats[to].row && length(step) > SLACK)
}

fn lower_quartile(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 4).copied().unwrap_or(1.0)
}

impl<'a> Shape<'a> {
    pub(crate) fn new(room: &'a Room) -> Self {
        let rows_from_front = room.rows_from_front();
        let mut shape = Self { room, along: Vec::new(), spacing: [1.0; 2], rows_from_front, rows: room.rows() };
        let seats = room.seats.len();
        let gaps: Vec<f64> = (1..seats).filter_map(|seat| step_in_row(room, seat - 1, seat).map(length)).collect();
        let whole = room.seats.iter().filter_map(|seat| seat.at).flatten().all(|value| value.fract() == 0.0);
        if room.layout != Layout::List || whole && (gaps.is_empty() || gaps.contains(&1.0)) {
            return shape;
        }
        shape.spacing[0] = lower_quartile(gaps);
        shape.along = (0..seats)
            .map(|seat| {
                let steps = [step_in_row(room, seat.wrapping_sub(1), seat), step_in_row(room, seat, seat + 1)];
                let nearest = steps.into_iter().flatten().min_by(|&a, &b| length(a).total_cmp(&length(b)));
                nearest.map_or([1.0, 0.0], |step| step.map(|part| part / length(step)))
            })
            .collect();
        let depth = |seat: usize| {
            let others = (0..seats).filter(|&other| room.seats[other].row != room.seats[seat].row);
            let steps =
                others.filter_map(|other| shape.split(seat, other)).filter(|step| step[1] > shape.spacing[0] / 4.0);
            steps.min_by(|&a, &b| length(a).total_cmp(&length(b))).map(|step| step[1])
        };
        shape.spacing[1] = lower_quartile((0..seats).step_by(seats / 100 + 1).filter_map(depth).collect());
        shape
    }

    /// The step between two seats, along the row and across it.
    fn split(&self, a: usize, b: usize) -> Option<[f64; 2]> {
        let [x, y] = step(self.room, a, b)?;
        let (Some(first), Some(second)) = (self.along.get(a), self.along.get(b)) else {
            return Some([x.abs(), y.abs()]);
        };
        let sign = (first[0] * second[0] + first[1] * second[1]).signum();
        let mean = [first[0] + sign * second[0], first[1] + sign * second[1]];
        Some([x * mean[0] + y * mean[1], y * mean[0] - x * mean[1]].map(|part| part.abs() / length(mean)))
    }

    fn touch(&self, a: usize, b: usize) -> Option<Touch> {
        let [along, across] = self.split(a, b)?;
        let steps = |distance: f64, spacing: f64| (distance / spacing + 0.5 + 1e-6) as usize;
        match (steps(along, self.spacing[0]), steps(across, self.spacing[1])) {
            (0 | 1, 0) => Some(Touch::Beside),
            (0, 1) => Some(Touch::Ahead),
            (1, 1) => Some(Touch::Diagonal),
            _ => None,
        }
    }

    /// Whether two seats are next to each other in any of the eight directions.
    pub(crate) fn touches(&self, a: usize, b: usize) -> bool {
        self.touch(a, b).is_some()
    }

    pub(crate) fn clashes(&self, rule: Rule, a: usize, b: usize) -> bool {
        match rule {
            Rule::None => false,
            Rule::Sides => self.touch(a, b) == Some(Touch::Beside),
            Rule::Diagonals => matches!(self.touch(a, b), Some(Touch::Beside | Touch::Diagonal)),
            Rule::Around => self.touches(a, b),
            Rule::Distance(distance) => self.room.distance(a, b) < distance - SLACK,
        }
    }

    /// A distance beyond which no seats clash under `rule`.
    pub(crate) fn reach(&self, rule: Rule) -> f64 {
        let [width, depth] = self.room.settings.pitch;
        match rule {
            Rule::None => 0.0,
            Rule::Distance(distance) => distance,
            _ if self.along.is_empty() => 1.01 * length([width, depth]),
            _ => 1.5 * length(self.spacing) * width.max(depth),
        }
    }

    /// Whether the seat has `tag`, from its file, from a flag, or by where it is.
    pub(crate) fn has_tag(&self, seat: usize, tag: &str) -> bool {
        let (room, row) = (self.room, self.rows_from_front[seat]);
        let beside = |other: usize| step_in_row(room, seat, other).is_some() && self.touches(seat, other);
        room.seats[seat].tags.iter().any(|own| own == tag)
            || room.settings.tagged.get(tag).is_some_and(|labels| labels.contains(&room.seats[seat].label))
            || match tag {
                "front" => row == Some(0),
                "back" => row.is_some_and(|row| row + 1 == self.rows),
                "aisle" => row.is_some() && !(beside(seat.wrapping_sub(1)) && beside(seat + 1)),
                _ => false,
            }
    }
}
