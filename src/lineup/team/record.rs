//! A player as JSON, for an editor. A batter of a saved plan is one too.

use super::player::{Outcomes, Player};
use super::roles::Role;
use crate::base::{Error, Result};
use crate::lineup::model::{FieldPosition, Rates};
use serde::{Deserialize, Serialize};

/// Rates that rest on no plate appearances still stand, and weigh next to nothing.
const LEAST_WEIGHT: f64 = 1e-3;

/// With neither counts nor rates, a newcomer.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PlayerRecord {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rates: Option<Numbers>,
    /// Those behind the rates.
    #[serde(skip_serializing_if = "Option::is_none")]
    plate_appearances: Option<f64>,
    group: Option<String>,
    positions: Vec<FieldPosition>,
    prefers: Vec<FieldPosition>,
}

/// As [`Rates`], but strikeouts that were not counted are told from none.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Numbers {
    #[serde(skip_serializing_if = "Option::is_none")]
    strikeout: Option<f64>,
    out_in_play: f64,
    error: f64,
    walk: f64,
    single: f64,
    double: f64,
    triple: f64,
    home_run: f64,
}

impl Numbers {
    fn of(player: &Player) -> Self {
        let Rates { strikeout, out_in_play, error, walk, single, double, triple, home_run } = player.counts();
        let strikeout = player.has_strikeouts().then_some(strikeout);
        Self { strikeout, out_in_play, error, walk, single, double, triple, home_run }
    }

    fn outcomes(self) -> Outcomes {
        let Self { strikeout, out_in_play, error, walk, single, double, triple, home_run } = self;
        let numbers =
            Rates { strikeout: strikeout.unwrap_or(0.0), out_in_play, error, walk, single, double, triple, home_run };
        Outcomes::of_table(numbers, strikeout.is_some())
    }
}

impl PlayerRecord {
    pub(crate) fn of(player: Player) -> Self {
        let counts = (player.has_numbers() || player.is_idle()).then(|| Numbers::of(&player));
        let Player { name, group, positions, prefers, .. } = player;
        Self { name, counts, group, positions, prefers, ..Self::default() }
    }

    pub(crate) fn player(&self) -> Result<Player> {
        let player = match (self.counts, self.rates, self.plate_appearances) {
            (None, None, None) => Player::newcomer(&self.name),
            (Some(counts), None, None) => Player::from_counts(&self.name, counts.outcomes()),
            (None, Some(rates), Some(weight)) => {
                Player::from_rates(&self.name, rates.outcomes(), if weight == 0.0 { LEAST_WEIGHT } else { weight })
            }
            _ => {
                let error = Error::malformed("the numbers are neither counts alone nor rates with plate appearances");
                return Err(error.about(&self.name));
            }
        };
        let player = player.with_group(self.group.as_deref().unwrap_or_default());
        Ok(player.with_positions(self.positions.clone()).with_preferred(self.prefers.clone()))
    }

    pub(crate) fn take_role(&mut self, Role { group, positions, prefers, .. }: Role) {
        if let Some(group) = group {
            self.group = (!group.is_empty()).then_some(group);
        }
        if let Some(positions) = positions {
            self.positions = positions;
        }
        if let Some(prefers) = prefers {
            self.prefers = prefers;
        }
    }
}
