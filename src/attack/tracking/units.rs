//! What the coordinates mean. Of the four kinds, usually only one keeps the players on the pitch.

use super::framing::{Coords, Framing, Known, YAxis};
use super::recording::Recording;
use crate::attack::model::{Pitch, Point};
use crate::base::{Error, Phrase, Result, Setting, phrase};

/// Metres outside the lines at which a position counts against a kind of coordinates.
const OFF: f64 = 2.0;
/// The same, where the kind is given or could be mistaken for no other.
const FAR_OFF: f64 = 10.0;
/// A kind is beyond doubt with no more than one position in this many off the pitch.
const SURE_RATIO: usize = 20;
/// No kind fits with more than one in this many.
const MISFIT_RATIO: usize = 10;
/// The best kind wins if the next leaves this many times as many off, and one in `STRAY_RATIO` more.
const CLEAR_LEAD: usize = 4;
const STRAY_RATIO: usize = 500;

/// From a recording's numbers to the model's.
#[derive(Debug, Clone, Copy)]
pub(super) struct Units {
    pub coords: Known<Coords>,
    pub y: YAxis,
    pub pitch: Pitch,
}

impl Units {
    pub(super) fn detect(recording: &Recording, framing: &Framing) -> Result<Self> {
        let coords = detect_coords(recording, framing).map_err(|error| {
            let advice = phrase![
                "give ",
                Phrase::set(Setting::Coords, "centre"),
                ", corner, percent or unit, and ",
                Setting::Pitch,
                " if it is not 105x68",
            ];
            error.with_advice(advice).for_setting(Setting::Coords)
        })?;
        let usual_y = if recording.conventions.y_down { YAxis::Down } else { YAxis::Up };
        Ok(Self { coords, y: framing.y.unwrap_or(usual_y), pitch: framing.pitch })
    }

    /// Metres from the centre spot, with y up.
    pub(super) fn to_metres(self, at: Point) -> Point {
        let at = centred(at, self.coords.value, self.pitch);
        match self.y {
            YAxis::Up => at,
            YAxis::Down => Point::new(at.x, -at.y),
        }
    }

    /// The metres in one unit of x.
    pub(super) fn x_scale(self) -> f64 {
        self.to_metres(Point::new(1.0, 0.0)).x - self.to_metres(Point::default()).x
    }

    /// A sentence for the report.
    pub(super) fn describe(self) -> String {
        let Known { value: coords, why } = self.coords;
        let Pitch { length, width } = self.pitch;
        let grows = match self.y {
            YAxis::Up => "up",
            YAxis::Down => "down",
        };
        format!("Coordinates are {}, {why}; y grows {grows}; the pitch is {length} x {width} m.", name(coords))
    }
}

fn centred(at: Point, coords: Coords, pitch: Pitch) -> Point {
    let convert = |value: f64, side: f64| match coords {
        Coords::Centre => value,
        Coords::Corner => value - side / 2.0,
        Coords::Percent => (value / 100.0 - 0.5) * side,
        Coords::Unit => (value - 0.5) * side,
    };
    Point::new(convert(at.x, pitch.length), convert(at.y, pitch.width))
}

fn name(coords: Coords) -> &'static str {
    match coords {
        Coords::Centre => "metres from the centre spot",
        Coords::Corner => "metres from a corner",
        Coords::Percent => "0 to 100",
        Coords::Unit => "0 to 1",
    }
}

/// How many positions a kind of coordinates leaves off the pitch.
struct Fit {
    coords: Coords,
    off: usize,
}

fn detect_coords(recording: &Recording, framing: &Framing) -> Result<Known<Coords>> {
    let all = recording.glimpses.len();
    let pitch = framing.pitch;
    let count_off = |coords: Coords, margin: f64| {
        recording.glimpses.iter().filter(|&&at| !pitch.contains(centred(at, coords, pitch), margin)).count()
    };
    if let Some(given) = framing.coords {
        if 2 * count_off(given, FAR_OFF) > all {
            let message = format!("with coordinates in {}, most players are far off the pitch", name(given));
            return Err(Error::invalid(message));
        }
        return Ok(Known::given(given));
    }
    // Numbers from 0 to 1 are on the pitch in every kind, so they are tried first.
    if SURE_RATIO * count_off(Coords::Unit, FAR_OFF) <= all {
        return Ok(Known::new(Coords::Unit, "since all positions are in that range"));
    }
    if recording.conventions.in_percent && SURE_RATIO * count_off(Coords::Percent, OFF) <= all {
        return Ok(Known::new(Coords::Percent, "as in all Last Row files"));
    }

    let kinds = [Coords::Centre, Coords::Corner, Coords::Percent];
    let mut fits = kinds.map(|coords| Fit { coords, off: count_off(coords, OFF) });
    fits.sort_by_key(|fit| fit.off);
    let [best, next, _] = fits;
    if MISFIT_RATIO * best.off > all {
        return Err(Error::invalid("the positions fit no known coordinates on this pitch"));
    }
    if next.off <= CLEAR_LEAD * best.off + all / STRAY_RATIO {
        let message = format!("the coordinates could be {} or {}", name(best.coords), name(next.coords));
        return Err(Error::ambiguous(message));
    }
    Ok(Known::new(best.coords, "since no others keep the players on the pitch"))
}
