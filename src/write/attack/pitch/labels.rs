//! Small labels, each moved off its line to where it covers no earlier label or marker. All is in pixels.

use super::view::{ORANGE, TOP, WIDTH};
use crate::attack::model::Point;
use crate::write::markup::short;
use maud::{Markup, html};

/// How far above or below its anchor a label is tried, the nearest first.
const DISTANCES: [f64; 3] = [21.0, 40.0, 59.0];
/// A label covers what is within this of its ends, and of its middle line.
const SIDE_CLEARANCE: f64 = 9.0;
const CLEARANCE: f64 = 17.0;
/// What is kept between a label and the side of the picture, and between its middle line and the top of the grass.
const SIDE_MARGIN: f64 = 18.0;
const TOP_MARGIN: f64 = 11.0;

pub(super) struct Label {
    /// The point that it is about.
    pub anchor: Point,
    pub text: String,
}

/// `obstacles` are the points that labels should leave in sight.
pub(super) fn draw<'a>(labels: impl IntoIterator<Item = &'a Label>, mut obstacles: Vec<Point>) -> Markup {
    let mut drawn = Vec::new();
    for label in labels {
        let centre = label.clearest_place(&obstacles);
        // Its two ends and its middle stand in the way of later labels.
        let reach = label.half_width() - 8.0;
        obstacles.extend([-reach, 0.0, reach].map(|along| Point::new(centre.x + along, centre.y)));
        drawn.push(label.draw(centre));
    }
    html! { @for label in drawn { (label) } }
}

impl Label {
    fn half_width(&self) -> f64 {
        3.3 * self.text.chars().count() as f64 + 6.0
    }

    fn clearest_place(&self, obstacles: &[Point]) -> Point {
        let reach = self.half_width() + SIDE_CLEARANCE;
        let count_covered = |centre: &Point| {
            let steps = obstacles.iter().map(|&obstacle| obstacle - *centre);
            steps.filter(|step| step.x.abs() < reach && step.y.abs() < CLEARANCE).count()
        };
        DISTANCES.into_iter().flat_map(|far| self.places(far)).min_by_key(count_covered).unwrap_or(self.anchor)
    }

    /// Above, below, to each side, and below to each side.
    fn places(&self, far: f64) -> [Point; 6] {
        let half_width = self.half_width();
        let shifted = |half_widths: f64, down: f64| {
            let x = self.anchor.x + half_widths * half_width;
            let x = x.max(half_width + SIDE_MARGIN).min(WIDTH - half_width - SIDE_MARGIN);
            Point::new(x, (self.anchor.y + down).max(TOP + TOP_MARGIN))
        };
        let beside = DISTANCES[0] - far;
        [
            shifted(0.0, -far),
            shifted(0.0, far),
            shifted(1.3, beside),
            shifted(-1.3, beside),
            shifted(1.0, far),
            shifted(-1.0, far),
        ]
    }

    fn draw(&self, centre: Point) -> Markup {
        let half_width = self.half_width();
        let anchor = self.anchor;
        let leader = format!("M{} {}L{} {}", short(anchor.x), short(anchor.y), short(centre.x), short(centre.y));
        html! {
            path d=(leader) stroke=(ORANGE) stroke-width=".8" {}
            rect x=(short(centre.x - half_width)) y=(short(centre.y - 9.0)) width=(short(2.0 * half_width))
                height="18" rx="9" fill="#fff" stroke=(ORANGE) {}
            text x=(short(centre.x)) y=(short(centre.y + 4.0)) font-size="11.5" font-weight="600"
                text-anchor="middle" { (self.text) }
        }
    }
}
