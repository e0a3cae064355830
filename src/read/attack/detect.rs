//! Tells the units, the attacking team and the direction from the data, or asks. Each answer is stated.

use super::recording::Recording;
use crate::attack::clip::{Point, Track, minus, norm};
use crate::attack::possession::{holder, nearest};
use crate::base::words::{fold, list, quote, suggest};
use crate::base::{Error, Result, Setting};
use serde::{Deserialize, Serialize};

/// What the numbers of a position mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Coords {
    /// Metres from the centre spot
    #[cfg_attr(feature = "cli", value(alias = "center"))]
    Centre,
    /// Metres from a corner
    Corner,
    /// 0 to 100 along each side
    Percent,
    /// 0 to 1 along each side
    Unit,
}

/// The goal under attack: left is low x.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Toward {
    /// Toward low x
    Left,
    /// Toward high x
    Right,
}

/// Which way y grows in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum YAxis {
    /// As on a graph
    Up,
    /// As on a screen
    Down,
}

/// What the user says about a recording; the rest is detected.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Framing<'a> {
    pub attack: Option<&'a str>,
    pub toward: Option<Toward>,
    pub coords: Option<Coords>,
    pub y: Option<YAxis>,
    pub pitch: [f64; 2],
    /// The one moment that is asked about.
    pub moment: Option<f64>,
}

/// At one moment, the nearest player within this many metres of the ball has it.
pub(super) const HOLDING_RANGE: f64 = 3.0;

/// The player nearest a goal is taken for its keeper within this many metres.
const KEEPER_RANGE: f64 = 22.0;

impl Coords {
    pub(super) fn to_metres(self, at: Point, pitch: [f64; 2]) -> Point {
        [0, 1].map(|axis| match self {
            Self::Centre => at[axis],
            Self::Corner => at[axis] - pitch[axis] / 2.0,
            Self::Percent => (at[axis] / 100.0 - 0.5) * pitch[axis],
            Self::Unit => (at[axis] - 0.5) * pitch[axis],
        })
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Centre => "metres from the centre spot",
            Self::Corner => "metres from a corner",
            Self::Percent => "0 to 100",
            Self::Unit => "0 to 1",
        }
    }
}

/// The coordinates that put the players on the pitch, if only one kind does.
pub(super) fn coords(recording: &Recording, framing: &Framing<'_>) -> Result<(Coords, &'static str)> {
    let (all, pitch) = (recording.glimpses.len(), framing.pitch);
    let outside = |coords: Coords, margin: f64| {
        let is_off = |&&at: &&Point| {
            coords.to_metres(at, pitch).iter().zip(pitch).any(|(at, side)| at.abs() > side / 2.0 + margin)
        };
        recording.glimpses.iter().filter(is_off).count()
    };
    let mut kinds = [Coords::Centre, Coords::Corner, Coords::Percent].map(|coords| (outside(coords, 2.0), coords));
    kinds.sort_by_key(|&(outside, _)| outside);
    let error = match (framing.coords, kinds) {
        (Some(given), _) if 2 * outside(given, 10.0) <= all => return Ok((given, "as given")),
        (Some(given), _) => {
            Error::new(format!("with coordinates in {}, most players are far off the pitch", given.describe()))
        }
        _ if 20 * outside(Coords::Unit, 10.0) <= all => {
            return Ok((Coords::Unit, "since all positions are in that range"));
        }
        _ if recording.in_percent && 20 * outside(Coords::Percent, 2.0) <= all => {
            return Ok((Coords::Percent, "as in all Last Row files"));
        }
        (_, [(least, _), ..]) if 10 * least > all => Error::new("the positions fit no known coordinates on this pitch"),
        (_, [(least, best), (next, _), _]) if next > 4 * least + all / 500 => {
            return Ok((best, "since no others keep the players on the pitch"));
        }
        (_, [(_, first), (_, second), _]) => {
            Error::new(format!("the coordinates could be {} or {}", first.describe(), second.describe()))
        }
    };
    Err(error
        .with_hint("give --coords centre, corner, percent or unit, and --pitch if it is not 105x68")
        .for_setting(Setting::Coords))
}

