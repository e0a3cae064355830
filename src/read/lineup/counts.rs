//! One row's counts, as the events of the model. What a table lacks is derived from what it has.

use crate::base::{Result, Setting, phrase};
use crate::lineup::Rates;
use crate::read::table::Table;

/// The fields that hold counts.
const COUNTS: [&str; 13] = ["PA", "AB", "H", "1B", "2B", "3B", "HR", "BB", "SO", "HBP", "SF", "SH", "ROE"];

/// The counts of a table's row, as they stand.
pub(super) struct Counts<'t, 'a> {
    table: &'t Table<'a>,
    name: &'t str,
    /// In the order of [`COUNTS`].
    values: [Option<f64>; COUNTS.len()],
}

/// What the counts come to, whichever columns there are.
struct Derived {
    at_bats: f64,
    hits: f64,
    /// Doubles, triples and home runs.
    long_hits: f64,
    /// With hit by pitch.
    walks: f64,
    /// With sacrifices, strikeouts and errors.
    outs: f64,
}

impl<'t, 'a> Counts<'t, 'a> {
    /// `name` is for errors.
    pub(super) fn read(table: &'t Table<'a>, name: &'t str) -> Result<Self> {
        let mut values = [None; COUNTS.len()];
        for (value, field) in values.iter_mut().zip(COUNTS) {
            let count = table.count(table.column(field)).map_err(|error| error.about(name))?;
            *value = count.map(f64::from);
        }
        Ok(Self { table, name, values })
    }

    /// The fields that have a column but no value. A dash is a site's way to write 0, and a player with no counts at
    /// all has not batted, so neither is a blank.
    pub(super) fn blanks(&self) -> Vec<&'static str> {
        if self.are_all_zero() {
            return Vec::new();
        }
        let is_blank = |field: &&str| {
            self.get(field).is_none() && self.table.column(field).is_some() && self.zero_if_dash(field).is_none()
        };
        COUNTS.into_iter().filter(is_blank).collect()
    }

    pub(super) fn by_event(&self) -> Result<Rates> {
        if self.are_all_zero() {
            return Ok(Rates::default());
        }
        let derived = self.derive()?;
        if let Some(fault) = self.contradiction(&derived) {
            let advice = phrase!["correct the row, or name the right column with ", Setting::Column];
            return Err(self.table.fault(format!("{} has {fault}", self.name)).with_advice(advice));
        }
        let error = self.or_zero("ROE");
        // A batter can strike out and still reach on an error, and is then counted once, as the error.
        let strikeout = self.or_zero("SO").min(derived.outs - error);
        Ok(Rates {
            strikeout,
            out_in_play: derived.outs - error - strikeout,
            error,
            walk: derived.walks,
            single: derived.hits - derived.long_hits,
            double: self.or_zero("2B"),
            triple: self.or_zero("3B"),
            home_run: self.or_zero("HR"),
        })
    }

    fn derive(&self) -> Result<Derived> {
        let long_hits = self.or_zero("2B") + self.or_zero("3B") + self.or_zero("HR");
        let walks = self.or_zero("BB") + self.or_zero("HBP");
        let counted_sacrifices = self.or_zero("SF") + self.or_zero("SH");
        let hits = self.own_or_derived("H", "1B", |singles| singles + long_hits)?;
        let at_bats = self.own_or_derived("AB", "PA", |appearances| appearances - walks - counted_sacrifices)?;

        // Where a kind of sacrifice has no column, it is what the plate appearances leave over. Without a column for
        // hit by pitch, though, what they leave over need not be outs.
        let has = |field: &str| self.table.column(field).is_some();
        let sacrifices = match self.get("PA") {
            Some(all) if has("HBP") && !(has("SF") && has("SH")) => (all - at_bats - walks).max(counted_sacrifices),
            _ => counted_sacrifices,
        };
        Ok(Derived { at_bats, hits, long_hits, walks, outs: at_bats - hits + sacrifices })
    }

    /// A count that must be there: in its own `field`, or to be derived from a `stand_in`.
    fn own_or_derived(&self, field: &str, stand_in: &str, derive: impl FnOnce(f64) -> f64) -> Result<f64> {
        let value = self.get(field).or(self.get(stand_in).map(derive)).or(self.zero_if_dash(field));
        self.table.needed(self.table.column(field).or(self.table.column(stand_in)), value)
    }

    /// The first way in which the counts cannot all be right.
    fn contradiction(&self, derived: &Derived) -> Option<String> {
        let Derived { at_bats, hits, long_hits, outs, .. } = *derived;
        let hitless = at_bats - hits;
        let strikeouts = self.or_zero("SO");
        let errors = self.or_zero("ROE");
        if at_bats < 0.0 || self.get("PA").is_some_and(|appearances| appearances < at_bats) {
            Some("more at-bats or walks than plate appearances".to_owned())
        } else if hits > at_bats {
            Some(format!("more hits ({hits}) than at-bats ({at_bats})"))
        } else if long_hits > hits {
            Some(format!("more doubles, triples and home runs ({long_hits}) than hits ({hits})"))
        } else if self.get("1B").is_some_and(|singles| singles + long_hits != hits) {
            Some(format!("{hits} hits, which is not the sum of 1B, 2B, 3B and HR"))
        } else if strikeouts > hitless {
            Some(format!("more strikeouts ({strikeouts}) than at-bats without a hit ({hitless})"))
        } else if errors > outs {
            Some(format!("more times reached on error ({errors}) than at-bats without a hit ({outs})"))
        } else {
            None
        }
    }

    fn are_all_zero(&self) -> bool {
        self.values.iter().flatten().all(|&count| count == 0.0)
    }

    fn get(&self, field: &str) -> Option<f64> {
        self.values[COUNTS.iter().position(|&known| known == field)?]
    }

    fn or_zero(&self, field: &str) -> f64 {
        self.get(field).unwrap_or(0.0)
    }

    fn zero_if_dash(&self, field: &str) -> Option<f64> {
        (self.table.cell(self.table.column(field)) == "-").then_some(0.0)
    }
}
