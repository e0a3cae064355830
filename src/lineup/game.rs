//! A game as a Markov chain, and playing one order through it from the first pitch.
//!
//! A *situation* is the inning, the home runs used, the runs in this inning, and the bases and outs. The middle two
//! are tracked only under a cap. Running between plate appearances always leads to a later situation, so one pass in
//! order settles it.

use super::problem::Problem;
use super::running::{EVENTS, HOME_RUN, OVER, Play, Running, START, STATES, plain_out};
use super::walk::MOST_BATTERS;
use crate::base::{Error, Result, Setting};
use std::ops::Range;

/// A team must make an out in at least this share of plate appearances, or innings hardly end.
const LEAST_OUT_RATE: f64 = 0.01;
const MOST_SITUATIONS: usize = 300_000;

/// One way for a plate appearance to end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Edge {
    pub to: usize,
    pub runs: usize,
    pub is_home_run: bool,
}

/// What makes a move.
#[derive(Debug, Clone, Copy)]
pub(super) enum Cause {
    /// The plate appearance ends by this edge.
    Batter(usize),
    /// Running between plate appearances, with this chance.
    Runner(f64),
}

pub(super) struct Game {
    pub innings: usize,
    pub is_station: bool,
    pub run_cap: Option<usize>,
    pub home_run_cap: Option<usize>,
    pub between: Vec<Vec<Play>>,
    pub edges: Vec<Edge>,
    /// The edges from each state.
    pub from: Vec<Range<usize>>,
    /// By batter and edge: the chance that nothing happens first, and the plate appearance ends so.
    pub chances: Vec<Vec<f64>>,
    /// By batter, the least chance of an out from any state.
    pub out_rates: Vec<f64>,
}

/// The chance of `count` or more successes before `failures` failures is below about 1e-16.
fn is_out_of_reach(count: usize, success: f64, failures: usize) -> bool {
    let log_ways: f64 = (1..failures).map(|failure| ((count + failure) as f64 / failure as f64).ln()).sum();
    success < 1.0 && log_ways + count as f64 * success.ln() < -37.0
}

impl Game {
    pub(super) fn new(problem: &Problem) -> Result<Self> {
        let is_rate =
            |rates: [f64; 8]| rates.iter().all(|&rate| rate >= 0.0) && (rates.iter().sum::<f64>() - 1.0).abs() < 1e-9;
        let sound = (4..=MOST_BATTERS).contains(&problem.batters.len())
            && (1..=100).contains(&problem.innings)
            && problem.run_cap != Some(0);
        if !sound || !problem.batters.iter().all(|batter| is_rate(batter.rates.to_array())) {
            return Err(Error::new("a game needs 4 to 20 batters whose rates add up to 1, and 1 to 100 innings"));
        }
        let plays = problem.running.plays()?;
        let (mut edges, mut from) = (Vec::new(), Vec::new());
        let (mut chances, mut out_rates) =
            (vec![Vec::new(); problem.batters.len()], vec![1.0f64; problem.batters.len()]);
        for (state, at_bat) in plays.at_bat.iter().enumerate() {
            let (first, undisturbed) =
                (edges.len(), 1.0 - plays.between[state].iter().map(|play| play.chance).sum::<f64>());
            for (event, play) in (0..EVENTS.len()).flat_map(|event| at_bat[event].iter().map(move |play| (event, play)))
            {
                let edge = Edge { to: play.to, runs: play.runs, is_home_run: event == HOME_RUN };
                let at = edges[first..].iter().position(|known| *known == edge).map_or(edges.len(), |at| first + at);
                edges.extend((at == edges.len()).then_some(edge));
                for (chances, batter) in chances.iter_mut().zip(&problem.batters) {
                    chances.resize(edges.len(), 0.0);
                    chances[at] += undisturbed * batter.rates.to_array()[event] * play.chance;
                }
            }
            from.push(first..edges.len());
            for (chances, least) in chances.iter().zip(&mut out_rates) {
                let outs = (first..edges.len()).filter(|&edge| edges[edge].to / 8 > state / 8);
                *least = least.min(outs.map(|edge| chances[edge]).sum::<f64>() / undisturbed);
            }
        }
        if problem.run_cap.is_none() && out_rates.iter().sum::<f64>() < LEAST_OUT_RATE * out_rates.len() as f64 {
            if problem.batters.iter().map(|batter| 1.0 - batter.rates.on_base()).sum::<f64>()
                >= LEAST_OUT_RATE * out_rates.len() as f64
            {
                let error = Error::new(
                    "from some bases and outs, fewer than 1 in 100 plate appearances end in an out, the limit",
                );
                return Err(error
                    .with_hint("check outs_after in the rows for K and OUT_IN_PLAY")
                    .for_setting(Setting::Running));
            }
            let error = Error::new(
                "these batters never make an out, or less than once in a hundred times, so an inning would not end",
            );
            return Err(error.with_hint("check the AB and H columns"));
        }

        // A cap that no game comes near changes nothing in the ninth decimal, and costs much.
        let best = |success: &dyn Fn(usize) -> f64| (0..out_rates.len()).map(success).fold(0.0, f64::max);
        let homers = |batter: usize| problem.batters[batter].rates.home_run;
        let run_cap = problem.run_cap.filter(|&cap| !is_out_of_reach(cap, best(&|batter| 1.0 - out_rates[batter]), 3));
        let home_run = best(&|batter| homers(batter) / (homers(batter) + out_rates[batter]));
        let home_run_cap =
            problem.home_run_cap.filter(|&cap| !is_out_of_reach(cap.saturating_add(1), home_run, 3 * problem.innings));
        let game = Self {
            innings: problem.innings,
            is_station: problem.running == Running::Station,
            run_cap,
            home_run_cap,
            between: plays.between,
            edges,
            from,
            chances,
            out_rates,
        };
        if run_cap.max(home_run_cap) > Some(MOST_SITUATIONS) || game.situations() > MOST_SITUATIONS {
            let error = Error::new("the innings times the two caps are more than 12,500, the limit");
            return Err(error.with_hint("leave out a cap that is never reached"));
        }
        Ok(game)
    }

