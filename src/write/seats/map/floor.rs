//! Where a room's seats go, in *cells*: a cell is the space of one seat. The movable chairs are in lines after them.

use crate::seats::model::{Layout, Point, SeatInRoom, Shape};
use index_vec::IndexVec;

/// Seats on a curve are not turned, so they need a little more space.
const CURVE_STRETCH: f64 = 1.14;
/// Rows are drawn no farther apart than this, in seat widths, however deep they are.
const DEEPEST_ROW: f64 = 1.5;
/// However narrow the room, so many chairs stand in a line.
const FEWEST_CHAIRS_IN_A_LINE: usize = 6;
const GAP_BEFORE_CHAIRS: f64 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: f64,
    pub height: f64,
}

pub(super) struct Floor {
    pub size: Size,
    /// The top left corner of each seat's cell.
    pub corners: IndexVec<SeatInRoom, Point>,
}

impl Floor {
    pub(super) fn of(shape: &Shape<'_>) -> Self {
        let positions = in_cells(shape);
        let (origin, fixed) = bounds(positions.iter().flatten().copied());
        let chairs_in_a_line = (fixed.width as usize).max(FEWEST_CHAIRS_IN_A_LINE);
        let mut chairs = (0..).map(|chair| Point {
            x: (chair % chairs_in_a_line) as f64,
            y: fixed.height + GAP_BEFORE_CHAIRS + (chair / chairs_in_a_line) as f64,
        });
        let corner = |position: &Option<Point>| position.map(|at| at - origin).or_else(|| chairs.next());
        let corners: IndexVec<SeatInRoom, Point> = positions.iter().filter_map(corner).collect();
        let (origin, size) = bounds(corners.iter().copied());
        Self { size, corners: corners.into_iter().map(|corner| corner - origin).collect() }
    }
}

/// Each seat's position, scaled so that neighbours are a cell apart.
fn in_cells(shape: &Shape<'_>) -> IndexVec<SeatInRoom, Option<Point>> {
    let spacing = shape.spacing;
    let stretch = if shape.room.layout == Layout::List {
        Point { x: CURVE_STRETCH, y: CURVE_STRETCH * (spacing.depth / spacing.width).clamp(1.0, DEEPEST_ROW) }
    } else {
        Point { x: 1.0, y: 1.0 }
    };
    let scale = |at: Point| Point { x: at.x / spacing.width * stretch.x, y: at.y / spacing.depth * stretch.y };
    shape.room.seats.iter().map(|seat| seat.at.map(scale)).collect()
}

/// The top left corner and the size of the box round the cells at these corners.
pub(super) fn bounds(corners: impl Iterator<Item = Point> + Clone) -> (Point, Size) {
    let corner = |pick: fn(f64, f64) -> f64| {
        let both = |a: Point, b: Point| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) };
        corners.clone().reduce(both).unwrap_or_default()
    };
    let origin = corner(f64::min);
    let span = corner(f64::max) - origin;
    (origin, Size { width: span.x + 1.0, height: span.y + 1.0 })
}
