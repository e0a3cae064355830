//! Who has the ball when, and so where a route starts and ends, and who played it.

use crate::attack::model::{Attacker, Clip, HALF_GOAL, Holding, Moment, Point, Span, TICK, Track};

/// At one moment, the nearest player within this many metres of the ball has it.
pub(super) const HOLDING_RANGE: f64 = 3.0;
/// Unless a defender is this many metres nearer still.
const CLEARLY_NEARER: f64 = 1.0;
/// A ball that passes a player faster than this, in metres a second, and is not turned by as much, is not theirs.
const PASSING_SPEED: f64 = 5.0;
/// The whole ball must be over the line, and tracking is not exact.
const OVER_THE_LINE: f64 = 0.3;
/// A defender who has the ball for no more seconds than this has only brushed it.
const LONGEST_BRUSH: f64 = 0.55;
/// A shot is faster than this many metres a second, over so many ticks, and starts within so many metres of the line.
const SHOT_SPEED: f64 = 10.0;
const SHOT_TICKS: usize = 3;
const SHOT_RANGE: f64 = 35.0;
/// A ball that is last seen between the posts, within this many metres of the line, has gone in.
const GOAL_MOUTH: f64 = 0.5;

/// The player who is nearest the ball. `P` is whatever the caller knows players by.
struct Nearest<'a, P> {
    player: P,
    track: &'a Track,
    distance: f64,
}

fn nearest<'a, P>(
    players: impl Iterator<Item = (P, &'a Track)>,
    ball: &Track,
    moment: Moment,
    range: f64,
) -> Option<Nearest<'a, P>> {
    let ball = ball.get(moment)?;
    let measured = players
        .filter_map(|(player, track)| Some(Nearest { player, track, distance: track.get(moment)?.distance(ball) }));
    measured.filter(|near| near.distance <= range).min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// Who has the ball, judged by one frame alone.
pub(super) fn holder_in_frame<'a, P>(
    players: impl Iterator<Item = (P, &'a Track)>,
    ball: &Track,
    moment: Moment,
) -> Option<P> {
    nearest(players, ball, moment, HOLDING_RANGE).map(|near| near.player)
}

/// Who has the ball, judged also by how it moves: the nearest player within `range`, unless it only flies by.
pub(super) fn holder<'a, P>(
    players: impl Iterator<Item = (P, &'a Track)>,
    ball: &Track,
    moment: Moment,
    range: f64,
) -> Option<P> {
    let near = nearest(players, ball, moment, range)?;
    let own = near.track.velocity(moment);
    let before = ball.velocity_over(moment, Track::SMOOTHING, 0);
    let after = ball.velocity_over(moment, 0, Track::SMOOTHING);
    let has_just_appeared = moment == Moment::ZERO || ball.get(moment - 1).is_none();
    let goes_with_player = before.distance(own) < PASSING_SPEED || after.distance(own) < PASSING_SPEED;
    let is_turned = after.distance(before) > PASSING_SPEED;
    (has_just_appeared || goes_with_player || is_turned).then_some(near.player)
}

#[derive(Debug, Clone, Copy)]
enum Holder {
    Attacker(Attacker),
    Defender,
}

fn holder_in_clip(clip: &Clip, moment: Moment) -> Option<Holder> {
    let attackers = clip.attackers.iter_enumerated().map(|(player, track)| (Holder::Attacker(player), track));
    let defenders = clip.defenders.iter().map(|track| (Holder::Defender, track));
    holder(attackers.chain(defenders), &clip.ball, moment, clip.params.possession_range)
}

/// The attackers' time with the ball.
pub(super) struct Possession {
    pub start: Holding,
    pub last: Moment,
}

/// The one moment as a possession, if an attacker has the ball then.
pub(super) fn at_moment(clip: &Clip, moment: Moment) -> Option<Possession> {
    let attacker = nearest(clip.attackers.iter_enumerated(), &clip.ball, moment, HOLDING_RANGE)?;
    let rival = nearest(clip.defenders.iter().enumerate(), &clip.ball, moment, attacker.distance - CLEARLY_NEARER);
    rival.is_none().then_some(Possession { start: Holding { player: attacker.player, moment }, last: moment })
}

/// From when an attacker first has the ball in the clip's span until before it is next out of play, by its position
/// or because `is_stopped` says so.
pub(super) fn first_in_play(clip: &Clip, is_stopped: impl Fn(Moment) -> bool) -> Option<Possession> {
    let is_out = |moment: Moment| clip.ball.get(moment).is_some_and(|ball| !clip.pitch.contains(ball, OVER_THE_LINE));
    let is_in_play = |moment: Moment| !is_out(moment) && !is_stopped(moment);
    let start = clip.span.moments().find_map(|moment| match holder_in_clip(clip, moment)? {
        Holder::Attacker(player) if is_in_play(moment) => Some(Holding { player, moment }),
        _ => None,
    })?;
    let last = Span::new(start.moment, clip.span.last).moments().take_while(|&moment| is_in_play(moment)).last()?;
    Some(Possession { start, last })
}

/// One attacker's time on the ball.
pub(crate) struct Spell {
    pub player: Attacker,
    pub last_touch: Moment,
}

/// Each attacker's spell in turn, until the defenders win the ball.
pub(crate) fn spells(clip: &Clip) -> Vec<Spell> {
    let mut spells = vec![Spell { player: clip.holder, last_touch: clip.span.first }];
    let mut ticks_lost: u32 = 0;
    for moment in clip.span.moments().skip(1) {
        match holder_in_clip(clip, moment) {
            Some(Holder::Attacker(player)) => {
                ticks_lost = 0;
                match spells.last_mut() {
                    Some(spell) if spell.player == player => spell.last_touch = moment,
                    _ => spells.push(Spell { player, last_touch: moment }),
                }
            }
            Some(Holder::Defender) => ticks_lost += 1,
            None => {}
        }
        if f64::from(ticks_lost) * TICK > LONGEST_BRUSH {
            break;
        }
    }
    spells
}

/// Whether the ball leaves a player's last touch as a shot does, or ends up in the goal.
pub(crate) fn is_shot(clip: &Clip, last_touch: Moment) -> bool {
    let released = last_touch + 1;
    let velocity = clip.ball.velocity_over(released, 0, SHOT_TICKS);
    clip.ball.get(released).is_some_and(|ball| flies_at_goal(ball, velocity, clip.pitch.goal())) || ends_in_goal(clip)
}

/// Fast, from within range, and no wider than half the goal outside a post.
fn flies_at_goal(ball: Point, velocity: Point, goal: Point) -> bool {
    let ahead = goal.x - ball.x;
    velocity.x > 0.0
        && velocity.length() > SHOT_SPEED
        && ahead < SHOT_RANGE
        && (ball.y + velocity.y * ahead / velocity.x).abs() < 2.0 * HALF_GOAL
}

fn ends_in_goal(clip: &Clip) -> bool {
    let last_seen = clip.ball.get(clip.span.last + 1).or(clip.ball.get(clip.span.last));
    last_seen.is_some_and(|ball| ball.x > clip.pitch.goal().x - GOAL_MOUTH && ball.y.abs() < HALF_GOAL)
}
