//! The chance that a pass, a dribble or a shot comes off. docs/attack.md sets the model out.

use super::clip::{Clip, HALF_GOAL, Point, TICK, minus, norm};
use super::params::Params;
use std::f64::consts::PI;

/// Tracking can jump; nobody runs faster than this many metres a second.
const FASTEST: f64 = 10.0;
/// How far off the line an unseen keeper stands.
const KEEPER_DEPTH: f64 = 2.0;
/// How far outside the lines a player may be and still play the ball.
const RUN_OFF: f64 = 1.0;

/// The defence at one moment.
struct Scene {
    /// Each defender's place, and where their run takes them before they can react. The keeper is first.
    defenders: Vec<(Point, Point)>,
    /// The second-last defender's x.
    line: f64,
    keeper_assumed: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Pass {
    pub success: f64,
    /// The moment at which the receiver can act.
    pub ready: usize,
}

/// A pass to where the receiver will be when it gets there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Flight {
    pub to: usize,
    pub lofted: bool,
    pub ready: usize,
    target: Point,
    time: f64,
}

impl Flight {
    fn toward(to: usize, target: Point, lofted: bool) -> Self {
        Self { to, lofted, ready: 0, target, time: 0.0 }
    }
}

pub(super) struct Model<'a> {
    pub clip: &'a Clip,
    params: &'a Params,
    scenes: Vec<Scene>,
}

/// The logistic function. Far below zero it is taken as zero, which spares most defenders the exponential.
fn logistic(value: f64) -> f64 {
    if value < -9.0 { 0.0 } else { 1.0 / (1.0 + (-value).exp()) }
}

impl<'a> Model<'a> {
    pub(super) fn new(clip: &'a Clip) -> Self {
        let (params, goal) = (&clip.params, clip.goal());
        let scene = |moment: usize| {
            let running = |track: &super::clip::Track| {
                let (at, velocity) = (track.get(moment)?, track.velocity(moment, [2, 2]));
                let time = params.reaction_time * (FASTEST / norm(velocity)).min(1.0);
                Some((at, [at[0] + time * velocity[0], at[1] + time * velocity[1]]))
            };
            let mut defenders: Vec<(Point, Point)> = clip.defenders.iter().filter_map(running).collect();
            defenders.sort_by(|a, b| norm(minus(a.0, goal)).total_cmp(&norm(minus(b.0, goal))));
            let keeper_assumed = defenders.len() < 11
                && defenders.first().is_none_or(|nearest| norm(minus(nearest.0, goal)) > params.keeper_range);
            if keeper_assumed {
                defenders.insert(0, ([goal[0] - KEEPER_DEPTH, 0.0], [goal[0] - KEEPER_DEPTH, 0.0]));
            }
            let deepest = defenders
                .iter()
                .fold([f64::MIN; 2], |[last, second], &([x, _], _)| [last.max(x), second.max(last.min(x))]);
            // With the keeper alone in view, the line is not known, and nobody is called offside.
            Scene { line: if defenders.len() > 1 { deepest[1] } else { goal[0] }, defenders, keeper_assumed }
        };
        Self { clip, params, scenes: (clip.span[0]..=clip.span[1]).map(scene).collect() }
    }

    fn scene(&self, moment: usize) -> &Scene {
        &self.scenes[moment - self.clip.span[0]]
    }

    pub(super) fn assumes_keeper(&self) -> f64 {
        self.scenes.iter().filter(|scene| scene.keeper_assumed).count() as f64 / self.scenes.len() as f64
    }

    /// Where an attacker is, if they can have the ball there.
    pub(super) fn place(&self, player: usize, moment: usize) -> Option<Point> {
        let in_span = (self.clip.span[0]..=self.clip.span[1]).contains(&moment);
        let at = self.clip.attackers.get(player)?.get(moment).filter(|_| in_span)?;
        (self.clip.contains(at, RUN_OFF) || (player, moment) == (self.clip.holder, self.clip.span[0])).then_some(at)
    }

