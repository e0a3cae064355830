//! The moment to show a coach: where the recommended route and the played one part.
//!
//! Two routes part when the same player has the ball on both, and does different things with it. They may meet again:
//! if one passes to Lee a second sooner, Lee soon has the ball on both. So there can be several partings, and the one
//! to show is that from which the recommended route gains most, up to the next.

use super::wording::recommended;
use crate::attack::model::Clip;
use crate::attack::{Action, AttackPlan, Route, Step};

/// The same pass within this many seconds is the same decision, and a shorter dribble is only a touch.
pub(super) const SAME_TIME: f64 = 0.55;

/// One player's time on the ball.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spell<'a> {
    pub player: &'a str,
    /// By the file's clock.
    pub from: f64,
    pub to: f64,
    /// Where its steps begin in the route.
    pub first_step: usize,
    /// The pass or shot that ends it. The last spell of a route may have none.
    pub release: Option<&'a Step>,
}

/// What is left of a route at the decision.
pub(super) struct Course<'a> {
    pub route: &'a Route,
    /// From that of the player who decides; never empty.
    pub spells: Vec<Spell<'a>>,
}

/// Why this is the moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// The routes do different things.
    Differs,
    /// Both play the same pass, and the real one is lost.
    PassLost,
    /// The routes never part, so it is the recommended route's last pass, or else its end.
    NoDifference,
    /// The same moment, where nothing is known of what was played.
    NothingPlayed,
}

pub(super) struct Decision<'a> {
    pub time: f64,
    pub reason: Reason,
    pub recommended: Course<'a>,
    pub played: Option<Course<'a>>,
}

/// A spell of each route, by their places, in which one player has the ball at one time.
#[derive(Debug, Clone, Copy)]
struct Meeting {
    recommended: usize,
    played: usize,
    /// When the first of the two ends.
    time: f64,
}

impl<'a> Decision<'a> {
    pub(super) fn of(plan: &'a AttackPlan, clip: &'a Clip) -> Self {
        let mut recommended = Course::whole(recommended(plan), clip);
        let mut played = plan.played.as_ref().map(|played| Course::whole(played, clip));
        let parting = played.as_ref().and_then(|played| costliest_parting(&recommended, played));
        let meeting = parting.unwrap_or_else(|| telling_moment(&recommended));
        recommended.skip(meeting.recommended);
        if let Some(played) = &mut played {
            played.skip(meeting.played);
        }
        let reason = match &played {
            None => Reason::NothingPlayed,
            Some(_) if parting.is_none() => Reason::NoDifference,
            Some(played) if ends_alike(recommended.spell(), played.spell()) => Reason::PassLost,
            Some(_) => Reason::Differs,
        };
        Self { time: meeting.time, reason, recommended, played }
    }

    /// The id of the player who decides.
    pub(super) fn holder(&self) -> &'a str {
        self.recommended.spell().player
    }
}

impl<'a> Course<'a> {
    fn whole(route: &'a Route, clip: &'a Clip) -> Self {
        let begin = |player, time, first_step| Spell { player, from: time, to: time, first_step, release: None };
        let mut spells = Vec::new();
        let mut spell = begin(&clip.attackers[clip.holder].name, clip.time(clip.span.first), 0);
        for (place, step) in route.route.iter().enumerate() {
            if step.action == Action::Dribble {
                spell.to = step.arrives;
                continue;
            }
            spell.to = step.time;
            spell.release = Some(step);
            if step.action == Action::Shot || step.lost {
                break;
            }
            spells.push(spell);
            spell = begin(&step.to, step.arrives, place + 1);
        }
        spells.push(spell);
        Self { route, spells }
    }

    /// Drops so many spells, but never the last.
    fn skip(&mut self, spells: usize) {
        self.spells.drain(..spells.min(self.spells.len() - 1));
    }

    /// That of the player who decides.
    pub(super) fn spell(&self) -> &Spell<'a> {
        &self.spells[0]
    }

    /// The chance of getting as far as `time`, or with no time, of a goal. A dribble's risk is spread evenly over it.
    fn chance_by(&self, time: Option<f64>) -> f64 {
        let Some(time) = time else { return self.route.value.or(self.route.goal_probability).unwrap_or(0.0) };
        let chance = |step: &Step| {
            let is_under_way = step.action == Action::Dribble && time < step.arrives;
            let share = if is_under_way { (time - step.time) / (step.arrives - step.time) } else { 1.0 };
            libm::pow(step.success.unwrap_or(1.0), share)
        };
        self.route.route.iter().filter(|step| step.time < time).map(chance).product()
    }

    /// The chance of getting from `start` to `end`.
    fn chance_between(&self, start: f64, end: Option<f64>) -> f64 {
        self.chance_by(end) / self.chance_by(Some(start)).max(f64::MIN_POSITIVE)
    }
}

/// Whether two spells end at about one time, with the ball sent to the same place or kept.
fn ends_alike(one: &Spell<'_>, other: &Spell<'_>) -> bool {
    let target = |spell: &Spell<'_>| spell.release.map(|step| step.to.clone());
    target(one) == target(other) && (one.to - other.to).abs() <= SAME_TIME
}

/// In order of time.
fn partings(recommended: &[Spell<'_>], played: &[Spell<'_>]) -> Vec<Meeting> {
    let mut partings = Vec::new();
    for (place, one) in recommended.iter().enumerate() {
        for (played_place, other) in played.iter().enumerate().filter(|(_, other)| other.player == one.player) {
            let time = one.to.min(other.to);
            let overlap = one.from.max(other.from) <= time;
            // The same pass may take longer to arrive on one route than the receiver keeps it on the other.
            let came_alike = match (place.checked_sub(1), played_place.checked_sub(1)) {
                (Some(before), Some(played_before)) => ends_alike(&recommended[before], &played[played_before]),
                (before, played_before) => before == played_before,
            };
            let is_lost = other.release.is_some_and(|step| step.lost);
            if (overlap || came_alike) && (is_lost || !ends_alike(one, other)) {
                partings.push(Meeting { recommended: place, played: played_place, time });
            }
        }
    }
    partings
}

fn costliest_parting(recommended: &Course<'_>, played: &Course<'_>) -> Option<Meeting> {
    let partings = partings(&recommended.spells, &played.spells);
    let gain = |place: usize| {
        let start = partings[place].time;
        let end = partings.get(place + 1).map(|next| next.time);
        recommended.chance_between(start, end) / played.chance_between(start, end).max(f64::MIN_POSITIVE)
    };
    let gains = (0..partings.len()).map(|place| (gain(place), partings[place]));
    gains.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, parting)| parting)
}

/// The last pass, which makes the chance; with no pass, the end.
fn telling_moment(course: &Course<'_>) -> Meeting {
    let place = course.spells.len().saturating_sub(2);
    Meeting { recommended: place, played: place, time: course.spells[place].to }
}
