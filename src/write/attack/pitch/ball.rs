//! Where the ball goes on a route, moment by moment. A route that was not played has no track of its own.

use crate::attack::model::{Clip, Moment, Point, Span};
use crate::attack::{Action, Route, Step};

/// A shot takes no time in the model, and is shown over this many ticks.
pub(super) const SHOT_TICKS: usize = 6;

/// A step or a part of one, and the ball's way during it.
pub(super) struct Leg<'a> {
    pub step: &'a Step,
    /// The step's place in its route.
    pub place: usize,
    pub begins: Moment,
    /// Never empty.
    pub way: Vec<Point>,
}

impl Leg<'_> {
    pub(super) fn start(&self) -> Point {
        self.way[0]
    }

    pub(super) fn end(&self) -> Point {
        self.way[self.way.len() - 1]
    }

    /// Cuts a dribble short at `moment`, and gives the rest of it.
    pub(super) fn split_off(&mut self, moment: Moment) -> Self {
        let cut = moment.since(self.begins).min(self.way.len() - 1);
        let rest = Self { way: self.way[cut..].to_vec(), begins: self.begins + cut, ..*self };
        self.way.truncate(cut + 1);
        rest
    }
}

/// The steps that can be drawn, which in a plan that was not tampered with are all.
pub(super) fn legs<'a>(route: &'a Route, clip: &Clip) -> Vec<Leg<'a>> {
    let leg = |(place, step): (usize, &'a Step)| {
        let way = way(route, step, clip).filter(|way| !way.is_empty())?;
        Some(Leg { step, place, begins: clip.moment(step.time), way })
    };
    route.route.iter().enumerate().filter_map(leg).collect()
}

/// The ball at each moment of `span`. It stays where a route leaves it.
pub(super) fn track(route: &Route, clip: &Clip, span: Span) -> Vec<Option<Point>> {
    let legs = legs(route, clip);
    let at = |moment: Moment| match legs.iter().rfind(|leg| leg.begins <= moment) {
        Some(leg) => Some(leg.way.get(moment.since(leg.begins)).copied().unwrap_or(leg.end())),
        None => clip.attackers[clip.holder].get(clip.span.first),
    };
    span.moments().map(at).collect()
}

fn way(route: &Route, step: &Step, clip: &Clip) -> Option<Vec<Point>> {
    let moment = |time: f64| clip.moment(time).min(clip.ball.at.last_idx());
    let span = Span::new(moment(step.time), moment(step.arrives));
    let holder = &clip.attackers[clip.attacker(&step.from)?];
    let start = holder.get(span.first)?;
    Some(match step.action {
        Action::Dribble => span.moments().filter_map(|moment| holder.get(moment)).collect(),
        Action::Shot => straight(start, clip.pitch.goal(), SHOT_TICKS),
        Action::Pass | Action::LongPass => {
            let meant_for = || {
                let receiver = &clip.attackers[clip.attacker(&step.to)?];
                span.moments().rev().find_map(|moment| receiver.get(moment))
            };
            // A lost pass is drawn to where the real ball was lost.
            let lost_at = route.ends.filter(|_| step.lost).and_then(|ends| clip.ball.get(moment(ends.time)));
            straight(start, lost_at.or_else(meant_for)?, span.last.since(span.first).max(1))
        }
    })
}

fn straight(from: Point, to: Point, ticks: usize) -> Vec<Point> {
    (0..=ticks).map(|tick| from.toward(to, tick as f64 / ticks as f64)).collect()
}
