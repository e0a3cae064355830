//! Who has the ball when, and so where a route starts and ends, and what was played.

use super::clip::{Clip, HALF_GOAL, Point, TICK, Track, minus, norm};
use super::model::Model;
use super::plan::Route;
use super::positions::{Deed, steps};

/// A ball that passes a player faster than this, in metres a second, and is not turned by as much, is not theirs.
const PASSING_SPEED: f64 = 5.0;
/// The whole ball must be over the line, and tracking is not exact.
const OVER_THE_LINE: f64 = 0.3;

/// The one of `players` who is nearest the ball and within `range`, and the distance.
pub(crate) fn nearest<'a>(
    players: impl IntoIterator<Item = &'a Track>,
    ball: &Track,
    moment: usize,
    range: f64,
) -> Option<(usize, f64)> {
    let ball = ball.get(moment)?;
    let distances =
        players.into_iter().enumerate().filter_map(|(at, track)| Some((at, norm(minus(track.get(moment)?, ball)))));
    distances.filter(|&(_, distance)| distance <= range).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The one of `players` who has the ball.
pub(crate) fn holder(players: &[&Track], ball: &Track, moment: usize, range: f64) -> Option<usize> {
    let (player, _) = nearest(players.iter().copied(), ball, moment, range)?;
    let [before, after] = [[2, 0], [0, 2]].map(|reach| ball.velocity(moment, reach));
    let own = players[player].velocity(moment, [2, 2]);
    let is_slow = |velocity: Point| norm(minus(velocity, own)) < PASSING_SPEED;
    let is_new = ball.get(moment.wrapping_sub(1)).is_none();
    (is_new || is_slow(before) || is_slow(after) || norm(minus(after, before)) > PASSING_SPEED).then_some(player)
}

impl Clip {
    /// Who has the ball: an attacker's number, or one past those for a defender.
    fn holder_at(&self, moment: usize) -> Option<usize> {
        let players: Vec<&Track> = self.attackers.iter().chain(&self.defenders).collect();
        holder(&players, &self.ball, moment, self.params.possession_range)
    }

    fn is_out(&self, moment: usize) -> bool {
        self.ball.get(moment).is_some_and(|ball| !self.contains(ball, OVER_THE_LINE))
    }

    /// Starts routes when an attacker first has the ball, and ends them before it is next out of play, by its
    /// position or because `is_dead` says so. Says whether an attacker ever has it.
    pub(crate) fn find_span(&mut self, is_dead: impl Fn(usize) -> bool) -> bool {
        let moments = self.ball.at.len();
        let in_play = |moment: usize| !self.is_out(moment) && !is_dead(moment);
        let attacker = |moment: usize| {
            Some((moment, self.holder_at(moment).filter(|&player| player < self.attackers.len() && in_play(moment))?))
        };
        let Some((start, holder)) = (0..moments).find_map(attacker) else { return false };
        let end = (start..moments).take_while(|&moment| in_play(moment)).last().unwrap_or(start);
        (self.span, self.holder) = ([start, end], holder);
        true
    }

    /// Whether the ball leaves at `moment` as a shot does: fast, from within range, and toward the goal.
    fn is_shot(&self, moment: usize) -> bool {
        let velocity = self.ball.velocity(moment + 1, [0, 3]);
        self.ball.get(moment + 1).is_some_and(|ball| {
            let ahead = self.goal()[0] - ball[0];
            velocity[0] > 0.0
                && norm(velocity) > 10.0
                && ahead < 35.0
                && (ball[1] + velocity[1] * ahead / velocity[0]).abs() < 2.0 * HALF_GOAL
        }) || {
            let out = self.ball.get(self.span[1] + 1).or(self.ball.get(self.span[1]));
            out.is_some_and(|ball| ball[0] > self.goal()[0] - 0.5 && ball[1].abs() < HALF_GOAL)
        }
    }
}

/// What was played, until the ball is lost or out of play, at its own times and with the model's chances. A pass
/// counts as the better of its two kinds.
pub(super) fn played(model: &Model<'_>) -> Option<Route> {
    let (clip, [start, end]) = (model.clip, model.clip.span);
    // Each attacker's spell: who, and the last moment with the ball.
    let mut spells = vec![(clip.holder, start)];
    let mut lost_for = 0;
    for moment in start + 1..=end {
        let last = spells.len() - 1;
        match clip.holder_at(moment) {
            Some(player) if player == spells[last].0 => (spells[last].1, lost_for) = (moment, 0),
            Some(player) if player < clip.attackers.len() => (_, lost_for) = (spells.push((player, moment)), 0),
            Some(_) => lost_for += 1,
            None => {}
        }
        // A defender who only brushes the ball has not won it.
        if f64::from(lost_for) * TICK > 0.55 {
            break;
        }
    }
    clip.ball.at.get(start + 1..=end)?.iter().flatten().next()?;

    let (mut deeds, mut now) = (Vec::new(), start);
    for (at, &(player, last)) in spells.iter().enumerate() {
        let held = (now..last).take_while(|&moment| model.dribble(player, moment).is_some()).count();
        deeds.extend((now..now + held).map(|moment| (player, moment, Deed::Dribble)));
        now += held;
        let Some(&(next, released)) = spells.get(at + 1) else {
            deeds.extend((clip.is_shot(last) && model.shot(player, now).is_some()).then_some((
                player,
                now,
                Deed::Shot,
            )));
            break;
        };
        let kinds =
            [true, false].into_iter().filter_map(|lofted| Some((lofted, model.pass(player, next, now, lofted)?)));
        let Some((lofted, pass)) = kinds.max_by(|a, b| a.1.success.total_cmp(&b.1.success)) else { break };
        deeds.push((player, now, Deed::Pass { to: next, lofted }));
        now = pass.ready.min(released);
    }
    let mut steps = steps(model, deeds);
    (1..steps.len()).for_each(|at| steps[at - 1].arrives = steps[at].time);
    (!steps.is_empty()).then(|| Route::of(steps))
}
