//! Who has the ball over a whole clip: the likeliest sequence of holders, by Viterbi's method.
//!
//! No one frame settles it. A tracked ball is often two metres from its carrier and nearer to a marker, and a pass
//! goes close by players who never touch it. So each moment only gives *evidence* for each player near the ball: it is
//! close, it moves with them, it turns beside them. A change of holder has a price, and a change of team a higher one.
//! The sequence with the most evidence, less its prices, is taken. A marker who is nearer for half a second does not
//! earn the price of winning the ball and losing it again, but one touch that turns a pass earns that of receiving it.

use super::in_play::InPlay;
use crate::attack::model::{Attacker, Clip, Moment, Point, Span, Track};

/// Nearness is evidence up to this many metres beyond the parameter `possession_range`, and counts against after that.
const TRACKING_ERROR: f64 = 1.0;
/// Nobody is thought of who is this many metres further still.
const OUT_OF_THE_QUESTION: f64 = 2.0;
/// Evidence for each metre nearer, at each moment.
const NEARNESS: f64 = 0.6;
/// A ball may move this many metres a second against its carrier. Each one more counts against, by so much.
const CARRIED_SPEED: f64 = 4.0;
const FLYING_BY: f64 = 0.35;
/// Evidence for a ball that moves exactly with a player. It is less and less up to that speed.
const IN_STEP: f64 = 0.8;
/// What counts against a defender at each moment, since the clip is known to be the other team's attack.
const AGAINST_THE_RUN_OF_PLAY: f64 = 0.25;
/// What counts against a player at each moment that the ball is high.
const OVERHEAD: f64 = 1.5;
/// The ball's velocity changes by jitter alone: by so many metres a second, and by this share of its speed.
const JITTER: f64 = 3.0;
const JITTER_SHARE: f64 = 0.2;
/// Evidence for each metre a second of a turn beyond that, and the most that one turn gives.
const TURNING: f64 = 1.0;
const CLEAR_TOUCH: f64 = 8.0;
/// A turn is measured over this many ticks to a side.
const TURN_TICKS: usize = 3;
/// The price of having the ball first, of taking it up again, of getting it from a teammate, and of winning it.
const FIRST_TOUCH: f64 = 1.0;
const ANOTHER_TOUCH: f64 = 0.5;
const RECEIVING: f64 = 3.5;
const WINNING: f64 = 7.0;
/// Teammates within this many metres seldom hand the ball over, and the tracking often seems to, so it has this price.
const SIDE_BY_SIDE: f64 = 3.0;
const HANDING_OVER: f64 = 9.0;
/// A ball that has been this many metres from a player must be received again.
const OUT_OF_REACH: f64 = 7.0;
/// A ball that nobody has had for this many ticks is anybody's, and has this price for the other team.
const LOOSE_TICKS: usize = 20;
const PICKING_UP: f64 = 4.0;
/// A ball that closes on a player, or leaves them, by this many metres in a tick is on its way.
const ON_ITS_WAY: f64 = 0.3;
/// Within this many metres it is at their feet all the same.
const AT_THE_FEET: f64 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Attacker(Attacker),
    Defender(usize),
}

/// A time for which the ball is seen with one player. The next may be the same player's.
#[derive(Debug, Clone, Copy)]
pub(super) struct Contact {
    pub holder: Holder,
    pub span: Span,
}

impl Contact {
    pub(super) fn attacker(&self) -> Option<Attacker> {
        match self.holder {
            Holder::Attacker(player) => Some(player),
            Holder::Defender(_) => None,
        }
    }
}

/// The best sequence so far that ends in some state.
#[derive(Debug, Clone, Copy)]
struct Path {
    score: f64,
    /// Its last moment on the ball, in the list of all [`Touch`]es.
    last: Option<usize>,
}

/// One moment on the ball, in some sequence.
struct Touch {
    player: usize,
    moment: Moment,
    before: Option<usize>,
}

impl Path {
    const NONE: Self = Self { score: f64::NEG_INFINITY, last: None };

    fn paying(self, price: f64) -> Self {
        Self { score: self.score - price, ..self }
    }

    fn or_better(self, other: Self) -> Self {
        if other.score > self.score { other } else { self }
    }

