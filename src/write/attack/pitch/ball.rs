//! Where the ball goes on a route, moment by moment. A route that was not played has no track of its own.

use crate::attack::model::{Clip, Point, Span};
use crate::attack::{Action, Route, Step};

/// A shot takes no time in the model, and is shown over this many ticks.
const SHOT_TICKS: usize = 6;

/// A step, and the ball's way during it.
pub(super) struct Leg<'a> {
    pub step: &'a Step,
    pub way: Vec<Point>,
}

/// The steps that can be drawn, which in a plan that was not tampered with are all.
pub(super) fn legs<'a>(route: &'a Route, clip: &Clip) -> Vec<Leg<'a>> {
    route.route.iter().filter_map(|step| Some(Leg { step, way: way(step, clip)? })).collect()
}

/// The ways end to end, with the point that two share only once.
pub(super) fn whole_way(legs: &[Leg<'_>]) -> Vec<Point> {
    let mut whole = Vec::new();
    for leg in legs {
        whole.pop();
        whole.extend(&leg.way);
    }
    whole
}

fn way(step: &Step, clip: &Clip) -> Option<Vec<Point>> {
    let span = Span::new(clip.moment(step.time), clip.moment(step.arrives).min(clip.ball.at.last_idx()));
    let holder = &clip.attackers[clip.attacker(&step.from)?];
    let start = holder.get(span.first)?;
    Some(match step.action {
        Action::Dribble => span.moments().filter_map(|moment| holder.get(moment)).collect(),
        Action::Shot => straight(start, clip.pitch.goal(), SHOT_TICKS),
        Action::Pass | Action::LongPass => {
            let receiver = &clip.attackers[clip.attacker(&step.to)?];
            let end = span.moments().rev().find_map(|moment| receiver.get(moment))?;
            straight(start, end, span.last.since(span.first).max(1))
        }
    })
}

fn straight(from: Point, to: Point, ticks: usize) -> Vec<Point> {
    (0..=ticks).map(|tick| from.toward(to, tick as f64 / ticks as f64)).collect()
}
