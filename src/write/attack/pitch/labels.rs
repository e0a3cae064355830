//! Labels, each put where it covers no player and no earlier label, and as little of the arrows as it can. A thin line
//! joins it to what it is about. All is in pixels.

use super::view::{GRASS, GRASS_WIDTH, View, path, tenths};
use crate::attack::model::Point;
use crate::write::lettering::{BOLD, ems};
use crate::write::markup::BLUE;
use maud::{Markup, html};
use std::f64::consts::TAU;

const FONT_SIZE: f64 = 13.0;
const HALF_HEIGHT: f64 = 10.0;
/// A longer name loses its middle, since either end may be what tells it from another. The tables have all of it.
const MOST_LETTERS: usize = 28;
/// A label is tried this far from its anchor, in each of so many directions.
const GAPS: [f64; 8] = [13.0, 22.0, 34.0, 50.0, 72.0, 100.0, 140.0, 200.0];
const DIRECTIONS: u32 = 16;
/// Half the side of the square that is kept clear round a player.
const PLAYER_REACH: f64 = 12.5;
/// What is kept clear between two labels, and between a label and an arrow or the edge of the grass.
const CLEARANCE: f64 = 3.0;
/// What each fault costs, in pixels of distance from the anchor.
const COVERING: f64 = 10_000.0;
const ON_A_LINE: f64 = 30.0;
const POINTING_ACROSS: f64 = 40.0;
const LATER_ANCHOR: f64 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// A player's name.
    Name,
    /// A step, in its arrow's colour.
    Step(&'static str),
}

pub(super) struct Label {
    text: String,
    look: Look,
    /// The points that it may be joined to, the best first.
    anchors: Vec<Point>,
}

#[derive(Debug, Clone, Copy)]
struct Rectangle {
    centre: Point,
    half_width: f64,
    half_height: f64,
}

impl Rectangle {
    fn square(centre: Point, reach: f64) -> Self {
        Self { centre, half_width: reach, half_height: reach }
    }

    fn overlaps(self, other: Self) -> bool {
        let apart = other.centre - self.centre;
        apart.x.abs() < self.half_width + other.half_width && apart.y.abs() < self.half_height + other.half_height
    }

    fn contains(self, point: Point) -> bool {
        self.overlaps(Self::square(point, 0.0))
    }

    fn widened(self) -> Self {
        Self { half_width: self.half_width + CLEARANCE, half_height: self.half_height + CLEARANCE, ..self }
    }

    fn nearest_to(self, point: Point) -> Point {
        let x = point.x.max(self.centre.x - self.half_width).min(self.centre.x + self.half_width);
        let y = point.y.max(self.centre.y - self.half_height).min(self.centre.y + self.half_height);
        Point::new(x, y)
    }
}

/// The grass, with what is on it so far.
pub(super) struct Layout {
    height: f64,
    /// Players and labels.
    taken: Vec<Rectangle>,
    /// Points along arrows, and along the lines that join labels to their anchors.
    lines: Vec<Point>,
}

impl Layout {
    pub(super) fn new(view: &View<'_>, players: impl IntoIterator<Item = Point>, lines: Vec<Point>) -> Self {
        let taken = players.into_iter().map(|player| Rectangle::square(player, PLAYER_REACH)).collect();
        Self { height: view.height, taken, lines }
    }

    /// Keeps more clear round a place than a player needs.
    pub(super) fn keep_clear(&mut self, centre: Point, reach: f64) {
        self.taken.push(Rectangle::square(centre, reach));
    }

    /// Draws the label in the clearest place that is left. Where none is clear, it is left out.
    pub(super) fn put(&mut self, label: &Label) -> Markup {
        let mut best: Option<(f64, Rectangle, Point)> = None;
        for (rank, &anchor) in label.anchors.iter().enumerate() {
            for place in self.places(label.half_width(), anchor) {
                let cost = self.cost(place, anchor) + LATER_ANCHOR * rank as f64;
                if cost < best.map_or(COVERING, |(least, ..)| least) {
                    best = Some((cost, place, anchor));
                }
            }
        }
        let Some((_, place, anchor)) = best else { return html! {} };
        self.taken.push(place.widened());
        self.lines.extend(leader(place, anchor));
        label.draw(place, anchor)
    }

    /// Round the anchor, starting below it, and all on the grass.
    fn places(&self, half_width: f64, anchor: Point) -> Vec<Rectangle> {
        let within = |value: f64, half: f64, side: f64| value.min(side - half - CLEARANCE).max(half + CLEARANCE);
        let mut places = Vec::new();
        for gap in GAPS {
            for turn in 0..DIRECTIONS {
                let (right, down) = libm::sincos(TAU * f64::from(turn) / f64::from(DIRECTIONS));
                // Stretching the circle of directions to a square keeps the gap the same at the label's corners.
                let stretch = right.abs().max(down.abs());
                let x = within(anchor.x + right / stretch * (half_width + gap), half_width, GRASS_WIDTH);
                let y = within(anchor.y + down / stretch * (HALF_HEIGHT + gap), HALF_HEIGHT, self.height);
                places.push(Rectangle { centre: Point::new(x, y), half_width, half_height: HALF_HEIGHT });
            }
        }
        places
    }

    fn cost(&self, place: Rectangle, anchor: Point) -> f64 {
        if self.taken.iter().any(|taken| taken.overlaps(place)) {
            return COVERING;
        }
        let on_lines = self.lines.iter().filter(|&&point| place.widened().contains(point)).count();
        let leader = leader(place, anchor);
        let is_crossed = |taken: &&Rectangle| !taken.contains(anchor) && leader.iter().any(|&at| taken.contains(at));
        let crossed = self.taken.iter().filter(is_crossed).count();
        place.nearest_to(anchor).distance(anchor) + ON_A_LINE * on_lines as f64 + POINTING_ACROSS * crossed as f64
    }
}

/// Points along the line from an anchor to its label.
fn leader(place: Rectangle, anchor: Point) -> [Point; 5] {
    [0.2, 0.4, 0.6, 0.8, 1.0].map(|share| anchor.toward(place.nearest_to(anchor), share))
}

impl Label {
    pub(super) fn new(text: &str, look: Look, anchors: Vec<Point>) -> Self {
        Self { text: text.to_owned(), look, anchors }
    }

    pub(super) fn shortened(name: &str) -> String {
        let letters = name.chars().count();
        if letters <= MOST_LETTERS {
            return name.to_owned();
        }
        let half = MOST_LETTERS / 2;
        name.chars().take(half - 1).chain(['…']).chain(name.chars().skip(letters - half)).collect()
    }

    fn half_width(&self) -> f64 {
        let padding = if self.look == Look::Name { 2.0 } else { 7.0 };
        FONT_SIZE * BOLD * ems(&self.text) / 2.0 + padding
    }

    fn draw(&self, place: Rectangle, anchor: Point) -> Markup {
        let Rectangle { centre, half_width, half_height } = place;
        let (colour, fill, outline) = match self.look {
            Look::Name => (BLUE, GRASS, None),
            Look::Step(colour) => (colour, "#fff", Some(colour)),
        };
        html! {
            path d=(path([anchor, place.nearest_to(anchor)])) stroke=(colour) {}
            rect.label x=(tenths(centre.x - half_width)) y=(tenths(centre.y - half_height))
                width=(tenths(2.0 * half_width)) height=(2.0 * half_height) rx="4" fill=(fill) stroke=[outline] {}
            text x=(tenths(centre.x)) y=(tenths(centre.y + 4.5)) font-size=(FONT_SIZE) font-weight="600"
                fill=(colour) { (self.text) }
        }
    }
}
