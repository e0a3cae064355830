//! Who has the ball, judged by one moment.

use crate::attack::model::{Clip, Holding, Moment, Track};

/// At one moment, the nearest player within this many metres of the ball has it.
pub(in crate::attack::tracking) const HOLDING_RANGE: f64 = 3.0;
/// Unless a defender is this many metres nearer still.
const CLEARLY_NEARER: f64 = 1.0;
/// A ball that passes a player faster than this, in metres a second, and is not turned by as much, is not theirs.
const PASSING_SPEED: f64 = 5.0;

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
pub(in crate::attack::tracking) fn holder_in_frame<'a, P>(
    players: impl Iterator<Item = (P, &'a Track)>,
    ball: &Track,
    moment: Moment,
) -> Option<P> {
    nearest(players, ball, moment, HOLDING_RANGE).map(|near| near.player)
}

/// Who has the ball, judged also by how it moves: the nearest player within `range`, unless it only flies by.
pub(in crate::attack::tracking) fn holder<'a, P>(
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

/// The attacker who has the ball, judged as by [`holder`].
pub(super) fn attacker_with_ball(clip: &Clip, moment: Moment) -> Option<Holding> {
    let attackers = clip.attackers.iter_enumerated().map(|(player, track)| (Some(player), track));
    let defenders = clip.defenders.iter().map(|track| (None, track));
    let player = holder(attackers.chain(defenders), &clip.ball, moment, clip.params.possession_range)??;
    Some(Holding { player, moment })
}

/// The attacker who has the ball at a moment that is asked about, and so gets the benefit of the doubt.
pub(in crate::attack::tracking) fn at_moment(clip: &Clip, moment: Moment) -> Option<Holding> {
    let attacker = nearest(clip.attackers.iter_enumerated(), &clip.ball, moment, HOLDING_RANGE)?;
    let rival = nearest(clip.defenders.iter().enumerate(), &clip.ball, moment, attacker.distance - CLEARLY_NEARER);
    rival.is_none().then_some(Holding { player: attacker.player, moment })
}
