//! From metres to pixels. The pitch lies the same way round in the picture as in the file.

use crate::attack::model::{Clip, Point};
use crate::write::markup::short;

/// The picture's width in pixels, and the height of the titles above the grass.
pub(super) const WIDTH: f64 = 960.0;
pub(super) const TOP: f64 = 74.0;
/// The most pixels that the grass may take.
pub(super) const GRASS_WIDTH: f64 = WIDTH - 32.0;
const MOST_HEIGHT: f64 = 600.0;
/// The metres of grass beyond the lines, on both sides together.
const SURROUND: f64 = 6.0;

pub(super) const ORANGE: &str = "#d55e00";
pub(super) const GREY: &str = "#78828f";
pub(super) const GRASS: &str = "#eef5ec";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The players at the shot, with their runs.
    Still,
    /// The players at the start. Each marker carries its track, for the page's script to move it along.
    Replay,
}

pub(super) struct View<'a> {
    pub clip: &'a Clip,
    /// Of the grass, in pixels.
    pub height: f64,
    /// Pixels a metre.
    scale: f64,
}

impl<'a> View<'a> {
    pub(super) fn of(clip: &'a Clip) -> Self {
        let length = clip.pitch.length + SURROUND;
        let width = clip.pitch.width + SURROUND;
        let scale = (GRASS_WIDTH / length).min(MOST_HEIGHT / width);
        Self { clip, height: scale * width, scale }
    }

    pub(super) fn place(&self, at: Point) -> Point {
        let scale = if self.clip.leftward { -self.scale } else { self.scale };
        Point::new(short(WIDTH / 2.0 + scale * at.x), short(TOP + self.height / 2.0 - scale * at.y))
    }

    /// SVG path data for a line through points.
    pub(super) fn line(&self, points: impl IntoIterator<Item = Point>) -> String {
        self.broken_line(points.into_iter().map(Some))
    }

    /// The same, with the pen lifted wherever a point is missing.
    pub(super) fn broken_line(&self, points: impl IntoIterator<Item = Option<Point>>) -> String {
        let mut path = String::new();
        let mut pen_is_down = false;
        for point in points {
            if let Some(point) = point {
                let command = if pen_is_down { 'L' } else { 'M' };
                let Point { x, y } = self.place(point);
                path += &format!("{command}{x} {y}");
            }
            pen_is_down = point.is_some();
        }
        path
    }

    /// A track as the replay's script reads it: `x,y` or nothing for each moment, with spaces between.
    pub(super) fn track_data(&self, points: impl IntoIterator<Item = Option<Point>>) -> String {
        let cell = |point: Option<Point>| match point.map(|point| self.place(point)) {
            Some(Point { x, y }) => format!("{x:.0},{y:.0}"),
            None => String::new(),
        };
        points.into_iter().map(cell).collect::<Vec<_>>().join(" ")
    }
}
