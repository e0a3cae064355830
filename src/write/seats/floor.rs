//! Where things go in a room's picture, in pixels. From the top there are the seats, with the front wall above or
//! below them, then the movable chairs in lines, and then the legend.

use crate::seats::Front;
use crate::seats::model::{Layout, Point, SeatInRoom, Shape};
use index_vec::IndexVec;

/// The side of the square that each seat has.
const CELL: f64 = 36.0;
pub(super) const MARGIN: f64 = 16.0;
/// Enough for the legend.
pub(super) const LEAST_WIDTH: f64 = 620.0;
/// Seats on a curve are not turned, so they need a little more space.
const CURVE_STRETCH: f64 = 1.14;
/// Rows are drawn no farther apart than this, in seat widths, however deep they are.
const DEEPEST_ROW: f64 = 1.5;

const TOP_MARGIN: f64 = 6.0;
/// Where the seats start below a front wall, and how far past the seats' height a wall at the bottom is.
const BELOW_WALL: f64 = 44.0;
const WALL_PAST_SEATS: f64 = 18.0;
/// What the wall and the space round it add to the seats' height.
const WALL_HEIGHT: f64 = 56.0;
const LEGEND_HEIGHT: f64 = 46.0;

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: f64,
    pub height: f64,
}

pub(super) struct Floor {
    pub size: Size,
    /// The top of the front wall.
    pub wall_y: f64,
    /// The middle of each seat.
    pub centres: IndexVec<SeatInRoom, Point>,
}

impl Floor {
    pub(super) fn of(shape: &Shape<'_>) -> Self {
        let positions = scaled_positions(shape);
        let (origin, seats) = bounds(&positions);
        let width = (seats.width + 2.0 * MARGIN).max(LEAST_WIDTH);
        let (seats_y, wall_y) = match shape.room.settings.front {
            Front::Top => (BELOW_WALL, TOP_MARGIN),
            Front::Bottom => (TOP_MARGIN, seats.height + WALL_PAST_SEATS),
        };
        let seats_x = (width - seats.width) / 2.0;
        let chairs_y = seats.height + WALL_HEIGHT;
        let chairs_per_line = ((width - 2.0 * MARGIN) / CELL) as usize;
        let fixed_seats = positions.iter().flatten().count();

        let mut centres = IndexVec::new();
        for (seat, position) in positions.iter_enumerated() {
            let corner = if let Some(at) = position {
                Point { x: seats_x + at.x - origin.x, y: seats_y + at.y - origin.y }
            } else {
                // The movable chairs come last in a room.
                let chair = seat.index().saturating_sub(fixed_seats);
                let column = chair % chairs_per_line;
                let line = chair / chairs_per_line;
                Point { x: MARGIN + column as f64 * CELL, y: chairs_y + line as f64 * CELL }
            };
            centres.push(Point { x: corner.x + CELL / 2.0, y: corner.y + CELL / 2.0 });
        }
        let chair_lines = (positions.len() - fixed_seats).div_ceil(chairs_per_line);
        let height = chairs_y + chair_lines as f64 * CELL + LEGEND_HEIGHT;
        Self { size: Size { width, height }, wall_y, centres }
    }
}

/// Each seat's position, scaled so that neighbours are a cell apart.
fn scaled_positions(shape: &Shape<'_>) -> IndexVec<SeatInRoom, Option<Point>> {
    let spacing = shape.spacing;
    let stretch = if shape.room.layout == Layout::List {
        Point { x: CURVE_STRETCH, y: CURVE_STRETCH * (spacing.depth / spacing.width).clamp(1.0, DEEPEST_ROW) }
    } else {
        Point { x: 1.0, y: 1.0 }
    };
    let scale =
        |at: Point| Point { x: at.x / spacing.width * CELL * stretch.x, y: at.y / spacing.depth * CELL * stretch.y };
    shape.room.seats.iter().map(|seat| seat.at.map(scale)).collect()
}

/// The top left corner and the size of the box round the cells at these positions.
fn bounds(positions: &IndexVec<SeatInRoom, Option<Point>>) -> (Point, Size) {
    let corner = |pick: fn(f64, f64) -> f64| {
        let both = |a: Point, b: Point| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) };
        positions.iter().flatten().copied().reduce(both).unwrap_or_default()
    };
    let origin = corner(f64::min);
    let span = corner(f64::max) - origin;
    (origin, Size { width: span.x + CELL, height: span.y + CELL })
}