    pub(super) fn size(&self) -> usize {
        self.chances.len()
    }

    pub(super) fn is_capped(&self) -> bool {
        self.run_cap.or(self.home_run_cap).is_some()
    }

    /// How many counts of home runs, and of runs in an inning, are told apart.
    pub(super) fn planes(&self) -> [usize; 2] {
        [self.home_run_cap.map_or(1, |cap| cap + 1), self.run_cap.unwrap_or(1)]
    }

    /// The number of situations, which also stands for the end of the game. The game starts in situation [`START`].
    pub(super) fn situations(&self) -> usize {
        self.innings * self.planes()[0] * self.planes()[1] * STATES
    }

    /// `edge` from `state` under the home-run cap. It is a home run only if it counts toward one, and an out if `none_left`.
    #[inline(always)]
    pub(super) fn under_cap(&self, edge: Edge, state: usize, none_left: bool) -> Edge {
        match edge.is_home_run && self.home_run_cap.is_some() {
            true if none_left => Edge { to: plain_out(state), runs: 0, is_home_run: false },
            is_home_run => Edge { is_home_run, ..edge },
        }
    }

    /// Calls `visit` with each move from `situation`: its cause, the runs that count, and the next situation.
    #[inline]
    pub(super) fn moves(&self, situation: usize, mut visit: impl FnMut(Cause, usize, usize)) {
        let ([homer_planes, run_planes], state) = (self.planes(), situation % STATES);
        let (scored, rest) = (situation / STATES % run_planes, situation / STATES / run_planes);
        let (homers, inning) = (rest % homer_planes, rest / homer_planes);
        let mut go = |how: Cause, to: usize, runs: usize, homers: usize| {
            let runs = self.run_cap.map_or(runs, |cap| runs.min(cap - scored));
            let next = match self.run_cap.map(|cap| (scored + runs, cap)) {
                Some((scored, cap)) if scored < cap && to != OVER => {
                    ((inning * homer_planes + homers) * run_planes + scored) * STATES + to
                }
                None if to != OVER => (inning * homer_planes + homers) * STATES + to,
                _ => ((inning + 1) * homer_planes + homers) * run_planes * STATES + START,
            };
            visit(how, runs, next.min(self.situations()));
        };
        self.between[state].iter().for_each(|play| go(Cause::Runner(play.chance), play.to, play.runs, homers));
        for at in self.from[state].clone() {
            let edge = self.under_cap(self.edges[at], state, Some(homers) == self.home_run_cap);
            go(Cause::Batter(at), edge.to, edge.runs, homers + usize::from(edge.is_home_run));
        }
    }

    /// The most totals that [`Self::play`] may tell apart, so that a team that scores without end does not fill the
    /// memory.
    pub(super) fn most_totals(&self) -> usize {
        (4_000_000 / self.situations()).min(150)
    }

    /// Plays `order` until less than `tolerance` of the games are still going. Gives the mean runs, and the chance of
    /// each total below `totals`, the last of which includes all higher ones.
    pub(super) fn play(&self, order: &[u8], totals: usize, tolerance: f64) -> (f64, Vec<f64>) {
        // A situation's row has its chance, and then that chance by the runs so far. Higher totals are what is left over.
        let (end, width) = (self.situations(), 1 + totals);
        let (mut now, mut next) = (vec![0.0; (end + 1) * width], vec![0.0; (end + 1) * width]);
        let (mut mean, mut finished, mut own) = (0.0, vec![0.0; totals], vec![0.0; totals]);
        now[START * width..][..2].fill(1.0);
        for &batter in order.iter().cycle() {
            let (chances, mut going) = (&self.chances[usize::from(batter)], 0.0);
            for situation in 0..end {
                let row = &mut now[situation * width..][..width];
                let mass = if row[0] > tolerance * 1e-4 { row[0] } else { continue };
                own.copy_from_slice(&row[1..]);
                row.fill(0.0);
                going += mass;
                self.moves(situation, |how, runs, to| {
                    let (chance, masses) = match how {
                        Cause::Batter(edge) => (chances[edge], &mut next),
                        Cause::Runner(chance) => (chance, &mut now),
                    };
                    let row = &mut masses[to * width..][..width];
                    row[0] += chance * mass;
                    row[width.min(1 + runs)..].iter_mut().zip(&own).for_each(|(to, from)| *to += chance * from);
                    mean += mass * chance * runs as f64;
                });
            }
            finished.iter_mut().zip(&mut now[end * width + 1..]).for_each(|(sum, mass)| *sum += std::mem::take(mass));
            std::mem::swap(&mut now, &mut next);
            if going < tolerance {
                break;
            }
        }
        finished[totals - 1] += (1.0 - finished.iter().sum::<f64>()).max(0.0);
        (mean, finished)
    }
}
