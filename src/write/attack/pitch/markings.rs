//! The lines of the pitch, with the measures of the Laws of the Game in metres.

use super::view::{View, tenths};
use crate::attack::model::{HALF_GOAL, Point};
use std::f64::consts::PI;

const PENALTY_AREA_DEPTH: f64 = 16.5;
const PENALTY_AREA_HALF_WIDTH: f64 = 20.16;
const GOAL_AREA_DEPTH: f64 = 5.5;
const GOAL_AREA_HALF_WIDTH: f64 = 9.16;
const NET_DEPTH: f64 = 2.0;
const PENALTY_DISTANCE: f64 = 11.0;
const SPOT_RADIUS: f64 = 0.15;
const CIRCLE_RADIUS: f64 = 9.15;
/// Radians to each side at which the circle round the penalty spot meets the area.
const PENALTY_ARC: f64 = 0.926;

/// SVG path data for all the lines.
pub(super) fn markings(view: &View<'_>) -> String {
    let x = view.clip.pitch.length / 2.0;
    let y = view.clip.pitch.width / 2.0;
    let mut path = one_end(view, 1.0);
    path += &one_end(view, -1.0);
    for touchline in [-y, y] {
        path += &view.line([Point::new(-x, touchline), Point::new(x, touchline)]);
    }
    path += &view.line([Point::new(0.0, -y), Point::new(0.0, y)]);
    path += &circle(view, 0.0, CIRCLE_RADIUS);
    path
}

/// Pixels along the goal that is attacked, which labels should leave in sight.
pub(super) fn goal_mouth(view: &View<'_>) -> [Point; 5] {
    [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| view.place(Point::new(view.clip.pitch.goal().x, share * HALF_GOAL)))
}

/// The goal line and all that is measured from it. `sign` is that of x at this end.
fn one_end(view: &View<'_>, sign: f64) -> String {
    let half_length = view.clip.pitch.length / 2.0;
    let half_width = view.clip.pitch.width / 2.0;
    let x_at = |depth: f64| sign * (half_length - depth);
    let area = |depth: f64, y: f64| {
        let goal_line = x_at(0.0);
        let edge = x_at(depth);
        view.line([Point::new(goal_line, y), Point::new(edge, y), Point::new(edge, -y), Point::new(goal_line, -y)])
    };
    let spot = x_at(PENALTY_DISTANCE);
    let upfield = if sign > 0.0 { PI } else { 0.0 };
    let parts = [
        area(0.0, half_width),
        area(PENALTY_AREA_DEPTH, half_width.min(PENALTY_AREA_HALF_WIDTH)),
        area(GOAL_AREA_DEPTH, half_width.min(GOAL_AREA_HALF_WIDTH)),
        area(-NET_DEPTH, HALF_GOAL),
        circle(view, spot, SPOT_RADIUS),
        arc(view, spot, CIRCLE_RADIUS, upfield - PENALTY_ARC, upfield + PENALTY_ARC),
    ];
    parts.concat()
}

fn circle(view: &View<'_>, centre_x: f64, radius: f64) -> String {
    arc(view, centre_x, radius, 0.0, PI) + &arc(view, centre_x, radius, -PI, 0.0)
}

/// At most half of a circle round a point on the long axis, anticlockwise between two bearings.
fn arc(view: &View<'_>, centre_x: f64, radius: f64, from: f64, to: f64) -> String {
    let at = |bearing: f64| view.place(Point::new(centre_x + radius * libm::cos(bearing), radius * libm::sin(bearing)));
    let [from, to] = [from, to].map(at);
    // A radius that is too short is stretched to fit, while one a little too long would flatten a half circle.
    let radius = tenths(radius * view.scale - 0.1);
    format!("M{} {}A{radius} {radius} 0 0 0 {} {}", from.x, from.y, to.x, to.y)
}
