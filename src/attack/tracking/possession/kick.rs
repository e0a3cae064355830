//! Whether the ball left a player as a shot, and whom a lost pass was for.

use super::contacts::turn;
use crate::attack::model::{Attacker, Clip, HALF_GOAL, Holding, Moment, Point, Span, TICK};

/// A kick's pace and direction are taken over this many ticks, at its fastest within so many of the release.
const PACE_TICKS: usize = 3;
const WIND_UP_TICKS: usize = 3;
/// A shot is struck within this many metres of the goal.
pub(crate) const SHOT_RANGE: f64 = 35.0;
/// It is faster than this many metres a second, and so many more for each metre to the goal. Slower is a through ball.
const SHOT_PACE: f64 = 7.0;
const SHOT_PACE_BY_RANGE: f64 = 0.4;
/// It would cross the line within this many metres of the middle of the goal.
const SHOT_AIM: f64 = 2.0 * HALF_GOAL;
/// A ball is a cross if it comes from further out than the goal area's side, and this far again for each metre ahead.
const GOAL_AREA_SIDE: f64 = 9.16;
const CROSSING_SLOPE: f64 = 0.55;
/// A ball rebounds if it turns by this many metres a second, within so many metres of a defender or of the goal line.
const REBOUND: f64 = 8.0;
const REBOUND_RANGE: f64 = 2.0;
/// A ball that is lost within this many metres was taken off the player's foot.
const SHORTEST_PASS: f64 = 4.0;
/// A ball that is slower than this many metres a second may be at an untracked player's feet.
const ROLLING: f64 = 4.5;
/// A pass's direction is that to where the ball is after this many metres, if it gets so far.
const AIMING_LENGTH: f64 = 15.0;
/// A pass is meant for nobody who is over this many radians from its direction.
const WIDEST_MISS: f64 = 1.0;
/// A teammate who is this many metres from where the ball was lost counts as one radian further from its direction.
const METRES_A_RADIAN: f64 = 60.0;
/// A pass leads a runner by up to this many ticks.
const LONGEST_LEAD: usize = 15;

/// The ball's way from one player's last touch until somebody has it, or until play or the clip ends.
#[derive(Clone, Copy)]
pub(super) struct Kick<'a> {
    pub clip: &'a Clip,
    pub from: Holding,
    pub until: Moment,
}

