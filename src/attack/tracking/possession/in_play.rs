//! When the ball is in play, and whether it left by the goal.
//!
//! Tracking puts a ball over the line that never crossed it: by jitter beside the line, and by metres when the ball
//! is in the air. A restart takes time, so a ball that is soon back was never out.

use crate::attack::model::{Clip, Defenders, HALF_GOAL, Moment, Point, Span};
use index_vec::IndexVec;

/// The whole ball must be over the line, and tracking is not exact.
const OVER_THE_LINE: f64 = 0.3;
/// No restart is taken within this many ticks.
const QUICKEST_RESTART: usize = 10;
/// A ball that is back within this many ticks may have run along the line, or have been in the air,
const LONGEST_STRAY: usize = 40;
/// if it was seen outside for no more ticks than this, and by no more metres.
const LONGEST_ALONG_THE_LINE: usize = 15;
const JUST_OVER: f64 = 1.5;
/// A ball that is last seen between the posts, within this many metres of the line, has gone in.
const GOAL_MOUTH: f64 = 0.5;
/// The net stops a ball within this many metres of the line. One that flies on for these ticks went over the bar.
const NET_DEPTH: f64 = 4.0;
const TICKS_IN_THE_NET: usize = 10;
/// Metres outside a post at which tracking may still put a ball that is in the net.
const SIDE_NETTING: f64 = 0.3;

pub(super) struct InPlay(IndexVec<Moment, bool>);

impl InPlay {
    /// `is_called_dead` gives what the file itself says.
    pub(super) fn of(clip: &Clip, is_called_dead: impl Fn(Moment) -> bool) -> Self {
        let mut in_play: IndexVec<Moment, bool> = clip.ball.at.indices().map(|at| !is_called_dead(at)).collect();
        let mut moment = Moment::ZERO;
        while moment < in_play.len() {
            if !is_out(clip, moment, OVER_THE_LINE) {
                moment += 1;
                continue;
            }
            let is_back = |&later: &Moment| clip.ball.get(later).is_some() && !is_out(clip, later, OVER_THE_LINE);
            let back = (moment.index()..in_play.len()).map(Moment::new).find(is_back);
            let away = Span::new(moment, back.unwrap_or(in_play.len_idx()) - 1);
            // Recorded defenders keep the rule that goes with them, by which one frame is enough.
            let is_forgiven = clip.defending == Defenders::Reacting && back.is_some() && only_strays(clip, away);
            if !is_forgiven {
                in_play[away.first..=away.last].raw.fill(false);
            }
            moment = away.last + 1;
        }
        Self(in_play)
    }

    pub(super) fn at(&self, moment: Moment) -> bool {
        self.0.get(moment).is_some_and(|&in_play| in_play)
    }

    /// The last moment before the next stoppage, or else the last of the clip.
    pub(super) fn until(&self, from: Moment) -> Moment {
        let rest = Span::new(from, self.0.last_idx());
        rest.moments().take_while(|&moment| self.at(moment)).last().unwrap_or(from)
    }
}

fn is_out(clip: &Clip, moment: Moment, margin: f64) -> bool {
    clip.ball.get(moment).is_some_and(|ball| !clip.pitch.contains(ball, margin))
}

/// Whether the ball stayed in play for a time in which it was never seen on the pitch.
fn only_strays(clip: &Clip, away: Span) -> bool {
    // A window may open on a throw-in.
    if away.first == Moment::ZERO {
        return false;
    }
    let is_low = |moment: &Moment| clip.high_ball.binary_search(moment).is_err();
    let seen_low = || away.moments().filter(|&moment| clip.ball.get(moment).is_some()).filter(is_low);
    let is_along_the_line = seen_low().count() <= LONGEST_ALONG_THE_LINE
        && seen_low().all(|moment| !is_out(clip, moment, JUST_OVER) && !clip.ball.get(moment).is_some_and(is_central));
    away.count() <= QUICKEST_RESTART || away.count() <= LONGEST_STRAY && is_along_the_line
}

fn is_central(ball: Point) -> bool {
    ball.y.abs() < HALF_GOAL + SIDE_NETTING
}

/// Whether the ball is seen outside the lines just after `last`.
pub(super) fn leaves_the_pitch(clip: &Clip, last: Moment) -> bool {
    is_out(clip, last + 1, OVER_THE_LINE)
}

/// Whether the ball is in the goal when play ends at `last`.
pub(super) fn ends_in_goal(clip: &Clip, last: Moment) -> bool {
    let goal_line = clip.pitch.goal().x;
    let seen = |moment: Moment| Some((moment, clip.ball.get(moment)?));
    let Some((moment, ball)) = Span::new(Moment::ZERO, last + 1).moments().rev().find_map(seen) else { return false };
    // A fast ball is well past the line in its first frame outside, so its path is traced back.
    let crossing = match clip.ball.get(moment.back(1)) {
        Some(before) if before.x < goal_line && goal_line < ball.x => {
            before.toward(ball, (goal_line - before.x) / (ball.x - before.x))
        }
        _ => ball,
    };
    ball.x > goal_line - GOAL_MOUTH && is_central(crossing)
}

/// Whether a ball that [`ends_in_goal`] as seen from above went under the bar.
pub(super) fn stays_in_the_net(clip: &Clip, last: Moment) -> bool {
    let mut afterwards = Span::new(last, last + TICKS_IN_THE_NET).moments().filter_map(|moment| clip.ball.get(moment));
    afterwards.all(|ball| ball.x < clip.pitch.goal().x + NET_DEPTH)
}
