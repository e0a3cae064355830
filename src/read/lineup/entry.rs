//! What one stats file or list says of its players, before the files are added up.

use super::positions::Places;
use crate::base::{Error, Note};
use crate::lineup::Rates;

/// Nobody has more at-bats than this in one game.
pub(super) const MOST_IN_A_GAME: f64 = 12.0;

#[derive(Default)]
pub(super) struct Source {
    pub file: String,
    pub entries: Vec<Entry>,
    /// Whether it only names its players: it has no counts, or nobody has batted.
    pub is_list: bool,
    /// Empty for none.
    pub id_header: String,
    /// Whether the ids may as well number the rows or the shirts.
    pub has_loose_ids: bool,
    pub has_strikeouts: bool,
    pub has_errors: bool,
    pub has_positions: bool,
    /// What to warn of if positions matter.
    pub position_doubts: Vec<Note>,
    /// Why the team that was asked for picked no rows, and why the year did not.
    pub misses: [Option<Miss>; 2],
    /// The teams and the years that its rows have, wanted or not.
    pub choices: [Vec<String>; 2],
}

pub(super) struct Miss {
    /// If not, the file was read whole.
    pub has_column: bool,
    /// What to fail with if no file does better.
    pub error: Error,
}

/// One player of one file.
#[derive(Default)]
pub(super) struct Entry {
    /// As it is written, so a namesake has the same.
    pub name: String,
    /// Empty for none, as is all the text below.
    pub id: String,
    pub group: String,
    pub team: String,
    /// The date of birth, or what the age says of it.
    pub born: String,
    pub places: Places,
    /// The rows that count. Each has a plate appearance.
    pub stretches: Vec<Stretch>,
}

/// The counts of one row: a season, a part of one, or a game.
pub(super) struct Stretch {
    pub year: String,
    pub game: String,
    pub counts: Rates,
}

impl Entry {
    pub(super) fn counts(&self) -> Rates {
        self.stretches.iter().map(|stretch| stretch.counts).fold(Rates::default(), Rates::plus)
    }
}
