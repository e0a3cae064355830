//! Holds the search to trying every choice at every moment, on small clips.

use super::carries::Aim;
use super::{Search, routes};
use crate::attack::model::chances::{Carry, Choice, Height, Model, keep};
use crate::attack::model::{Action, Attacker, Clip, Defenders, Moment, Params, Pitch, Point, RealPass, Span, Track};
use crate::base::{Limits, Random};
use std::collections::BTreeMap;

const MOMENTS: u32 = 34;

/// The best value of each line of carriers, for one aim.
struct Trial<'a> {
    model: &'a Model<'a>,
    aim: Aim,
    line: Vec<Attacker>,
    best: BTreeMap<Vec<Attacker>, f64>,
}

impl Trial<'_> {
    fn end(&mut self, value: f64) {
        let best = self.best.entry(self.line.clone()).or_default();
        *best = best.max(value);
    }

    fn go_on(&mut self, carry: Carry, so_far: f64, passes_left: usize) {
        let model = self.model;
        let mut choices = vec![Choice::Shot, Choice::Dribble];
        for to in model.clip.attackers.indices().filter(|_| passes_left > 0) {
            choices.extend([Height::Ground, Height::Lofted, Height::Cross].map(|height| Choice::Pass { to, height }));
        }
        for choice in choices {
            let Some(outcome) = choice.outcome(model, carry).filter(|outcome| outcome.success > 0.0) else { continue };
            let value = so_far * outcome.success;
            let Some(next) = outcome.next else {
                if self.aim == Aim::Shot {
                    self.end(value);
                }
                continue;
            };
            let is_pass = choice != Choice::Dribble;
            if is_pass {
                self.line.push(next.holding.player);
            }
            let is_kept =
                model.place(next.holding).is_some() || model.real_pass(carry.holding, next.holding.player).is_some();
            if self.aim == Aim::Keep && is_kept && !next.is_crossed {
                self.end(value * keep::value(model, outcome.ball));
            }
            self.go_on(next, value, passes_left - usize::from(is_pass));
            if is_pass {
                self.line.pop();
            }
        }
    }
}

/// The values of the best lines, the greatest first.
fn by_trying_all(model: &Model<'_>, aim: Aim, max_passes: usize) -> Vec<f64> {
    let mut trial = Trial { model, aim, line: Vec::new(), best: BTreeMap::new() };
    if aim == Aim::Keep {
        trial.end(keep::value(model, model.place(model.clip.start()).unwrap()));
    }
    trial.go_on(Carry::first(model), 1.0, max_passes);
    let mut values: Vec<f64> = trial.best.into_values().collect();
    values.sort_by(|a, b| b.total_cmp(a));
    values
}

/// From somewhere in a box, and now and then out of view for a while.
fn straight_run(name: &str, xs: [f64; 2], may_vanish: bool, random: &mut Random) -> Track {
    let from = Point::new(xs[0] + (xs[1] - xs[0]) * random.unit(), -12.0 + 24.0 * random.unit());
    let stride = Point::new((52.0 - from.x).min(20.0) * 0.02 * random.unit(), -0.2 + 0.4 * random.unit());
    let gone = 3.0 * f64::from(MOMENTS) * random.unit();
    let place = |ticks: f64| {
        let is_gone = may_vanish && (gone..gone + 5.0).contains(&ticks);
        (!is_gone).then_some(Point::new(from.x + stride.x * ticks, from.y + stride.y * ticks))
    };
    Track { name: name.to_owned(), at: (0..MOMENTS).map(f64::from).map(place).collect(), ..Track::default() }
}

fn small_clip(round: usize, random: &mut Random) -> Clip {
    let holder = round % 3;
    let near = [10.0, 22.0, 32.0, 40.0][round / 2 % 4];
    let mut attackers: Vec<Track> =
        (0..3).map(|one| straight_run(&one.to_string(), [near, near + 10.0], one != holder, random)).collect();
    // From the wing, with a poor ground pass, the cross is the best ball.
    let is_cross = near == 40.0;
    if is_cross {
        attackers[holder].transform(|at| Point::new(at.x, 20.0 + at.y / 4.0));
    }
    let mut defenders: Vec<Track> = (0..3).map(|_| straight_run("back", [near, near + 12.0], true, random)).collect();
    defenders.push(straight_run("keeper", [48.0, 52.0], true, random));
    let defending = if round % 5 == 4 { Defenders::Recorded } else { Defenders::Reacting };
    let real = RealPass {
        from: Attacker::new(0),
        to: Attacker::new(1),
        played: Moment::new(3),
        played_on: Some(Moment::new(7)),
    };
    Clip {
        begins: 0.0,
        pitch: Pitch::default(),
        leftward: false,
        ball: attackers[holder].clone(),
        attackers: attackers.into(),
        defenders,
        span: Span::new(Moment::new(1), Moment::new(MOMENTS as usize - 1)),
        holder: Attacker::new(holder),
        params: Params { ground_accuracy: if is_cross { 0.2 } else { 0.99 }, ..Params::with(&[], defending).unwrap() },
        defending,
        high_ball: (0..12).map(Moment::new).filter(|_| round.is_multiple_of(3)).collect(),
        keepers: vec![3],
        real_passes: vec![real],
    }
}

#[test]
fn the_best_routes_match_trying_every_one() {
    let mut random = Random::new(11);
    let mut actions = Vec::new();
    let mut crosses = 0;
    for round in 0..60 {
        let clip = small_clip(round, &mut random);
        let model = Model::new(&clip);
        let max_passes = [1, 2, 0, 2, 1, 2, usize::MAX][round % 7];
        let top = [1, 4, 1, 12][round % 4];
        for aim in [Aim::Shot, Aim::Keep] {
            let mut expected = by_trying_all(&model, aim, max_passes);
            let floor = (round % 3 == 1).then_some(0.7 * expected[0]);
            expected.retain(|&value| Some(value) > floor);
            let found = routes(&model, Search { aim, max_passes, top, floor }, &Limits::default()).unwrap();
            assert_eq!(found.len(), expected.len().min(top), "round {round}");
            for (route, expected) in found.iter().zip(expected) {
                let value = route.goal_probability.or(route.value).unwrap();
                assert!((value - expected).abs() < 1e-12, "round {round}, {aim:?}: {value}, not {expected}");
                crosses +=
                    route.route.windows(2).filter(|two| two[0].action == Action::LongPass && two[1].header).count();
                actions.extend(route.route.iter().map(|step| (step.action, step.header)));
            }
        }
    }
    for action in [Action::Dribble, Action::Pass, Action::LongPass, Action::Shot] {
        assert!(actions.contains(&(action, false)), "no route has a {action:?}");
    }
    assert!(crosses > 0);
}
