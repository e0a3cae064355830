//! One row of a table of how runners move: "a single with a runner on first and no outs left runners on first and
//! third, 412 times".

use super::rates::Event;
use super::state::{Bases, OVER, state_of};
use crate::base::words::quote;
use crate::base::{Error, Result};
use serde::{Deserialize, Serialize};

/// Counts must be below this, so that their sums stay far from overflow.
const COUNT_LIMIT: f64 = 1e15;

/// A row as it was written, and as a plan saves it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TransitionRow {
    pub event: String,
    pub bases: String,
    pub outs: u32,
    pub bases_after: String,
    pub outs_after: u32,
    pub runs: u32,
    pub n: f64,
}

/// What a row stands for.
pub(super) struct Observed {
    pub when: When,
    pub from: usize,
    pub to: usize,
    pub runs: usize,
    pub count: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum When {
    /// As this event ends a plate appearance.
    AtBat(Event),
    /// Between plate appearances, as on a steal or a wild pitch.
    Between,
}

impl TransitionRow {
    pub(crate) fn validate(&self) -> Result<()> {
        self.parse()?;
        Ok(())
    }

    pub(super) fn parse(&self) -> Result<Observed> {
        let when = parse_event(&self.event)?;
        let before = parse_bases(&self.bases)?;
        let after = parse_bases(&self.bases_after)?;
        let from = state_of(before, self.outs as usize);
        let to = state_of(after, self.outs_after as usize);

        let runners_go_back = when == When::Between && to < from;
        if !self.is_in_range() || !self.accounts_for_everyone(when, before, after) || runners_go_back {
            let hint =
                "the batter and each runner must score, be out, or be on a base no further back; n is not negative";
            return Err(Error::invalid("this transition cannot happen").with_hint(hint));
        }
        Ok(Observed { when, from, to, runs: self.runs as usize, count: self.n })
    }

    fn is_in_range(&self) -> bool {
        self.outs < 3
            && (self.outs..=3).contains(&self.outs_after)
            && self.runs <= 4
            && (0.0..COUNT_LIMIT).contains(&self.n)
    }

    /// Whether the batter and each runner score, are out or are on base afterwards.
    fn accounts_for_everyone(&self, when: When, before: Bases, after: Bases) -> bool {
        let players = before.count_ones() + u32::from(when != When::Between);
        let gone = self.runs + self.outs_after - self.outs;
        // After the third out it does not matter who was left on base.
        if state_of(after, self.outs_after as usize) == OVER {
            gone <= players
        } else {
            gone + after.count_ones() == players
        }
    }
}

/// Retrosheet's finer names are pooled into ours.
fn parse_event(name: &str) -> Result<When> {
    let code = name.to_uppercase();
    let event = match code.as_str() {
        "BETWEEN" | "SB" | "CS" | "PO" | "WP" | "PB" | "BK" | "DI" | "OA" | "FOUL_ERR" => return Ok(When::Between),
        "SO" => Some(Event::Strikeout),
        "OUT" | "SAC_BUNT" | "FC" | "SF" => Some(Event::OutInPlay),
        "IBB" | "HBP" | "CI" => Some(Event::Walk),
        code => Event::ALL.into_iter().find(|event| event.code() == code),
    };
    event.map(When::AtBat).ok_or_else(|| {
        let codes = Event::ALL.map(Event::code).join(", ");
        Error::malformed(format!("{} is not an event", quote(name)))
            .with_hint(format!("choose from {codes} and BETWEEN"))
    })
}

/// Each base is written as its number if it has a runner, and otherwise as `_`, `-` or `0`.
fn parse_bases(text: &str) -> Result<Bases> {
    let error = || {
        Error::malformed(format!("{} is not a state of the bases", quote(text)))
            .with_hint("write it as ___, 1_3 or 123")
    };
    if text.len() != 3 {
        return Err(error());
    }
    let mut bases = 0;
    for (base, mark) in (0..).zip(text.bytes()) {
        if mark == b'1' + base {
            bases |= 1 << base;
        } else if !b"_-0".contains(&mark) {
            return Err(error());
        }
    }
    Ok(bases)
}