impl Kick<'_> {
    fn path(&self) -> impl DoubleEndedIterator<Item = (Moment, Point)> {
        Span::new(self.from.moment, self.until).moments().filter_map(|at| Some((at, self.clip.ball.get(at)?)))
    }

    /// Whether it is hard enough for its range, at the goal, and no cross.
    pub(super) fn flies_at_goal(&self) -> bool {
        let Some((_, start)) = self.path().next() else { return false };
        let to_goal = self.clip.pitch.goal() - start;
        if to_goal.length() > SHOT_RANGE || start.y.abs() > GOAL_AREA_SIDE + CROSSING_SLOPE * to_goal.x {
            return false;
        }
        let early = self.path().take_while(|&(moment, _)| moment.since(self.from.moment) <= WIND_UP_TICKS);
        let paces = early.filter(|&(moment, _)| moment < self.until).map(|(moment, ball)| {
            (ball, self.clip.ball.velocity_over(moment, 0, PACE_TICKS.min(self.until.since(moment))))
        });
        paces.max_by(|(_, a), (_, b)| a.length().total_cmp(&b.length())).is_some_and(|(ball, velocity)| {
            let crosses_at = ball.y + velocity.y * (self.clip.pitch.goal().x - ball.x) / velocity.x;
            velocity.x > 0.0
                && velocity.length() > SHOT_PACE + SHOT_PACE_BY_RANGE * to_goal.length()
                && crosses_at.abs() < SHOT_AIM
        })
    }

    /// Whether a ball that ends in the goal can have got there with no other attacker's touch.
    pub(super) fn can_be_the_goal(&self) -> bool {
        let Some((_, start)) = self.path().next() else { return false };
        let goal = self.clip.pitch.goal();
        let flight = self.path().take_while(|&(_, ball)| goal.x - ball.x > REBOUND_RANGE);
        let in_flight: Vec<Moment> = flight.map(|(moment, _)| moment).collect();
        let is_seen_all_the_way = self.path().count() == Span::new(self.from.moment, self.until).count();
        let is_turned = in_flight.iter().skip(PACE_TICKS).any(|&moment| turn(&self.clip.ball, moment) > REBOUND);
        let is_direct = (is_seen_all_the_way || start.distance(goal) <= SHOT_RANGE) && !is_turned;
        is_direct || self.flies_at_goal() || self.rebounds().is_some()
    }

    /// The moment at which it comes back off a defender or the goal, if it does so before it ends.
    pub(super) fn rebounds(&self) -> Option<Moment> {
        let is_by_obstacle = |moment: Moment, ball: Point| {
            let mut defenders = self.clip.defenders.iter().filter_map(|defender| defender.get(moment));
            self.clip.pitch.goal().x - ball.x < REBOUND_RANGE || defenders.any(|at| at.distance(ball) < REBOUND_RANGE)
        };
        // The kick itself, and the touch that ends it, are turns too.
        let on_the_way = self.path().filter(|&(moment, _)| {
            moment.since(self.from.moment) >= PACE_TICKS && self.until.since(moment) >= PACE_TICKS
        });
        let turns = on_the_way.filter(|&(moment, ball)| is_by_obstacle(moment, ball));
        let turns = turns.map(|(moment, _)| (moment, turn(&self.clip.ball, moment)));
        turns.filter(|&(_, turn)| turn > REBOUND).max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(moment, _)| moment)
    }

    /// Whether the ball got away from the player, who neither ran on with it nor was tackled.
    pub(super) fn is_pass(&self) -> bool {
        let ends = self.path().next().zip(self.path().next_back());
        ends.is_some_and(|((_, start), (_, end))| start.distance(end) > SHORTEST_PASS) && !self.is_followed_up()
    }

    /// Whether the player is still by the ball at the end.
    pub(super) fn is_followed_up(&self) -> bool {
        let Some((moment, end)) = self.path().next_back() else { return false };
        self.clip.attackers[self.from.player].get(moment).is_some_and(|at| at.distance(end) <= SHORTEST_PASS)
    }

    /// Whether the ball is still running away from the player at the end, as it does if nobody has touched it.
    pub(super) fn rolls_on(&self) -> bool {
        let (Some((_, start)), Some((moment, end))) = (self.path().next(), self.path().next_back()) else {
            return false;
        };
        self.clip.ball.velocity_over(moment, PACE_TICKS, 0).dot(end - start) > ROLLING * end.distance(start)
    }

    /// The teammate who is most in the ball's direction, if any is.
    pub(super) fn meant_for(&self) -> Option<Attacker> {
        let (_, start) = self.path().next()?;
        let (_, end) = self.path().next_back()?;
        let aim = self.path().map(|(_, ball)| ball).find(|ball| ball.distance(start) > AIMING_LENGTH).unwrap_or(end);
        let heading = aim - start;
        let run = Span::new(self.from.moment, self.until.min(self.from.moment + LONGEST_LEAD));
        let arrival = Span::new(run.last, self.until);

        let teammates = self.clip.attackers.iter_enumerated().filter(|&(player, _)| player != self.from.player);
        let misses = teammates.filter_map(|(player, track)| {
            // Someone who was out of view at the kick may come into it with the ball.
            let at = run.moments().rev().chain(arrival.moments()).find_map(|moment| track.get(moment))?;
            let toward = at - start;
            let angle = libm::atan2(heading.x * toward.y - heading.y * toward.x, heading.dot(toward)).abs();
            (angle <= WIDEST_MISS).then_some((player, angle + at.distance(end) / METRES_A_RADIAN))
        });
        misses.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(player, _)| player)
    }
}

/// The ticks that a pass of so many metres usually takes.
pub(super) fn flight_ticks(clip: &Clip, metres: f64) -> usize {
    (metres / clip.params.speed_medium / TICK).ceil() as usize
}