    fn best_of(paths: &[Self]) -> Self {
        paths.iter().copied().fold(Self::NONE, Self::or_better)
    }
}

/// Every contact while the ball is in play, in order.
pub(super) fn contacts(clip: &Clip, in_play: &InPlay, is_drawn: bool) -> Vec<Contact> {
    let players: Vec<&Track> = clip.players().collect();
    let attackers = clip.attackers.len();
    let mut touches: Vec<Touch> = Vec::new();
    // For each player, the best sequence in which they have the ball now, and the best in which they had it last.
    let mut holding = vec![Path::NONE; players.len()];
    let mut had_it_last = vec![Path::NONE; players.len()];
    let mut is_within_reach = vec![false; players.len()];
    let untouched = Path { score: 0.0, last: None };

    for ball in Sight::all(clip, in_play, is_drawn) {
        let Some(ball) = ball else {
            holding.fill(Path::NONE);
            continue;
        };
        let with_attackers = Path::best_of(&had_it_last[..attackers]);
        let with_defenders = Path::best_of(&had_it_last[attackers..]);
        for (player, track) in players.iter().enumerate() {
            if track.get(ball.moment).is_some_and(|at| at.distance(ball.at) > OUT_OF_REACH) {
                is_within_reach[player] = false;
            }
            let Some(evidence) = ball.evidence_for(track, clip.params.possession_range) else {
                holding[player] = Path::NONE;
                continue;
            };
            let evidence = if player < attackers { evidence } else { evidence - AGAINST_THE_RUN_OF_PLAY };
            let (own, other) =
                if player < attackers { (with_attackers, with_defenders) } else { (with_defenders, with_attackers) };
            let is_loose = other.last.is_some_and(|last| ball.moment.since(touches[last].moment) > LOOSE_TICKS);
            let teammate = own.last.and_then(|last| players[touches[last].player].get(ball.moment));
            let is_beside = teammate.zip(track.get(ball.moment)).is_some_and(|(a, b)| a.distance(b) < SIDE_BY_SIDE);
            let way_in = holding[player]
                .or_better(had_it_last[player].paying(if is_within_reach[player] { ANOTHER_TOUCH } else { RECEIVING }))
                .or_better(own.paying(if is_beside { HANDING_OVER } else { RECEIVING }))
                .or_better(other.paying(if is_loose { PICKING_UP } else { WINNING }))
                .or_better(untouched.paying(FIRST_TOUCH));
            holding[player] = Path { score: way_in.score + evidence, last: Some(touches.len()) };
            if holding[player].score > had_it_last[player].score {
                had_it_last[player] = holding[player];
                is_within_reach[player] = true;
            }
            touches.push(Touch { player, moment: ball.moment, before: way_in.last });
        }
    }

    let best = untouched.or_better(Path::best_of(&had_it_last));
    let mut sequence: Vec<&Touch> =
        std::iter::successors(best.last, |&touch| touches[touch].before).map(|touch| &touches[touch]).collect();
    sequence.reverse();
    let runs = sequence.chunk_by(|a, b| a.player == b.player && a.moment + 1 == b.moment);
    runs.map(|run| {
        let player = run[0].player;
        let holder = player.checked_sub(attackers).map_or(Holder::Attacker(Attacker::new(player)), Holder::Defender);
        let span = Span::new(run[0].moment, run[run.len() - 1].moment);
        Contact { holder, span: without_flight(span, players[player], &clip.ball) }
    })
    .collect()
}

/// A slow pass is near its players for a while at each end. This cuts a contact down to reception and release.
fn without_flight(mut span: Span, player: &Track, ball: &Track) -> Span {
    let distance = |moment: Moment| Some(player.get(moment)?.distance(ball.get(moment)?));
    let is_further = |far: Moment, near: Moment| match (distance(far), distance(near)) {
        (Some(far), Some(near)) => far > AT_THE_FEET && far - near > ON_ITS_WAY,
        _ => false,
    };
    while span.first < span.last && is_further(span.last, span.last - 1) {
        span.last -= 1;
    }
    while span.first < span.last && is_further(span.first, span.first + 1) {
        span.first += 1;
    }
    span
}

