//! The best routes through a clip: every attacker at every moment is a spot, and the model rates the moves.

use super::actions::GOAL;
use super::clip::Clip;
use super::model::{Flight, Model};
use super::plan::{Action, AttackPlan, Opening, Problem, Route, Source, Stability, Step};
use super::possession::played;
use super::route::{self, Move, Sweep, Timeline};
use crate::base::Random;
use crate::base::{Limits, Result};
use std::f64::consts::TAU;

const TRIALS: u64 = 10;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Deed {
    /// For one moment.
    Dribble,
    Shot,
    Pass {
        to: usize,
        lofted: bool,
    },
}

impl Deed {
    /// The number that the route engine knows it by.
    fn name(self) -> u32 {
        match self {
            Self::Shot => 0,
            Self::Dribble => 1,
            Self::Pass { to, lofted } => 2 * (to as u32 + 1) + u32::from(lofted),
        }
    }

    fn of(name: u32) -> Self {
        match name {
            0 => Self::Shot,
            1 => Self::Dribble,
            _ => Self::Pass { to: name as usize / 2 - 1, lofted: name % 2 == 1 },
        }
    }
}

impl Model<'_> {
    /// A deed's chance, who then has the ball (nobody after a shot), and from what moment.
    pub(super) fn rate(&self, player: usize, moment: usize, deed: Deed) -> Option<(f64, Option<usize>, usize)> {
        Some(match deed {
            Deed::Shot => (self.shot(player, moment)?, None, moment),
            Deed::Dribble => (self.dribble(player, moment)?, Some(player), moment + 1),
            Deed::Pass { to, .. } if to == player => return None,
            Deed::Pass { to, lofted } => {
                self.pass(player, to, moment, lofted).map(|pass| (pass.success, Some(to), pass.ready))?
            }
        })
    }
}

/// Spots go moment by moment, with the players turned so that the first holder is spot 0.
struct Spots<'a> {
    model: &'a Model<'a>,
    players: usize,
}

impl<'a> Spots<'a> {
    fn new(model: &'a Model<'a>) -> Self {
        Self { model, players: model.clip.attackers.len() }
    }

    fn spot(&self, player: usize, moment: usize) -> u32 {
        let Self { model: Model { clip, .. }, players } = *self;
        ((moment - clip.span[0]) * players + (player + players - clip.holder) % players) as u32
    }

    fn moment(&self, spot: u32) -> usize {
        self.model.clip.span[0] + spot as usize / self.players
    }

    fn routes(&self, most_passes: usize, top: usize, limits: &Limits) -> Result<Vec<Route>> {
        let moments = self.moment(self.spots() as u32) - self.model.clip.span[0];
        let deeds = |found: route::Found<f64>| {
            found.moves.into_iter().map(|(spot, name)| (self.carrier(spot) as usize, self.moment(spot), Deed::of(name)))
        };
        let found = route::cheapest(self, Some(most_passes).filter(|&most| most < moments), top, limits)?;
        Ok(found.into_iter().map(|found| Route::of(steps(self.model, deeds(found)))).collect())
    }
}

impl Timeline for Spots<'_> {
    type Cost = f64;

    fn spots(&self) -> usize {
        (self.model.clip.span[1] - self.model.clip.span[0] + 1) * self.players
    }

    fn carrier(&self, spot: u32) -> u32 {
        (spot + self.model.clip.holder as u32) % self.players as u32
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        let (player, moment) = (self.carrier(spot) as usize, self.moment(spot));
        let Some(ball) = self.model.place(player, moment) else { return };
        let a_move = |deed: Deed, success: f64, to: u32| Move {
            to,
            cost: -success.ln(),
            pass: matches!(deed, Deed::Pass { .. }),
            name: deed.name(),
        };
        self.model
            .shot(player, moment)
            .inspect(|success| sweep.take(a_move(Deed::Shot, success.max(f64::MIN_POSITIVE), route::GOAL)));
        self.model
            .dribble(player, moment)
            .inspect(|&success| sweep.take(a_move(Deed::Dribble, success, self.spot(player, moment + 1))));
        for flight in self.model.flights(player, ball, moment) {
            let Flight { to, lofted, ready, .. } = flight;
            let Some(spot) = self.model.place(to, ready).map(|_| self.spot(to, ready)) else { continue };
            let success = self.model.completion(ball, flight, moment, sweep.allowance(spot));
            if success > 0.0 {
                sweep.take(a_move(Deed::Pass { to, lofted }, success, spot));
            }
        }
    }
}

