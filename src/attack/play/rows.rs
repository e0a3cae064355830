//! A table of actions, from values.

use crate::attack::model::{Actions, ActionsBuilder, Measure, Origin, Row};
use crate::base::words::thousands;
use crate::base::{Error, Result};

/// As in a file.
const LAST_STEP: u32 = 1_000_000_000;

/// One thing that can be done with the ball at one step.
///
/// Routes run from `start` to `goal`; every other name is a player's, whatever its case and accents. A row from a
/// player to the same player is a dribble. Its number is a chance from 0 to 1, or a difficulty from 0 to 1e15.
#[derive(Debug, Clone, PartialEq)]
pub struct ActionRow {
    step: u32,
    from: String,
    to: String,
    value: f64,
    arrives: Option<u32>,
}

impl ActionRow {
    /// An action that arrives at the next step.
    pub fn new(step: u32, from: impl Into<String>, to: impl Into<String>, value: f64) -> Self {
        Self { step, from: from.into(), to: to.into(), value, arrives: None }
    }

    /// Sets the step at which it arrives, which must be later than its own. Only a shot may take no time.
    #[must_use]
    pub fn arriving_at(self, step: u32) -> Self {
        Self { arrives: Some(step), ..self }
    }

    fn add_to(&self, builder: &mut ActionsBuilder) -> Result<()> {
        if self.step.max(self.arrives.unwrap_or(0)) > LAST_STEP {
            let error = Error::invalid("a step is out of range");
            return Err(error.with_hint(format!("give 0 to {}", thousands(LAST_STEP))));
        }
        let mut party = |name: &str| {
            if name.trim().is_empty() {
                return Err(Error::invalid("a name is empty").with_hint("give start, goal or a player"));
            }
            Ok(builder.party(name, || name.to_owned()))
        };
        let row = Row {
            step: self.step,
            from: party(&self.from)?,
            to: party(&self.to)?,
            arrives: self.arrives.unwrap_or(self.step + 1),
            value: self.value,
        };
        builder.add(row).map_err(|bad| bad.explain(&self.value.to_string()))
    }
}

pub(super) fn table(rows: impl IntoIterator<Item = ActionRow>, measure: Measure) -> Result<Actions> {
    let mut builder = ActionsBuilder::new(measure);
    for (number, row) in (1..).zip(rows) {
        if number > ActionsBuilder::MOST_ROWS {
            return Err(Origin::Values.too_many(ActionsBuilder::MOST_ROWS, "actions"));
        }
        row.add_to(&mut builder).map_err(|error| error.at(format!("action {number}")))?;
    }
    if builder.count() == 0 {
        return Err(Error::invalid("the play has no actions").with_hint("begin with a row from start to a player"));
    }
    Ok(builder.finish())
}