/// Which of the two teams attacks.
pub(super) fn attackers(
    teams: &[(String, Vec<Track>); 2],
    ball: &Track,
    framing: &Framing<'_>,
    moment: Option<usize>,
    range: f64,
) -> Result<(usize, &'static str)> {
    let names = || teams.iter().map(|(name, _)| name.as_str());
    if let Some(given) = framing.attack {
        let unknown = || {
            Error::new(format!("there is no team {}", quote(given)))
                .with_hint(suggest(given, names()))
                .for_setting(Setting::Attack)
        };
        return names().position(|name| fold(name) == fold(given)).map(|team| (team, "as given")).ok_or_else(unknown);
    } else if let Some(team) = names().position(|name| {
        ["attack", "attackers", "attacking", "offense", "offence", "공격", "攻撃"].contains(&fold(name).as_str())
    }) {
        return Ok((team, "by its name"));
    }
    let players: Vec<&Track> = teams.iter().flat_map(|(_, tracks)| tracks).collect();
    let holders: Vec<usize> = match moment {
        Some(moment) => {
            Vec::from_iter(nearest(players.iter().copied(), ball, moment, HOLDING_RANGE).map(|(player, _)| player))
        }
        None => (0..ball.at.len()).filter_map(|moment| holder(&players, ball, moment, range)).collect(),
    };
    let first = holders.iter().filter(|&&player| player < teams[0].1.len()).count();
    match [first, holders.len() - first] {
        [first, second] if first.max(second) > 2 * first.min(second) => {
            Ok((usize::from(second > first), "since it has the ball"))
        }
        [0, _] => Err(Error::new("no player is at the ball")
            .with_hint("choose a time at which the ball is tracked at someone's feet")),
        _ => Err(Error::new("both teams have the ball for a while")
            .with_hint(format!("name the attackers with --attack; the teams are {}", list(names())))
            .for_setting(Setting::Attack)),
    }
}

/// Which way the attack runs. `gap` is how far the defenders stand to the right of the attackers on average over a
/// long recording, which settles it. In a short clip the deepest players and the attackers' run must not disagree.
pub(super) fn toward(
    attackers: &[Track],
    defenders: &[Track],
    gap: Option<f64>,
    framing: &Framing<'_>,
) -> Result<(Toward, &'static str)> {
    let side = |lean: f64| if lean > 0.0 { Toward::Right } else { Toward::Left };
    if let Some(given) = framing.toward {
        return Ok((given, "as given"));
    } else if let Some(gap) = gap.filter(|gap| gap.abs() > 1.0) {
        return Ok((side(gap), "by where the teams stand over the whole period"));
    }
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len().max(1) as f64;
    let ends = |team: &[Track], moment: usize| {
        let places = || team.iter().filter_map(|track| track.get(moment)).map(|[x, _]| x);
        Some(places().reduce(f64::min)? + places().reduce(f64::max)?)
    };
    let moments = 0..attackers.first().map_or(0, |track| track.at.len());
    let depth = mean(moments.filter_map(|moment| Some(ends(defenders, moment)? - ends(attackers, moment)?)).collect());
    let run = mean(
        attackers
            .iter()
            .filter_map(|track| Some(track.at.iter().flatten().next_back()?[0] - track.at.iter().flatten().next()?[0]))
            .collect(),
    );
    // Who stands deepest is no guide in a breakaway, so on its own it needs a keeper in goal to bear it out.
    let in_goal = |team: &[Track], side: f64| {
        let places = team.iter().filter_map(|track| track.at.iter().flatten().next());
        places.map(|&at| norm(minus(at, [side.signum() * framing.pitch[0] / 2.0, 0.0]))).fold(f64::MAX, f64::min)
    };
    let keeps =
        |own: &[Track], others: &[Track], side: f64| in_goal(own, side) < in_goal(others, side).min(KEEPER_RANGE);
    let keeper = |side: f64| keeps(defenders, attackers, side) || keeps(attackers, defenders, -side);
    let is_plain = keeper(depth) && !keeper(-depth);
    match [(depth.abs() > 4.0).then(|| side(depth)), (run.abs() > 5.0).then(|| side(run))] {
        [Some(first), Some(second)] if first == second => Ok((first, "by where the teams stand and run")),
        [Some(only), None] if is_plain => Ok((only, "by where the teams and a keeper stand")),
        [None, Some(only)] if keeper(run) || !keeper(-run) => Ok((only, "by where the attackers run")),
        [_, Some(only)] if keeper(run) && !keeper(-run) => Ok((only, "by where the attackers run and a keeper stands")),
        _ => Err(Error::new("the positions don't show which goal is under attack")
            .with_hint("give --toward left (low x) or --toward right")
            .for_setting(Setting::Toward)),
    }
}