/// Deeds as steps, with each spell of dribbling as one.
pub(super) fn steps(model: &Model<'_>, deeds: impl IntoIterator<Item = (usize, usize, Deed)>) -> Vec<Step> {
    let (clip, mut steps) = (model.clip, Vec::<Step>::new());
    for (player, moment, deed) in deeds {
        let Some((success, to, ready)) = model.rate(player, moment, deed) else { break };
        let action = match deed {
            Deed::Dribble => Action::Dribble,
            Deed::Shot => Action::Shot,
            Deed::Pass { lofted: true, .. } => Action::LongPass,
            Deed::Pass { .. } => Action::Pass,
        };
        let (from, to) =
            (clip.attackers[player].name.clone(), to.map_or(GOAL, |to| &clip.attackers[to].name).to_owned());
        match steps.last_mut().filter(|last| (last.action, action) == (Action::Dribble, Action::Dribble)) {
            Some(last) => {
                (last.arrives, last.success) = (clip.time(ready), last.success.map(|so_far| so_far * success))
            }
            None => steps.push(Step {
                action,
                from,
                to,
                time: clip.time(moment),
                arrives: clip.time(ready),
                difficulty: None,
                success: Some(success),
            }),
        }
    }
    steps
}

/// The clip with each player shifted by their own fixed, normally distributed step.
fn shaken(clip: &Clip, random: &mut Random) -> Clip {
    // The shifts are mirrored with the pitch, so that a mirrored clip is exactly as stable.
    let wing = clip.attackers.iter().flat_map(|track| track.at.iter().flatten()).map(|at| at[1]).sum::<f64>().signum();
    let mut shaken = clip.clone();
    for track in shaken.attackers.iter_mut().chain(&mut shaken.defenders) {
        let (radius, turn) = (clip.params.noise * (-2.0 * (1.0 - random.unit()).ln()).sqrt(), TAU * random.unit());
        track
            .at
            .iter_mut()
            .flatten()
            .for_each(|at| *at = [at[0] + radius * turn.cos(), at[1] + wing * radius * turn.sin()]);
    }
    shaken
}

fn keeper_warning(model: &Model<'_>) -> Option<String> {
    let share = model.assumes_keeper();
    let when =
        if share < 1.0 { format!(" for {:.0}% of the time", (100.0 * share).clamp(1.0, 99.0)) } else { String::new() };
    (share > 0.0).then(|| format!("no defender is near the goal{when}, so an unseen keeper is assumed there"))
}

pub(crate) fn solve(clip: Clip, max_passes: usize, top: usize, seed: u64, limits: &Limits) -> Result<AttackPlan> {
    let model = Model::new(&clip);
    let routes = Spots::new(&model).routes(max_passes, top, limits)?;
    let line = routes.first().map(Route::carriers);
    let survives = |&trial: &u64| {
        let shaken = shaken(&clip, &mut Random::new(seed.wrapping_mul(TRIALS).wrapping_add(trial)));
        let routes = (!limits.is_over())
            .then(|| Spots::new(&Model::new(&shaken)).routes(max_passes, 1, limits).ok())
            .flatten()?;
        Some(routes.first().map(Route::carriers) == line)
    };
    let trials: Vec<bool> = limits.map(&Vec::from_iter(0..TRIALS), survives).into_iter().flatten().collect();
    let stability = Stability { survived: trials.iter().filter(|&&survived| survived).count(), trials: trials.len() };
    let (played, window, warnings) =
        (played(&model), Some(clip.span.map(|moment| clip.time(moment))), Vec::from_iter(keeper_warning(&model)));
    let problem = Problem { max_passes: Some(max_passes), source: Source::Positions(Box::new(clip)) };
    Ok(AttackPlan { played, window, warnings, stability: Some(stability), ..AttackPlan::new(problem, routes) })
}

