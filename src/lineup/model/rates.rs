//! The events that end a plate appearance, and how often a batter has each.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// How a plate appearance ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    Strikeout,
    OutInPlay,
    Error,
    Walk,
    Single,
    Double,
    Triple,
    HomeRun,
}

impl Event {
    pub(crate) const ALL: [Self; 8] = [
        Self::Strikeout,
        Self::OutInPlay,
        Self::Error,
        Self::Walk,
        Self::Single,
        Self::Double,
        Self::Triple,
        Self::HomeRun,
    ];

    /// Its name in a table of transitions.
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Strikeout => "K",
            Self::OutInPlay => "OUT_IN_PLAY",
            Self::Error => "ROE",
            Self::Walk => "BB",
            Self::Single => "1B",
            Self::Double => "2B",
            Self::Triple => "3B",
            Self::HomeRun => "HR",
        }
    }

    fn is_out(self) -> bool {
        matches!(self, Self::Strikeout | Self::OutInPlay)
    }
}

/// How often each event ends a plate appearance: as counts, or as shares of 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rates {
    pub strikeout: f64,
    pub out_in_play: f64,
    pub error: f64,
    /// With hit by pitch.
    pub walk: f64,
    pub single: f64,
    pub double: f64,
    pub triple: f64,
    pub home_run: f64,
}

impl Rates {
    pub(crate) fn from_fn(mut rate: impl FnMut(Event) -> f64) -> Self {
        let mut rates = Self::default();
        for event in Event::ALL {
            rates[event] = rate(event);
        }
        rates
    }

    pub(crate) fn total(self) -> f64 {
        Event::ALL.into_iter().map(|event| self[event]).sum()
    }

    pub(crate) fn on_base(self) -> f64 {
        Event::ALL.into_iter().filter(|event| !event.is_out()).map(|event| self[event]).sum()
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self::from_fn(|event| self[event] + other[event])
    }

    /// Whether these are shares of 1, but for rounding.
    pub(crate) fn are_shares(self) -> bool {
        Event::ALL.into_iter().all(|event| self[event] >= 0.0) && (self.total() - 1.0).abs() < 1e-9
    }

    /// Counts as shares, after adding `weight` plate appearances like those of `average`.
    pub(crate) fn shrunk(self, average: Self, weight: f64) -> Self {
        Self::from_fn(|event| {
            let added = weight * average[event] / average.total();
            (self[event] + added) / (self.total() + weight)
        })
    }
}

impl Index<Event> for Rates {
    type Output = f64;

    fn index(&self, event: Event) -> &f64 {
        match event {
            Event::Strikeout => &self.strikeout,
            Event::OutInPlay => &self.out_in_play,
            Event::Error => &self.error,
            Event::Walk => &self.walk,
            Event::Single => &self.single,
            Event::Double => &self.double,
            Event::Triple => &self.triple,
            Event::HomeRun => &self.home_run,
        }
    }
}

impl IndexMut<Event> for Rates {
    fn index_mut(&mut self, event: Event) -> &mut f64 {
        match event {
            Event::Strikeout => &mut self.strikeout,
            Event::OutInPlay => &mut self.out_in_play,
            Event::Error => &mut self.error,
            Event::Walk => &mut self.walk,
            Event::Single => &mut self.single,
            Event::Double => &mut self.double,
            Event::Triple => &mut self.triple,
            Event::HomeRun => &mut self.home_run,
        }
    }
}
