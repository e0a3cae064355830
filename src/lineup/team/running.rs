//! How runners move, as a caller says it.

use crate::base::{Error, Result, Setting};
use crate::lineup::model::{RunningModel, TransitionRow};

const EMPTY_BASES: &str = "___";

/// How runners move.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub enum Running {
    /// As counted in the 2019 major leagues: extra bases, double plays, sacrifice flies and errors, and steals and wild
    /// pitches between plate appearances.
    #[default]
    Mlb,
    /// The same, with nothing between plate appearances.
    Slowpitch,
    /// As far as the hit. A walk moves only forced runners, an error is a single, and an out moves nobody.
    Station,
    /// Your own counts. An event that has none for some bases and outs moves runners as under [`Self::Station`].
    Table(Vec<Transition>),
}

impl Running {
    pub(super) fn to_model(&self) -> Result<RunningModel> {
        Ok(match self {
            Self::Mlb => RunningModel::Mlb,
            Self::Slowpitch => RunningModel::Slowpitch,
            Self::Station => RunningModel::Station,
            Self::Table(table) => {
                RunningModel::Table(rows_of(table).map_err(|error| error.for_setting(Setting::Running))?)
            }
        })
    }
}

fn rows_of(table: &[Transition]) -> Result<Vec<TransitionRow>> {
    if table.is_empty() {
        return Err(Error::invalid("the table has no transitions").with_hint("add some, or choose another model"));
    }
    for (number, transition) in (1..).zip(table) {
        transition.validate().map_err(|error| error.about(&format!("transition {number}")))?;
    }
    Ok(table.iter().map(|transition| transition.0.clone()).collect())
}

/// How often one play was seen. Bases are written as `___`, `1_3` or `123`.
///
/// ```
/// use bestplan::Limits;
/// use bestplan::lineup::{Outcomes, Player, Running, Team, Transition};
///
/// // With no outs, three singles in four bring the runner home from second.
/// let table = vec![
///     Transition::new("1B", 3).before("_2_", 0).after("1__", 0).runs(1),
///     Transition::new("1B", 1).before("_2_", 0).after("1_3", 0),
/// ];
/// let counts = Outcomes::new().outs(6).singles(3).doubles(1);
/// let team = Team::new(["Ada", "Bo", "Cy", "Di"].map(|name| Player::from_counts(name, counts)));
/// let bold = team.clone().with_running(Running::Table(table)).solve(&Limits::default())?;
/// let careful = team.with_running(Running::Station).solve(&Limits::default())?;
/// assert!(bold.expected_runs > careful.expected_runs);
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Transition(TransitionRow);

impl Transition {
    /// A play that was seen `count` times. The `event` is `K`, `OUT_IN_PLAY`, `ROE`, `BB`, `1B`, `2B`, `3B` or `HR`, or
    /// `BETWEEN` for whatever happens between plate appearances. Until they are set, the bases before and after are
    /// empty, and there are no outs or runs.
    pub fn new(event: impl Into<String>, count: impl Into<f64>) -> Self {
        Self(TransitionRow {
            event: event.into(),
            bases: EMPTY_BASES.into(),
            outs: 0,
            bases_after: EMPTY_BASES.into(),
            outs_after: 0,
            runs: 0,
            n: count.into(),
        })
    }

    /// The bases and the inning's outs before the play.
    pub fn before(self, bases: impl Into<String>, outs: u32) -> Self {
        Self(TransitionRow { bases: bases.into(), outs, ..self.0 })
    }

    /// The bases and the inning's outs after it.
    pub fn after(self, bases: impl Into<String>, outs: u32) -> Self {
        Self(TransitionRow { bases_after: bases.into(), outs_after: outs, ..self.0 })
    }

    /// The runs that score on it.
    pub fn runs(self, runs: u32) -> Self {
        Self(TransitionRow { runs, ..self.0 })
    }

    /// Fails if the play cannot happen.
    pub(crate) fn validate(&self) -> Result<()> {
        self.0.validate()
    }
}