/// Each pass and the shot that the holder has at the clip's start, the likeliest pass first.
pub(super) fn openings(model: &Model<'_>) -> Vec<Opening> {
    let (clip, (holder, moment)) = (model.clip, (model.clip.holder, model.clip.span[0]));
    let pass = |to: usize| {
        let (ground, lofted) =
            (model.pass(holder, to, moment, false)?.success, model.pass(holder, to, moment, true)?.success);
        let offside = model.is_offside(model.place(holder, moment)?, clip.attackers[to].get(moment)?, moment);
        let action = if lofted > ground { Action::LongPass } else { Action::Pass };
        Some(Opening { action, to: clip.attackers[to].name.clone(), success: ground.max(lofted), offside })
    };
    let mut openings: Vec<Opening> = (0..clip.attackers.len()).filter(|&to| to != holder).filter_map(pass).collect();
    openings.sort_by(|a, b| b.success.total_cmp(&a.success));
    openings.extend(model.shot(holder, moment).map(|success| Opening {
        action: Action::Shot,
        to: GOAL.into(),
        success,
        offside: false,
    }));
    openings
}

pub(crate) fn options(clip: Clip) -> AttackPlan {
    let model = Model::new(&clip);
    let (options, warnings) = (openings(&model), Vec::from_iter(keeper_warning(&model)));
    let (holder, window) =
        (Some(clip.attackers[clip.holder].name.clone()), Some(clip.span.map(|moment| clip.time(moment))));
    let problem = Problem { max_passes: None, source: Source::Positions(Box::new(clip)) };
    AttackPlan { holder, window, options, warnings, ..AttackPlan::new(problem, Vec::new()) }
}

#[cfg(test)]
mod tests {
    use super::super::Params;
    use super::super::clip::Track;
    use super::*;

    fn likeliest(model: &Model<'_>, player: usize, moment: usize, passes: usize) -> f64 {
        let throws = (0..3 * passes.min(1)).flat_map(|to| [false, true].map(|lofted| Deed::Pass { to, lofted }));
        let chance = |deed: Deed| {
            let (chance, to, ready) = model.rate(player, moment, deed)?;
            Some(chance * to.map_or(1.0, |to| likeliest(model, to, ready, passes - usize::from(to != player))))
        };
        [Deed::Shot, Deed::Dribble].into_iter().chain(throws).filter_map(chance).fold(0.0, f64::max)
    }

    #[test]
    fn the_best_route_matches_trying_every_one() {
        let mut random = Random::new(11);
        for round in 0..30 {
            let mut track = |at: usize| {
                let [x, y, dx, dy] = [(20.0, 16.0), (-12.0, 24.0), (0.0, 0.4), (-0.2, 0.4)]
                    .map(|(least, range)| least + range * random.unit());
                Track {
                    name: at.to_string(),
                    shirt: None,
                    at: (0..36).map(|moment| Some([x + dx * f64::from(moment), y + dy * f64::from(moment)])).collect(),
                }
            };
            let (attackers, defenders): (Vec<_>, _) =
                ((0..3).map(&mut track).collect(), (0..3).map(&mut track).collect());
            let (ball, params) = (attackers[round % 3].clone(), Params::with(&[]).unwrap());
            let clip = Clip {
                begins: 0.0,
                pitch: [105.0, 68.0],
                leftward: false,
                attackers,
                defenders,
                ball,
                span: [1, 35],
                holder: round % 3,
                params,
            };
            let model = Model::new(&clip);
            let found =
                Spots::new(&model).routes(round % 2 + 1, 1, &Limits::default()).unwrap()[0].goal_probability.unwrap();
            assert!((found - likeliest(&model, clip.holder, 1, round % 2 + 1)).abs() < 1e-12);
        }
    }
}
