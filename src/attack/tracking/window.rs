//! The part of a recording that is wanted, by the recording's own clock.

use crate::base::{Error, Result, Setting, phrase, within};

/// The seconds before one moment that give the velocities at it.
const BEFORE_A_MOMENT: f64 = 1.0;
/// The seconds after one moment in which any pass arrives.
const AFTER_A_MOMENT: f64 = 8.0;
/// A time this near to an end of the window is inside it.
const ROUNDING: f64 = 1e-9;

/// When a frame was taken.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct FrameTime {
    pub period: u32,
    pub seconds: f64,
}

impl FrameTime {
    /// The period of data that names none.
    pub(crate) const ONLY_PERIOD: u32 = 1;
    /// No half lasts for more seconds.
    pub(crate) const LONGEST_PERIOD: f64 = 65.0 * 60.0;
    /// Even seconds since 1970 are fewer, so a larger time is in some other unit.
    pub(crate) const MOST_SECONDS: f64 = 1e10;
}

/// The seconds from `first` to `last`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Interval {
    pub first: f64,
    pub last: f64,
}

impl Interval {
    pub(super) fn instant(time: f64) -> Self {
        Self { first: time, last: time }
    }

    pub(super) fn duration(self) -> f64 {
        self.last - self.first
    }

    pub(super) fn contains(self, time: f64) -> bool {
        self.first <= time && time <= self.last
    }

    /// The time in it that is nearest to `time`.
    pub(super) fn nearest(self, time: f64) -> f64 {
        time.clamp(self.first, self.last)
    }

    /// Grows to take in `time`.
    #[inline]
    pub(super) fn include(&mut self, time: f64) {
        self.first = self.first.min(time);
        self.last = self.last.max(time);
    }
}

/// Where a time lies to the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Timing {
    Before,
    Inside,
    After,
    /// Any time of a match that is scanned.
    Scanned,
}

/// What is not given is not limited.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Window {
    pub period: Option<u32>,
    pub from: Option<f64>,
    pub to: Option<f64>,
    /// Whether every time is kept, for a scan. `from` and `to` then say only when its attacks may start.
    pub is_scanned: bool,
    /// When a scan's attacks may start by the match clock, which is known only once the whole match has been read.
    pub match_times: [Option<f64>; 2],
}

impl Window {
    /// The window to record, if the times make sense: this one, or else the seconds round the one moment asked about.
    pub(crate) fn resolve(self, options_at: Option<f64>) -> Result<Self> {
        for (setting, time) in [(Setting::From, self.from), (Setting::To, self.to), (Setting::OptionsAt, options_at)] {
            if let Some(time) = time {
                within(setting, time, -FrameTime::MOST_SECONDS..=FrameTime::MOST_SECONDS)?;
            }
        }
        if self.from.zip(self.to).is_some_and(|(from, to)| from > to) {
            let error = Error::invalid("the window ends before it starts").for_setting(Setting::To);
            return Err(error.with_advice(phrase!["swap ", Setting::From, " and ", Setting::To]));
        }
        if self.is_scanned && options_at.is_some() {
            let advice = phrase!["give ", Setting::Scan, " or ", Setting::OptionsAt, ", not both"];
            let error = Error::invalid("a scan is of a whole match, and options are of one moment");
            return Err(error.with_advice(advice).for_setting(Setting::OptionsAt));
        }
        Ok(match options_at {
            Some(time) => Self { from: Some(time - BEFORE_A_MOMENT), to: Some(time + AFTER_A_MOMENT), ..self },
            None => self,
        })
    }

    /// The same window, with `from` and `to` taken as times of the match clock.
    pub(crate) fn on_match_clock(self) -> Self {
        Self { from: None, to: None, match_times: [self.from, self.to], ..self }
    }

    /// Whether a scan wants an attack that starts at this time of the file, which is `clock` on the match clock.
    pub(crate) fn wants_start(&self, time: f64, clock: f64) -> bool {
        let [from, to] = self.match_times;
        let of_match = Self { from, to, ..Self::default() };
        // The list shows whole seconds, and a window that ends at 67:14 must hold the attack that is listed then.
        self.contains(time) && (of_match.contains(clock) || of_match.contains(clock.floor()))
    }

    #[inline]
    pub(crate) fn wants_period(&self, period: u32) -> bool {
        self.period.is_none_or(|wanted| wanted == period)
    }

    #[inline]
    pub(super) fn timing(&self, time: f64) -> Timing {
        if self.is_scanned { Timing::Scanned } else { self.place(time) }
    }

    /// Whether a time is from `from` to `to`.
    pub(crate) fn contains(&self, time: f64) -> bool {
        self.place(time) == Timing::Inside
    }

    #[inline]
    fn place(&self, time: f64) -> Timing {
        if self.from.is_some_and(|from| time < from - ROUNDING) {
            Timing::Before
        } else if self.to.is_some_and(|to| time > to + ROUNDING) {
            Timing::After
        } else {
            Timing::Inside
        }
    }

    /// The part of an interval that is in the window.
    pub(super) fn cut(&self, interval: Interval) -> Option<Interval> {
        if self.place(interval.first) == Timing::After || self.place(interval.last) == Timing::Before {
            return None;
        }
        let first = interval.first.max(self.from.unwrap_or(f64::MIN));
        let last = interval.last.min(self.to.unwrap_or(f64::MAX));
        // Where they only touch, rounding may put the ends the wrong way round.
        Some(Interval { first, last: last.max(first) })
    }
}