/// The ball at one moment.
struct Sight {
    moment: Moment,
    at: Point,
    /// Its velocity just before and just after, where it was seen then.
    velocities: [Option<Point>; 2],
    /// The evidence that somebody plays it just now.
    touch: f64,
    /// Whether nothing is known of it on one side, though it cannot have come from nowhere.
    is_at_an_end: bool,
    is_high: bool,
}

impl Sight {
    /// For each moment, if the ball is seen in play.
    fn all<'a>(clip: &'a Clip, in_play: &'a InPlay, is_drawn: bool) -> impl Iterator<Item = Option<Self>> + 'a {
        let ball = &clip.ball;
        let turns: Vec<f64> = ball.at.indices().map(|moment| turn(ball, moment)).collect();
        ball.at.indices().map(move |moment| {
            let at = ball.get(moment).filter(|_| in_play.at(moment))?;
            // A turn shows in the ticks round it too, and only its peak is the touch.
            let nearby = Span::new(moment.back(TURN_TICKS - 1), moment + (TURN_TICKS - 1));
            let turn = turns[moment.index()];
            let is_peak = nearby.moments().filter_map(|other| turns.get(other.index())).all(|&other| other <= turn);
            // Whoever draws a play starts and ends the ball's path at a player.
            let is_first = moment == Moment::ZERO || is_drawn && ball.get(moment - 1).is_none();
            let is_last = is_drawn && ball.get(moment + 1).is_none();
            let touch = match (is_first || is_last, is_drawn) {
                (true, true) => CLEAR_TOUCH,
                // A window that is cut at a pass shows the passer for one moment only.
                (true, false) => RECEIVING,
                (false, _) => 0.0,
            };
            Some(Self {
                moment,
                at,
                velocities: [
                    ball.get(moment.back(1)).map(|_| ball.velocity_over(moment, Track::SMOOTHING, 0)),
                    ball.get(moment + 1).map(|_| ball.velocity_over(moment, 0, Track::SMOOTHING)),
                ],
                touch: if is_peak { (TURNING * turn).clamp(touch, CLEAR_TOUCH) } else { touch },
                is_at_an_end: is_first || is_last,
                is_high: clip.high_ball.binary_search(&moment).is_ok(),
            })
        })
    }

    /// How much speaks for a player having the ball, against nobody having it. `None` if it is out of the question.
    fn evidence_for(&self, player: &Track, possession_range: f64) -> Option<f64> {
        let range = possession_range + TRACKING_ERROR;
        let distance = player.get(self.moment)?.distance(self.at);
        if distance > range + OUT_OF_THE_QUESTION {
            return None;
        }
        let own = player.velocity(self.moment);
        let speeds = self.velocities.iter().flatten().map(|velocity| velocity.distance(own));
        let speed = speeds.reduce(f64::min).filter(|_| !self.is_at_an_end).unwrap_or(0.0);
        let in_step = IN_STEP * (1.0 - speed / CARRIED_SPEED).max(0.0);
        let flying_by = FLYING_BY * (speed - CARRIED_SPEED).max(0.0);
        // A ball that is played first time is fast on both sides, so its speed says nothing against a clear touch.
        let flying_by = flying_by * (1.0 - self.touch / CLEAR_TOUCH);
        let touch = self.touch * (1.0 - (distance / (range + OUT_OF_THE_QUESTION)).powi(2));
        let overhead = if self.is_high { OVERHEAD } else { 0.0 };
        Some(NEARNESS * (range - distance) + in_step + touch - flying_by - overhead)
    }
}

/// By how many metres a second the ball's velocity changes at a moment, beyond what jitter explains.
pub(super) fn turn(ball: &Track, moment: Moment) -> f64 {
    if moment == Moment::ZERO || ball.get(moment - 1).is_none() || ball.get(moment + 1).is_none() {
        return 0.0;
    }
    let before = ball.velocity_over(moment, TURN_TICKS, 0);
    let after = ball.velocity_over(moment, 0, TURN_TICKS);
    (after.distance(before) - JITTER - JITTER_SHARE * before.length().min(after.length())).max(0.0)
}
