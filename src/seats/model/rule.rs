//! The rules by which seats clash, and their names. [`Shape`](super::Shape) applies them to a room.

use crate::base::words::{fold, quote};
use crate::base::{Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// Which seats clash, so that only one of the two can be used. As text it is `sides`, `distance=2.5` and so on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Rule {
    /// No seats clash.
    None,
    /// Seats beside each other clash.
    Sides,
    /// Seats beside or diagonal to each other clash, but not those straight ahead or behind.
    #[default]
    Diagonals,
    /// A seat clashes with all eight of its neighbours.
    Around,
    /// Seats closer than this in a straight line clash. It is in the unit of the room's pitch.
    Distance(f64),
    /// Seats beside, straight ahead of or straight behind each other clash, but not diagonal ones.
    Cross,
}

impl Rule {
    /// The distances that a rule may have. The least is well above the slack with which distances are compared.
    pub(crate) const DISTANCES: RangeInclusive<f64> = 1e-6..=1e9;

    /// The rules that are a word alone.
    const NAMED: [Self; 5] = [Self::None, Self::Sides, Self::Diagonals, Self::Around, Self::Cross];
}

impl TryFrom<String> for Rule {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let typed = fold(&text).replace(' ', "");
        if let Some(rule) = Self::NAMED.into_iter().find(|rule| rule.to_string() == typed) {
            return Ok(rule);
        }
        let distance = typed.strip_prefix("distance=").and_then(|distance| distance.replace(',', ".").parse().ok());
        match distance {
            Some(distance) if Self::DISTANCES.contains(&distance) => Ok(Self::Distance(distance)),
            _ => Err(Error::invalid(format!("{} is not a rule", quote(&text)))
                .with_hint("choose diagonals, sides, cross, around, none, or distance=D with D above 0")),
        }
    }
}

impl From<Rule> for String {
    fn from(rule: Rule) -> Self {
        rule.to_string()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Sides => f.write_str("sides"),
            Self::Diagonals => f.write_str("diagonals"),
            Self::Around => f.write_str("around"),
            Self::Cross => f.write_str("cross"),
            Self::Distance(distance) => write!(f, "distance={distance}"),
        }
    }
}
