//! The problem as a caller builds it. This file has [`Play`] itself.
//!
//! | file | holds |
//! | --- | --- |
//! | `rows` | A table of actions, from values |
//! | `samples` | One player's or the ball's positions, from values |
//! | `positions` | All of those, with what is known about them |

mod positions;
mod rows;
mod samples;

pub use positions::Positions;
pub use rows::ActionRow;
pub use samples::{Player, Sample};

use super::model::{Actions, AttackPlan, Measure, Origin};
use super::route::{Wanted, plan_clip, plan_options, plan_table};
use super::scan::{self, ScanPlan};
use crate::base::{Error, Limits, Result, Setting, phrase, within};
use std::sync::Arc;

const USUAL_TOP: usize = 3;
const MOST_TOP: usize = 1000;

/// An attack to plan: a table of actions, or [`Positions`] over time.
///
/// ```
/// use bestplan::Limits;
/// use bestplan::attack::{ActionRow, Play};
///
/// let play = Play::from_chances([
///     ActionRow::new(0, "start", "Kim", 0.9),
///     ActionRow::new(1, "Kim", "goal", 0.1),
///     ActionRow::new(1, "Kim", "Lee", 0.5),
///     ActionRow::new(2, "Lee", "goal", 0.4),
/// ])?;
/// let plan = play.solve(&Limits::default())?;
/// assert_eq!(plan.best.route[1].to, "Lee");
///
/// let alone = play.with_max_passes(0).solve(&Limits::default())?;
/// assert_eq!(alone.best.goal_probability, Some(0.9 * 0.1));
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Play {
    data: Data,
    max_passes: Option<usize>,
    top: Option<usize>,
    seed: u64,
    options_at: Option<f64>,
}

#[derive(Debug, Clone)]
enum Data {
    Table { actions: Arc<Actions>, origin: Origin },
    Positions(Box<Positions>),
}

impl Play {
    /// A table of actions whose numbers are chances. The best route has the greatest product.
    ///
    /// # Errors
    /// If there are no rows or too many, or a row breaks a rule of [`ActionRow`].
    pub fn from_chances(rows: impl IntoIterator<Item = ActionRow>) -> Result<Self> {
        Ok(Self::from_table(rows::table(rows, Measure::Chance)?, Origin::Values))
    }

    /// A table of actions whose numbers are difficulties. The best route has the least sum.
    ///
    /// # Errors
    /// If there are no rows or too many, or a row breaks a rule of [`ActionRow`].
    pub fn from_difficulties(rows: impl IntoIterator<Item = ActionRow>) -> Result<Self> {
        Ok(Self::from_table(rows::table(rows, Measure::Difficulty)?, Origin::Values))
    }

    /// Positions over time, in which the model rates every pass, dribble and shot.
    pub fn from_positions(positions: Positions) -> Self {
        Self::of(Data::Positions(Box::new(positions)))
    }

    pub(crate) fn from_table(actions: Actions, origin: Origin) -> Self {
        Self::of(Data::Table { actions: Arc::new(actions), origin })
    }

    fn of(data: Data) -> Self {
        Self { data, max_passes: None, top: None, seed: 0, options_at: None }
    }

    /// Caps the passes between attackers. By default the cap is 3 for positions, and a table has none.
    #[must_use]
    pub fn with_max_passes(self, passes: usize) -> Self {
        Self { max_passes: Some(passes), ..self }
    }

    /// Asks for this many routes in all, from 1 to 1,000, which differ in who gets the ball. By default, 3.
    #[must_use]
    pub fn with_top(self, routes: usize) -> Self {
        Self { top: Some(routes), ..self }
    }

    /// Sets the seed of the noise in the trials of stability. By default, 0.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks for no route, but for each pass and the shot that the holder has at this time. It is for positions, and
    /// takes the place of their window's start and end.
    #[must_use]
    pub fn with_options_at(self, seconds: f64) -> Self {
        Self { options_at: Some(seconds), ..self }
    }

    /// Finds the best routes, or the options at one moment. A table with no route is not an error: its plan is
    /// [`Impossible`](crate::Status::Impossible), and says why.
    ///
    /// # Errors
    /// If a value is wrong, or the positions leave open something that was not given, such as the direction.
    pub fn solve(&self, limits: &Limits) -> Result<AttackPlan> {
        let wanted = Wanted { max_passes: self.max_passes, top: checked_top(self.top)?, seed: self.seed };
        match (&self.data, self.options_at) {
            (Data::Table { actions, origin }, None) => plan_table(actions, origin, wanted, limits),
            (Data::Table { origin, .. }, Some(_)) => Err(has_no_clock(origin)),
            (Data::Positions(positions), None) => plan_clip(positions.prepare(None)?, wanted, limits),
            (Data::Positions(positions), Some(time)) => Ok(plan_options(positions.prepare(Some(time))?)),
        }
    }

    /// Finds every attack of a match that starts with a turnover, solves each, and ranks them by the chance that was
    /// missed. The positions' team, period, start and end keep only some of the attacks, and [`Self::with_top`] only
    /// the first so many. Positions with no turnover are not an error: their scan has no attacks, and a warning.
    ///
    /// # Errors
    /// If the play is a table of actions or asks for options, a value is wrong, or the positions leave open something
    /// that was not given.
    pub fn scan(&self, limits: &Limits) -> Result<ScanPlan> {
        let top = self.top.map(|top| checked_top(Some(top))).transpose()?;
        match &self.data {
            Data::Table { origin, .. } => {
                let error = Error::invalid(origin.says("is a table of actions, and has no match to scan"));
                Err(origin.blame(error.with_advice(phrase![Setting::Scan, " is for positions"])))
            }
            Data::Positions(positions) => {
                positions.scan(self.options_at, scan::Wanted { max_passes: self.max_passes, top }, limits)
            }
        }
    }
}

/// How many routes to give.
pub(crate) fn checked_top(top: Option<usize>) -> Result<usize> {
    within(Setting::Top, top.unwrap_or(USUAL_TOP), 1..=MOST_TOP)
}

/// The error for a time that is given with a table of actions.
pub(crate) fn has_no_clock(origin: &Origin) -> Error {
    let advice = phrase![Setting::OptionsAt, ", ", Setting::From, " and ", Setting::To, " are for positions"];
    origin.blame(Error::invalid(origin.says("is a table of actions, and has no clock")).with_advice(advice))
}
