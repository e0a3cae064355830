//! The defence at one moment: where each defender is and is heading, who keeps goal, and the offside line.

use crate::attack::model::clip::{Clip, Track};
use crate::attack::model::geometry::Point;
use crate::attack::model::moments::Moment;

/// Tracking can jump; nobody runs faster than this many metres a second.
const FASTEST: f64 = 10.0;
/// How many metres off the line an unseen keeper stands.
const KEEPER_DEPTH: f64 = 2.0;
/// With this many in view, one of them is the keeper, however far out.
const WHOLE_TEAM: usize = 11;

#[derive(Clone, Copy)]
pub(super) struct Defender {
    pub at: Point,
    /// Where their run takes them before they can react.
    pub heading: Point,
}

pub(super) struct Defence {
    /// The nearest to the goal first. The first is the keeper, so there is always one.
    pub defenders: Vec<Defender>,
    /// The second-last defender's x.
    pub offside_line: f64,
    pub keeper_assumed: bool,
}

impl Defender {
    fn at(track: &Track, moment: Moment, reaction_time: f64) -> Option<Self> {
        let at = track.get(moment)?;
        let velocity = track.velocity(moment);
        let time = reaction_time * (FASTEST / velocity.length()).min(1.0);
        Some(Self { at, heading: Point::new(at.x + time * velocity.x, at.y + time * velocity.y) })
    }
}

impl Defence {
    pub(super) fn at(clip: &Clip, moment: Moment) -> Self {
        let goal = clip.pitch.goal();
        let in_view = clip.defenders.iter().filter_map(|track| Defender::at(track, moment, clip.params.reaction_time));
        let mut defenders: Vec<Defender> = in_view.collect();
        defenders.sort_by(|a, b| a.at.distance(goal).total_cmp(&b.at.distance(goal)));

        let goal_is_empty = defenders.first().is_none_or(|first| first.at.distance(goal) > clip.params.keeper_range);
        let keeper_assumed = goal_is_empty && defenders.len() < WHOLE_TEAM;
        if keeper_assumed {
            let in_goal = Point::new(goal.x - KEEPER_DEPTH, 0.0);
            defenders.insert(0, Defender { at: in_goal, heading: in_goal });
        }

        // With the keeper alone in view, the line is not known, and nobody is called offside.
        let offside_line = if defenders.len() > 1 { second_deepest(&defenders) } else { goal.x };
        Self { defenders, offside_line, keeper_assumed }
    }

    /// Everyone but the keeper.
    #[inline]
    pub(super) fn outfield(&self) -> &[Defender] {
        &self.defenders[1..]
    }
}

fn second_deepest(defenders: &[Defender]) -> f64 {
    let mut deepest = f64::MIN;
    let mut second = f64::MIN;
    for defender in defenders {
        second = second.max(deepest.min(defender.at.x));
        deepest = deepest.max(defender.at.x);
    }
    second
}