    pub(super) fn is_offside(&self, ball: Point, receiver: Point, moment: usize) -> bool {
        receiver[0] > self.scene(moment).line.max(ball[0]).max(0.0) + self.params.offside_margin
    }

    fn speed(&self, length: f64) -> f64 {
        let Params { speed_short, speed_medium, speed_long, speed_longest, .. } = *self.params;
        let rise = |from: f64, to: f64| ((length - from) * (1.0 / (to - from))).clamp(0.0, 1.0);
        speed_short
            + (speed_medium - speed_short) * rise(7.5, 15.0)
            + (speed_long - speed_medium) * rise(15.0, 25.0)
            + (speed_longest - speed_long) * rise(25.0, 38.0)
    }

    /// One pass, if both players are tracked. It has no chance if it is offside or would leave the pitch.
    pub(super) fn pass(&self, from: usize, to: usize, moment: usize, lofted: bool) -> Option<Pass> {
        let (ball, receiver) = (self.place(from, moment)?, self.clip.attackers.get(to)?.get(moment)?);
        let mut flight = [Flight::toward(to, receiver, lofted)];
        self.aim(ball, moment, &mut flight);
        let offside = self.is_offside(ball, receiver, moment);
        let success = if offside { 0.0 } else { self.completion(ball, flight[0], moment, f64::INFINITY) };
        Some(Pass { success, ready: flight[0].ready })
    }

    /// The ground and the lofted pass to everyone who is onside.
    pub(super) fn flights(&self, from: usize, ball: Point, moment: usize) -> Vec<Flight> {
        let mut flights = Vec::with_capacity(2 * self.clip.attackers.len());
        for (to, runner) in self.clip.attackers.iter().enumerate().filter(|&(to, _)| to != from) {
            if let Some(receiver) = runner.get(moment).filter(|&receiver| !self.is_offside(ball, receiver, moment)) {
                flights.extend([false, true].map(|lofted| Flight::toward(to, receiver, lofted)));
            }
        }
        self.aim(ball, moment, &mut flights);
        flights
    }

    /// Aims at each runner, then at where they will be by then, and so on a few times. The flights take turns, so that
    /// the processor need not wait for each square root.
    fn aim(&self, ball: Point, moment: usize, flights: &mut [Flight]) {
        let params = self.params;
        for round in 0..4 {
            for Flight { to, target, time, .. } in flights.iter_mut().filter(|_| round > 0) {
                let runner = &self.clip.attackers[*to];
                let last = runner.at.len().saturating_sub(1) as f64;
                *target = runner.along((moment as f64 + *time * (1.0 / TICK)).min(last)).unwrap_or(*target);
            }
            for Flight { lofted, target, time, .. } in flights.iter_mut() {
                let length = norm(minus(*target, ball));
                *time = (length / self.speed(length)).max(if *lofted { params.lofted_least_time } else { TICK });
            }
        }
        for Flight { time, ready, .. } in flights {
            *ready = moment.saturating_add(1 + ((*time + params.control_time) * (1.0 / TICK) - 1e-6) as u32 as usize);
        }
    }

