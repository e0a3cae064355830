//! The area that some seats cover.

use crate::seats::model::Point;

/// The step from one corner to the other of the smallest box round `points`.
pub(super) fn extent(points: impl Iterator<Item = Point>) -> Point {
    let mut low = Point { x: f64::MAX, y: f64::MAX };
    let mut high = Point { x: f64::MIN, y: f64::MIN };
    for point in points {
        low = Point { x: low.x.min(point.x), y: low.y.min(point.y) };
        high = Point { x: high.x.max(point.x), y: high.y.max(point.y) };
    }
    let size = high - low;
    Point { x: size.x.max(0.0), y: size.y.max(0.0) }
}

/// Sorts `items` along the longer side of the area that they cover.
pub(crate) fn sort_lengthwise<T: Copy>(items: &mut [T], point: impl Fn(T) -> Point) {
    let size = extent(items.iter().map(|&item| point(item)));
    let is_deep = size.y > size.x;
    let place = |item: T| if is_deep { point(item).y } else { point(item).x };
    items.sort_by(|&a, &b| place(a).total_cmp(&place(b)));
}
