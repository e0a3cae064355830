//! Positions on the model's own clock and pitch: ten moments a second, in metres from the centre spot, attacking
//! toward positive x. Whatever frame rate, units and direction a file had are gone by here.

use super::geometry::{Pitch, Point};
use super::moments::{Moment, Span, TICK};
use super::params::{Defenders, Params};
use index_vec::IndexVec;
use serde::{Deserialize, Serialize};

index_vec::define_index_type! {
    /// A player of the attacking team. It is as wide as a `usize`, so that no number in a saved plan can overflow it.
    pub(crate) struct Attacker = usize;
}

/// An attacker with the ball at some moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Holding {
    pub player: Attacker,
    pub moment: Moment,
}

/// Where one player, or the ball, is at each moment.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Track {
    /// The file's id, which routes use.
    pub name: String,
    /// The player's own name, where a file gives one beside the id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub full_name: Option<String>,
    /// The number on the shirt, where the file gives one.
    pub shirt: Option<String>,
    /// `None` while the player is not tracked.
    pub at: IndexVec<Moment, Option<Point>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clip {
    /// The file's clock at moment 0.
    pub begins: f64,
    pub pitch: Pitch,
    /// Whether the attack runs to the left in the file, and so in pictures.
    pub leftward: bool,
    pub attackers: IndexVec<Attacker, Track>,
    pub defenders: Vec<Track>,
    pub ball: Track,
    /// From the moment at which routes start to the last at which they may shoot.
    pub span: Span,
    /// Who has the ball at the start.
    pub holder: Attacker,
    pub params: Params,
    /// A plan that does not say was made when there was only one way.
    #[serde(default = "recorded")]
    pub defending: Defenders,
    /// In order, the moments at which the real ball is too high to be played with the foot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub high_ball: Vec<Moment>,
    /// The places of the defenders who keep goal. Where they keep their recorded runs, it is whoever is nearest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keepers: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub real_passes: Vec<RealPass>,
}

/// A pass that was really played. Every route may do with it what was done, even where the model would not allow
/// that, so that what was played is one of the routes that are searched.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RealPass {
    pub from: Attacker,
    pub to: Attacker,
    pub played: Moment,
    /// When the receiver acted, if they did.
    pub played_on: Option<Moment>,
}

fn recorded() -> Defenders {
    Defenders::Recorded
}

impl Track {
    /// A velocity is taken over this many ticks to a side, which evens out the jitter of tracking.
    pub(crate) const SMOOTHING: usize = 2;

    /// What the player is called wherever people read it: the name, else the shirt, else the id.
    pub(crate) fn label(&self) -> String {
        match (&self.full_name, &self.shirt) {
            (Some(name), _) => name.clone(),
            (None, Some(shirt)) => format!("#{shirt}"),
            (None, None) => self.name.clone(),
        }
    }

    #[inline]
    pub(crate) fn get(&self, moment: Moment) -> Option<Point> {
        self.at.get(moment).copied().flatten()
    }

    /// Every position that is known, in order of time.
    pub(crate) fn known(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.at.iter().flatten().copied()
    }

    /// Moves every position.
    pub(crate) fn transform(&mut self, moved: impl Fn(Point) -> Point) {
        for at in self.at.iter_mut().flatten() {
            *at = moved(*at);
        }
    }

    /// The position so many ticks into the clip, which may be between two moments. The earlier one must be known.
    #[inline]
    pub(crate) fn along(&self, ticks: f64) -> Option<Point> {
        // A float converts to and from 32 bits in fewer instructions than 64.
        let whole = ticks as u32;
        let before = self.get(Moment::new(whole as usize))?;
        let after = self.get(Moment::new(whole.saturating_add(1) as usize)).unwrap_or(before);
        Some(before.toward(after, ticks - f64::from(whole)))
    }

    /// Metres a second round a moment.
    pub(crate) fn velocity(&self, moment: Moment) -> Point {
        self.velocity_over(moment, Self::SMOOTHING, Self::SMOOTHING)
    }

    /// Metres a second, between the farthest known positions within so many ticks of a moment.
    pub(crate) fn velocity_over(&self, moment: Moment, ticks_before: usize, ticks_after: usize) -> Point {
        let known = |other: Moment| Some((other, self.get(other)?));
        let earliest = Span::new(moment.back(ticks_before), moment).moments().find_map(known);
        let latest = Span::new(moment, moment + ticks_after).moments().rev().find_map(known);
        match (earliest, latest) {
            (Some((first, from)), Some((last, to))) if first < last => (to - from) / (last.since(first) as f64 * TICK),
            _ => Point::default(),
        }
    }
}

impl Clip {
    /// The longest window, in seconds.
    pub(crate) const LONGEST: f64 = 120.0;
    pub(crate) const MOST_PLAYERS: usize = 200;

    /// Where every route starts.
    #[inline]
    pub(crate) fn start(&self) -> Holding {
        Holding { player: self.holder, moment: self.span.first }
    }

    /// The file's clock at a moment, rounded so that tenths print as tenths.
    pub(crate) fn time(&self, moment: Moment) -> f64 {
        ((self.begins + moment.seconds()) * 1e6).round() / 1e6
    }

    /// The moment nearest to a time on the file's clock.
    pub(crate) fn moment(&self, time: f64) -> Moment {
        Moment::new(((time - self.begins) / TICK).round() as usize)
    }

    /// When routes start and when they must have ended, on the file's clock.
    pub(crate) fn window(&self) -> [f64; 2] {
        [self.time(self.span.first), self.time(self.span.last)]
    }

    pub(crate) fn attacker(&self, name: &str) -> Option<Attacker> {
        self.attackers.position(|track| track.name == name)
    }

    pub(crate) fn has_defender_out_of_view(&self, moment: Moment) -> bool {
        self.defenders.iter().any(|defender| defender.get(moment).is_none())
    }

    /// The attackers and then the defenders.
    pub(crate) fn players(&self) -> impl Iterator<Item = &Track> {
        self.attackers.iter().chain(&self.defenders)
    }

    pub(crate) fn players_mut(&mut self) -> impl Iterator<Item = &mut Track> {
        self.attackers.iter_mut().chain(&mut self.defenders)
    }

    /// Whether a clip from outside has the shape and size that a solved one would.
    pub(super) fn is_sound(&self) -> bool {
        let moments = self.ball.at.len();
        self.span.first <= self.span.last
            && self.span.last < moments
            && moments as f64 * TICK < Self::LONGEST + 1.0
            && self.holder < self.attackers.len()
            && self.players().count() <= Self::MOST_PLAYERS
            && self.players().all(|track| track.at.len() == moments)
    }
}
