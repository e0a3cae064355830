//! The cells of a position: their unit, and the numbers that vendors write for "not seen".

use super::units::{self, SpaceUnit, Written};
use crate::attack::model::{Length, Point};
use crate::attack::tracking::{Conventions, Sighting};
use crate::base::words::quote;
use crate::base::{Location, Note, NoteKind, Result};
use crate::read::table::Table;

/// As both x and y, each of these is a mark: a row of nines, or the end of what 16 bits hold.
const MARKS: [f64; 8] = [999.0, 9_999.0, 99_999.0, 999_999.0, 9_999.99, 32_767.0, 32_768.0, 65_535.0];
/// Second Spectrum puts a ball that it has lost on the centre spot, at this height.
const LOST_HEIGHT: f64 = -10.0;
/// No units put the centre spot farther from zero. In centimetres, a ball elsewhere may really be tracked so low.
const FARTHEST_CENTRE: f64 = 100.0;

/// What the cells of a position hold.
#[derive(Debug, Clone, Copy)]
pub(super) enum Seen {
    At(Point),
    /// Numbers that stand for "not seen".
    Mark(Point),
}

/// The columns of a position.
#[derive(Debug, Clone, Copy)]
pub(super) struct PointColumns {
    x: usize,
    y: usize,
    /// What brings x and y into the recording's unit.
    factors: [f64; 2],
}

impl PointColumns {
    /// `None` where the cells are empty or say so.
    #[inline]
    pub(super) fn read(&self, table: &Table<'_>) -> Result<Option<Seen>> {
        let x = table.number(self.x)?;
        let y = table.number(self.y)?;
        if x.is_none() && y.is_none() {
            return Ok(None);
        }
        let at = Point::new(table.needed(Some(self.x), x)?, table.needed(Some(self.y), y)?);
        if at.x == at.y && MARKS.contains(&at.x.abs()) {
            return Ok(Some(Seen::Mark(at)));
        }
        if !Sighting::is_plausible(at) {
            return Err(table.fault("this position is far off any pitch").with_hint("check x and y"));
        }
        Ok(Some(Seen::At(Point::new(at.x * self.factors[0], at.y * self.factors[1]))))
    }
}

impl Seen {
    /// The ball's position, in the light of its height.
    #[inline]
    pub(super) fn at_height(self, height: Option<f64>) -> Self {
        let is_lost = height.is_some_and(|z| (z - LOST_HEIGHT).abs() < 1e-6);
        match self {
            Self::At(at) if is_lost && at.length() < FARTHEST_CENTRE => Self::Mark(at),
            seen => seen,
        }
    }
}

/// The units of all the columns of positions. The first that is named becomes the recording's.
#[derive(Default)]
pub(super) struct Measures {
    /// The first header with a unit that is not known, and the first with none.
    unknown: Option<Note>,
    bare: Option<(String, Location)>,
}

impl Measures {
    pub(super) fn columns(
        &mut self,
        table: &Table<'_>,
        pair: [usize; 2],
        of: &mut Conventions,
    ) -> Result<PointColumns> {
        let [x, y] = pair;
        let x_unit = self.length_of(table, x, of)?;
        let y_unit = self.length_of(table, y, of)?;
        // A unit over one of the two holds for both.
        let Some(either) = x_unit.or(y_unit) else {
            self.bare.get_or_insert_with(|| (quote(table.header.cell(x)), table.cell_location(x)));
            return Ok(PointColumns { x, y, factors: [1.0; 2] });
        };
        let common = *of.unit.get_or_insert(either);
        let factors = [x_unit, y_unit].map(|unit| unit.unwrap_or(either).metres / common.metres);
        Ok(PointColumns { x, y, factors })
    }

    fn length_of(&mut self, table: &Table<'_>, column: usize, of: &mut Conventions) -> Result<Option<Length>> {
        match units::of_column(table, column, units::SPACE) {
            Written::Known(SpaceUnit::Length(unit)) => return Ok(Some(unit)),
            Written::Known(SpaceUnit::Percent) => of.in_percent = Some("as the header says"),
            Written::Known(SpaceUnit::Pixels) => {
                let error = table.cell_fault(column, "pixels are places in a picture, not on the pitch");
                return Err(error.with_hint("export the positions in metres, or as shares of the pitch"));
            }
            Written::Unknown if self.unknown.is_none() => {
                self.unknown = Some(units::unknown(table, column, "the positions are read as if it gave none"));
            }
            Written::Known(SpaceUnit::Relative) | Written::Unknown | Written::Nothing => {}
        }
        Ok(None)
    }

    /// `unit` is the recording's.
    pub(super) fn warnings(self, unit: Option<Length>) -> impl Iterator<Item = Note> {
        let lent = unit.filter(|&unit| unit != Length::METRE).zip(self.bare).map(|(unit, (header, location))| {
            let text = format!("{header} gives no unit, and is taken to be in {} like the others", unit.name);
            Note::new(NoteKind::DoubtfulReading, text).located(location)
        });
        self.unknown.into_iter().chain(lent)
    }
}