    /// The chance that a pass comes off, or 0 once its negative logarithm is clearly above `allowance`.
    pub(super) fn completion(&self, ball: Point, flight: Flight, moment: usize, allowance: f64) -> f64 {
        let (params, Flight { target, time, lofted, .. }) = (self.params, flight);
        let length = norm(minus(target, ball)).max(0.01);
        let (accuracy, range) = if lofted {
            (params.lofted_accuracy, params.lofted_range)
        } else {
            (params.ground_accuracy, params.ground_range)
        };
        // The logarithm of the accuracy is at most the accuracy less one.
        let (fading, allowance) = ((length / range).powi(2), allowance + 1e-9);
        if fading + (1.0 - accuracy) > allowance || !self.clip.contains(target, Clip::CLEARLY_OFF) {
            return 0.0;
        }
        let (mut success, least) = (accuracy * (-fading).exp(), (-allowance).exp());
        let (along, pace, stride) =
            (minus(target, ball).map(|part| part / length), time / length, 1.0 / params.defender_speed);
        let local = |at: Point| {
            let [x, y] = minus(at, ball);
            [x * along[0] + y * along[1], (x * along[1] - y * along[0]).abs()]
        };
        // A defender gains most on the ball by running at this slant to its path.
        let slant = if stride > pace { pace / (stride * stride - pace * pace).sqrt() } else { 1e9 };
        let (sharpness, narrowness) = (PI / 3f64.sqrt() / params.arrival_spread, params.block_width.powi(-2));
        for &(now, heading) in &self.scene(moment).defenders {
            let [x, y] = local(heading);
            let lead = |first: f64, last: f64| {
                let point = (x + (y + 1e-9) * slant).min(last).max(first);
                point * pace - params.reaction_time - norm([point - x, y]) * stride
            };
            let reaches = if lofted {
                logistic(
                    sharpness
                        * lead(0.0, params.lofted_rise.min(length))
                            .max(lead((length - params.lofted_fall).max(0.0), length)),
                )
            } else {
                let [x, y] = local(now);
                let aside = ((x - length).max(0.0).powi(2) + y * y) * narrowness;
                let blocks = if aside < 9.0 && x > 0.0 { params.win_chance * x.min(1.0) * (-aside).exp() } else { 0.0 };
                logistic(sharpness * lead(0.0, length)).max(blocks)
            };
            success *= 1.0 - params.win_chance * reaches;
            if success < least {
                return 0.0;
            }
        }
        success
    }

    /// Whether a defender at `distance` is in close contact, from 0 to 1.
    fn contact(&self, distance: f64) -> f64 {
        logistic(4.0 * (1.0 - distance / self.params.tackle_range))
    }

    /// The chance of keeping the ball until the next moment.
    pub(super) fn dribble(&self, player: usize, moment: usize) -> Option<f64> {
        let risk = |moment: usize| {
            let at = self.place(player, moment)?;
            let contact: f64 =
                self.scene(moment).defenders.iter().map(|&(defender, _)| self.contact(norm(minus(defender, at)))).sum();
            Some(self.params.dribble_risk + self.params.tackle_risk * contact)
        };
        Some((-(risk(moment)? + risk(moment + 1)?) / 2.0 * TICK).exp())
    }

    /// The fitted chance already allows for a keeper, so only the other defenders are in the way.
    pub(super) fn shot(&self, player: usize, moment: usize) -> Option<f64> {
        let (params, at) = (self.params, self.place(player, moment)?);
        let [ahead, aside] = minus(self.clip.goal(), at);
        if ahead <= 0.0 {
            return Some(0.0);
        }
        let posts = [-HALF_GOAL, HALF_GOAL].map(|post| (aside + post).atan2(ahead));
        let (angle, distance) = ((posts[1] - posts[0]).max(1e-12), norm([ahead, aside]));
        let odds = params.shot_intercept
            + params.shot_counterattack
            + params.shot_distance * distance
            + params.shot_angle * angle;
        let mut success = 1.0 / (1.0 + (-odds).exp());
        for &(defender, _) in &self.scene(moment).defenders[1..] {
            let step = minus(defender, at);
            // Someone this far from the line to the middle of the goal covers none of it, and is not in contact.
            let off_line = (step[0] * aside - step[1] * ahead).abs();
            if off_line > distance * (HALF_GOAL + 1.0 + params.shot_cover).max(4.0 * params.tackle_range) {
                continue;
            }
            let (bearing, half) = (step[1].atan2(step[0]), params.shot_cover.atan2(norm(step)));
            let covered = ((bearing + half).min(posts[1]) - (bearing - half).max(posts[0])).max(0.0) / angle;
            let before_goal = (distance + 1.0 - norm(step)).clamp(0.0, 1.0);
            success *= (1.0 - params.shot_block * covered * before_goal)
                * (1.0 - params.shot_pressure * self.contact(norm(step)));
        }
        Some(success)
    }
}
