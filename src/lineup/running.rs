//! How runners move: for each event and each state of bases and outs, the chance of each result.

use crate::base::words::quote;
use crate::base::{Error, Result, Setting};
use serde::{Deserialize, Serialize};

/// The events that end a plate appearance, by their names in a table of transitions.
pub(super) const EVENTS: [&str; 8] = ["K", "OUT_IN_PLAY", "ROE", "BB", "1B", "2B", "3B", "HR"];
pub(super) const HOME_RUN: usize = 7;
const BETWEEN: usize = EVENTS.len();

/// A state is `8 * outs` plus the place of its bases here, first base being bit 0. In this order every move between
/// plate appearances leads to a later state.
const BASES: [u8; 8] = [0b111, 0b011, 0b101, 0b110, 0b001, 0b010, 0b100, 0b000];
pub(super) const STATES: usize = 24;
/// Nobody on and nobody out.
pub(super) const START: usize = 7;
/// The third out.
pub(super) const OVER: usize = STATES;

fn state(bases: u8, outs: usize) -> usize {
    if outs >= 3 { OVER } else { 8 * outs + BASES.iter().position(|&known| known == bases).unwrap_or(START) }
}

/// The inning's batters who are out or on base.
pub(super) fn not_home(state: usize) -> usize {
    state / 8 + BASES[state % 8].count_ones() as usize
}

