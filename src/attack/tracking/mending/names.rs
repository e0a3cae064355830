//! One name for each chain of pieces, and so the new traces.
//!
//! A chain takes the identified name that it bore longest, unless another chain bore that name longer and is in view
//! at the same time. Chains that follow one another may share a name, as when a player leaves the picture and returns.
//! An id with a player's name beside it goes before one without.

use super::links::chains;
use super::pieces::{Piece, cut, is_identified};
use crate::attack::tracking::trace::{Identity, Sighting, Trace, usual_spacing};
use crate::attack::tracking::units::Units;
use crate::attack::tracking::window::Interval;
use crate::base::words::fold;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A team with more pieces than this has no steady frames, or its times are in other units. It is left as it is.
const MOST_PIECES: usize = 2000;
/// A chain of fewer seconds whose name belongs to someone else is a glitch.
const LONGEST_GLITCH: f64 = 0.5;

pub(in crate::attack::tracking) struct Joined<'a> {
    /// In order of name.
    pub traces: Vec<Cow<'a, Trace>>,
    /// How many times a player was followed from one name to another.
    pub renamings: usize,
}

/// One body's sightings.
struct Chain {
    sightings: Vec<Sighting>,
    /// How many it has from each trace of the team.
    borne: BTreeMap<usize, usize>,
}

/// The traces, with each name on one body at a time.
pub(in crate::attack::tracking) fn join_renamed<'a>(
    traces: &[&'a Trace],
    window: Interval,
    units: Units,
) -> Joined<'a> {
    let mut joined = Joined { traces: Vec::new(), renamings: 0 };
    let mut teams: BTreeMap<String, Vec<&Trace>> = BTreeMap::new();
    for &trace in traces {
        // Everyone who is seen anywhere in a match has a trace.
        let is_in_window = trace.sightings.iter().any(|sighting| window.contains(sighting.time));
        match &trace.who.team {
            Some(team) if !trace.is_official() && is_in_window => {
                teams.entry(fold(team)).or_default().push(trace);
            }
            _ => joined.traces.push(Cow::Borrowed(trace)),
        }
    }
    let spacing = usual_spacing(traces).unwrap_or_default();
    for team in teams.values() {
        joined.add_team(team, units, spacing);
    }
    joined.traces.sort_by(|a, b| a.who.name.cmp(&b.who.name));
    joined
}

impl<'a> Joined<'a> {
    pub(in crate::attack::tracking) fn unchanged(traces: &[&'a Trace]) -> Self {
        Self { traces: traces.iter().copied().map(Cow::Borrowed).collect(), renamings: 0 }
    }

    fn add_team(&mut self, team: &[&'a Trace], units: Units, spacing: f64) {
        let pieces = cut(team, units, spacing);
        let linked = if pieces.len() <= MOST_PIECES { chains(&pieces, spacing, units.pitch()) } else { Vec::new() };
        let links = linked.iter().flat_map(|chain| chain.windows(2));
        let renamings = links.filter(|link| pieces[link[0]].trace != pieces[link[1]].trace).count();
        let is_whole = renamings == 0 && pieces.len() == team.len();
        if is_whole || linked.is_empty() {
            self.traces.extend(team.iter().copied().map(Cow::Borrowed));
            return;
        }
        self.renamings += renamings;
        let chains: Vec<Chain> = linked.iter().map(|chain| Chain::of(chain, &pieces)).collect();
        self.traces.extend(named(team, &chains).into_iter().map(Cow::Owned));
    }
}

impl Chain {
    fn of(chain: &[usize], pieces: &[Piece<'_>]) -> Self {
        let mut whole = Self { sightings: Vec::new(), borne: BTreeMap::new() };
        for piece in chain.iter().map(|&piece| &pieces[piece]) {
            // Where two pieces overlap, the earlier is kept.
            let so_far = whole.sightings.last().map_or(f64::NEG_INFINITY, |last| last.time);
            whole.sightings.extend(piece.sightings.iter().filter(|sighting| sighting.time > so_far));
            *whole.borne.entry(piece.trace).or_default() += piece.sightings.len();
        }
        whole
    }

    fn begins(&self) -> f64 {
        self.sightings[0].time
    }

    fn ends(&self) -> f64 {
        self.sightings[self.sightings.len() - 1].time
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.begins() <= other.ends() && other.begins() <= self.ends()
    }
}

fn named(team: &[&Trace], chains: &[Chain]) -> Vec<Trace> {
    let identified: Vec<bool> = team.iter().map(|trace| is_identified(trace)).collect();
    let mut claims = Vec::new();
    for (number, chain) in chains.iter().enumerate() {
        claims.extend(chain.borne.iter().map(|(&name, &sightings)| (number, name, sightings)));
    }
    // An id that has a player's name is known to be somebody's.
    let has_name = |name: usize| team[name].who.full_name.is_some();
    claims.sort_by_key(|&(_, name, sightings)| Reverse((identified[name], has_name(name), sightings)));

    let mut bearers: Vec<Vec<&Chain>> = vec![Vec::new(); team.len()];
    let mut is_named = vec![false; chains.len()];
    for &(number, name, _) in &claims {
        if !is_named[number] && !bearers[name].iter().any(|bearer| bearer.overlaps(&chains[number])) {
            bearers[name].push(&chains[number]);
            is_named[number] = true;
        }
    }

    let mut traces = Vec::new();
    for &(number, name, _) in &claims {
        let chain = &chains[number];
        if is_named[number] || chain.ends() - chain.begins() < LONGEST_GLITCH {
            continue;
        }
        // Every name that it bore is another's, so it is somebody unidentified.
        is_named[number] = true;
        match (0..team.len()).find(|&spare| !identified[spare] && bearers[spare].is_empty()) {
            Some(spare) => bearers[spare].push(chain),
            None => traces.push(trace_of(stand_in(&team[name].who, traces.len()), &[chain])),
        }
    }
    for (trace, bearers) in team.iter().zip(&bearers).filter(|(_, bearers)| !bearers.is_empty()) {
        traces.push(trace_of(trace.who.clone(), bearers));
    }
    traces
}

/// For a player who was only ever tracked under a teammate's name.
fn stand_in(teammate: &Identity, earlier_stand_ins: usize) -> Identity {
    let name = format!("{}_anon_{}", teammate.name, earlier_stand_ins + 1);
    Identity { name, full_name: None, shirt: None, ..teammate.clone() }
}

fn trace_of(who: Identity, chains: &[&Chain]) -> Trace {
    let mut trace = Trace::new(who);
    trace.sightings.extend(chains.iter().flat_map(|chain| &chain.sightings));
    trace.sightings.sort_by(|a, b| a.time.total_cmp(&b.time));
    trace
}
