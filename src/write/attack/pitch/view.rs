//! From metres to pixels, for the part of the pitch that has the play. It lies the same way round as in the file.
//! Pixels count from the top left of the grass.

use crate::attack::model::{Clip, Point};

/// The picture's width in pixels, the white border to each side, and the grass between.
pub(super) const WIDTH: f64 = 960.0;
pub(super) const BORDER: f64 = 16.0;
pub(super) const GRASS_WIDTH: f64 = WIDTH - 2.0 * BORDER;
const LEAST_HEIGHT: f64 = 400.0;
const MOST_HEIGHT: f64 = 560.0;
/// The metres of grass beyond the lines.
const SURROUND: f64 = 3.5;
/// The metres that are shown round the play, which hold the defenders who matter to it.
const MARGIN: f64 = 7.0;
/// This many metres along the pitch always take in the halfway line or the edge of a penalty area.
const LEAST_LENGTH: f64 = 48.0;

pub(in crate::write) const ORANGE: &str = "#c95400";
pub(in crate::write) const SLATE: &str = "#56606e";
pub(super) const GRASS: &str = "#eef5ec";
pub(super) const CHALK: &str = "#a9bfa6";

pub(super) struct View<'a> {
    pub clip: &'a Clip,
    /// Of the grass, in pixels.
    pub height: f64,
    /// Pixels a metre.
    pub scale: f64,
    /// The place on the pitch that is in the middle.
    pub centre: Point,
}

/// Metres along one axis of the pitch.
#[derive(Clone, Copy)]
struct Stretch {
    low: f64,
    high: f64,
    /// From the centre spot to where the grass ends.
    limit: f64,
}

impl Stretch {
    fn round(values: impl Iterator<Item = f64> + Clone, side: f64) -> Self {
        let limit = side / 2.0 + SURROUND;
        let within = |value: f64| value.max(-limit).min(limit);
        let low = values.clone().reduce(f64::min).map_or(-limit, |low| within(low - MARGIN));
        let high = values.reduce(f64::max).map_or(limit, |high| within(high + MARGIN));
        Self { low, high, limit }
    }

    fn length(self) -> f64 {
        self.high - self.low
    }

    /// The middle of `shown` metres that hold the stretch, and as little as possible beyond the grass.
    fn centre(self, shown: f64) -> f64 {
        let slack = (self.limit - shown / 2.0).max(0.0);
        f64::midpoint(self.low, self.high).max(-slack).min(slack)
    }
}

impl<'a> View<'a> {
    /// The closest view that has all of `points`.
    pub(super) fn round(clip: &'a Clip, points: &[Point]) -> Self {
        let along = Stretch::round(points.iter().map(|point| point.x), clip.pitch.length);
        let across = Stretch::round(points.iter().map(|point| point.y), clip.pitch.width);
        let least_length = LEAST_LENGTH.min(2.0 * along.limit);
        let scale = (GRASS_WIDTH / along.length().max(least_length)).min(MOST_HEIGHT / across.length());
        let height = (scale * across.length()).max(LEAST_HEIGHT).round();
        let centre = Point::new(along.centre(GRASS_WIDTH / scale), across.centre(height / scale));
        Self { clip, height, scale, centre }
    }

    /// To a tenth of a pixel, which keeps a page of many pictures small.
    pub(super) fn place(&self, at: Point) -> Point {
        let scale = if self.clip.leftward { -self.scale } else { self.scale };
        let off = at - self.centre;
        Point::new(tenths(GRASS_WIDTH / 2.0 + scale * off.x), tenths(self.height / 2.0 - scale * off.y))
    }

    pub(super) fn shows(&self, pixel: Point) -> bool {
        (0.0..=GRASS_WIDTH).contains(&pixel.x) && (0.0..=self.height).contains(&pixel.y)
    }

    /// SVG path data for a line through places on the pitch.
    pub(super) fn line(&self, points: impl IntoIterator<Item = Point>) -> String {
        path(points.into_iter().map(|point| self.place(point)))
    }

    /// A track as the replay's script reads it. For each moment it has the whole pixels moved since the last known
    /// place, as `x,y`, or else nothing; spaces part the moments.
    pub(super) fn track_data(&self, points: impl IntoIterator<Item = Option<Point>>) -> String {
        let mut data = String::new();
        let mut last = Point::default();
        for point in points {
            if let Some(point) = point.map(|point| self.place(point)) {
                let pixel = Point::new(point.x.round() + 0.0, point.y.round() + 0.0);
                let Point { x, y } = pixel - last;
                data += &format!("{x},{y}");
                last = pixel;
            }
            data.push(' ');
        }
        data.trim_end().to_owned()
    }
}

pub(super) fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

/// SVG path data for a line through pixels.
pub(super) fn path(pixels: impl IntoIterator<Item = Point>) -> String {
    let mut path = String::new();
    for Point { x, y } in pixels {
        let command = if path.is_empty() { 'M' } else { 'L' };
        path += &format!("{command}{} {}", tenths(x), tenths(y));
    }
    path
}

pub(super) fn translate(pixel: Point) -> String {
    format!("translate({} {})", tenths(pixel.x), tenths(pixel.y))
}