/// One row of a table of transitions.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transition {
    pub event: String,
    pub bases: String,
    pub outs: u32,
    pub bases_after: String,
    pub outs_after: u32,
    pub runs: u32,
    pub n: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Running {
    Mlb,
    Slowpitch,
    Station,
    Table(Vec<Transition>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Play {
    pub to: usize,
    pub runs: usize,
    pub chance: f64,
}

pub(super) struct Plays {
    /// By state and event; the chances of each list add up to 1.
    pub at_bat: Vec<[Vec<Play>; EVENTS.len()]>,
    /// By state, what may happen before the plate appearance does.
    pub between: Vec<Vec<Play>>,
    /// How often each event was counted. All are zero if some state has no counts, since such a table is a list of
    /// changes and not a sample of games.
    pub totals: [f64; EVENTS.len()],
}

fn event(name: &str) -> Option<usize> {
    let name = match name.to_uppercase().as_str() {
        "SO" => "K".into(),
        "OUT" | "SAC_BUNT" | "FC" | "SF" => "OUT_IN_PLAY".into(),
        "IBB" | "HBP" | "CI" => "BB".into(),
        "BETWEEN" | "SB" | "CS" | "PO" | "WP" | "PB" | "BK" | "DI" | "OA" | "FOUL_ERR" => return Some(BETWEEN),
        other => other.to_owned(),
    };
    EVENTS.iter().position(|&known| known == name)
}

fn bases(text: &str) -> Result<u8> {
    let mark = |(base, mark): (u8, u8)| {
        (mark == b'1' + base || b"_-0".contains(&mark)).then_some(u8::from(mark == b'1' + base) << base)
    };
    let bases = (0..).zip(text.bytes()).take(4).map(mark).sum::<Option<u8>>().filter(|_| text.len() == 3);
    bases.ok_or_else(|| {
        Error::new(format!("{} is not a state of the bases", quote(text))).with_hint("write it as ___, 1_3 or 123")
    })
}

impl Transition {
    /// The event, the state before, and the play with its count.
    fn parse(&self) -> Result<(usize, usize, Play)> {
        let event = event(&self.event).ok_or_else(|| {
            Error::new(format!("{} is not an event", quote(&self.event)))
                .with_hint(format!("choose from {} and BETWEEN", EVENTS.join(", ")))
        })?;
        let (before, after) = (bases(&self.bases)?, bases(&self.bases_after)?);
        let (from, to) = (state(before, self.outs as usize), state(after, self.outs_after as usize));
        let players = before.count_ones() + u32::from(event != BETWEEN);
        let in_range = self.outs < 3
            && (self.outs..=3).contains(&self.outs_after)
            && self.runs <= 4
            && (0.0..1e15).contains(&self.n);
        let gone = || self.runs + self.outs_after - self.outs;
        if !in_range
            || if to == OVER { gone() > players } else { gone() + after.count_ones() != players }
            || event == BETWEEN && to < from
        {
            let error = Error::new("this transition cannot happen");
            return Err(error.with_hint(
                "the batter and each runner must score, be out, or be on a base no further back; n is not negative",
            ));
        }
        Ok((event, from, Play { to, runs: self.runs as usize, chance: self.n }))
    }

    pub(crate) fn validate(&self) -> Result<()> {
        self.parse().map(drop)
    }
}

/// Problem 17281's running: everyone moves as far as the hit, a walk moves only forced runners, an out nobody.
fn station(event: usize, from: usize) -> Play {
    let (bases, outs) = (BASES[from % 8], from / 8);
    let moved = match EVENTS[event] {
        "K" | "OUT_IN_PLAY" => return Play { to: state(bases, outs + 1), runs: 0, chance: 1.0 },
        "BB" => bases | (bases + 1),
        "ROE" => bases << 1 | 1,
        _ => (bases << 1 | 1) << (event - 4),
    };
    Play { to: state(moved & 7, outs), runs: (moved >> 3).count_ones() as usize, chance: 1.0 }
}

/// An out that moves nobody.
pub(super) fn plain_out(from: usize) -> usize {
    station(0, from).to
}

impl Running {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Mlb => "mlb",
            Self::Slowpitch => "slowpitch",
            Self::Station => "station",
            Self::Table(_) => "your own",
        }
    }

    /// An event that was never counted in some state moves runners as under `station`.
    pub(super) fn plays(&self) -> Result<Plays> {
        let shipped = || {
            let mut rows =
                csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(include_str!("mlb.csv").as_bytes());
            rows.deserialize().collect::<Result<Vec<Transition>, _>>().map_err(Error::unreadable)
        };
        let rows = match self {
            Self::Mlb | Self::Slowpitch => &shipped()?,
            Self::Station => &Vec::new(),
            Self::Table(rows) => rows,
        };
        let mut plays = Plays {
            at_bat: vec![Default::default(); STATES],
            between: vec![Vec::new(); STATES],
            totals: [0.0; EVENTS.len()],
        };
        for row in rows.iter().filter(|row| row.n != 0.0) {
            let list = match row.parse()? {
                (BETWEEN, from, play) if play.to == from || *self == Self::Slowpitch => continue,
                (BETWEEN, from, play) => (&mut plays.between[from], play),
                (event, from, play) => {
                    plays.totals[event] += play.chance;
                    (&mut plays.at_bat[from][event], play)
                }
            };
            let (list, play) = list;
            match list.iter_mut().find(|known| (known.to, known.runs) == (play.to, play.runs)) {
                Some(known) => known.chance += play.chance,
                None => list.push(play),
            }
        }
        let sum = |plays: &[Play]| plays.iter().map(|play| play.chance).sum::<f64>();
        for (from, (at_bat, between)) in plays.at_bat.iter_mut().zip(&mut plays.between).enumerate() {
            let appearances: f64 = at_bat.iter().map(|plays| sum(plays)).sum();
            if appearances == 0.0 && !between.is_empty() {
                let error = Error::new(
                    "a state has running between plate appearances, but no plate appearances to weigh it against",
                );
                return Err(error
                    .with_hint("count both kinds of event over the same games")
                    .for_setting(Setting::Running));
            }
            if appearances == 0.0 {
                plays.totals.fill(0.0);
            }
            let all = appearances + sum(between);
            between.iter_mut().for_each(|play| play.chance /= all);
            for (event, plays) in at_bat.iter_mut().enumerate() {
                plays.extend(plays.is_empty().then(|| station(event, from)));
                let all = sum(plays);
                plays.iter_mut().for_each(|play| play.chance /= all);
            }
        }
        Ok(plays)
    }
}
