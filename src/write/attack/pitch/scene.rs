//! What a picture shows, in metres: the moment, the routes before and after it, and the defenders who react.

use super::ball::{self, Leg};
use crate::attack::model::chances::{Reaction, reactions};
use crate::attack::model::{Attacker, Clip, Moment, Point};
use crate::attack::{Action, AttackPlan, Opening};
use crate::write::attack::decision::{Course, Decision};

/// A defender who would be fewer metres than this from their recorded place is left there.
const LEAST_MOVE: f64 = 1.0;
/// Among the options, a less likely shot is not worth the space that it would take to show the goal.
const REAL_CHANCE: f64 = 0.01;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Still,
    /// Each marker carries its track, for the page's script to move it along.
    Replay,
}

pub(super) struct Scene<'a> {
    pub plan: &'a AttackPlan,
    pub clip: &'a Clip,
    /// The options at one moment have none.
    pub decision: Option<Decision<'a>>,
    /// When the players are drawn.
    pub moment: Moment,
    /// Who has the ball then.
    pub holder: Attacker,
    pub recommended: Parts<'a>,
    pub played: Parts<'a>,
    /// On the recommended route, in order of time.
    pub reactions: Vec<Reaction>,
}

/// A route, cut at the decision.
#[derive(Default)]
pub(super) struct Parts<'a> {
    pub before: Vec<Leg<'a>>,
    /// What the player who decides does.
    pub decided: Vec<Leg<'a>>,
    pub later: Vec<Leg<'a>>,
}

impl<'a> Parts<'a> {
    fn of(course: &Course<'a>, clip: &Clip, moment: Moment) -> Self {
        let first_step = course.spell().first_step;
        let next_spell = course.spells.get(1).map_or(usize::MAX, |spell| spell.first_step);
        let mut parts = Self::default();
        for mut leg in ball::legs(course.route, clip) {
            if leg.place < first_step {
                parts.before.push(leg);
            } else if leg.place >= next_spell {
                parts.later.push(leg);
            } else if leg.step.action == Action::Dribble {
                let rest = leg.split_off(moment);
                parts.before.push(leg);
                parts.decided.extend((rest.way.len() > 1).then_some(rest));
            } else {
                parts.decided.push(leg);
            }
        }
        parts
    }

    /// From the decision on.
    pub(super) fn after(&self) -> impl DoubleEndedIterator<Item = &Leg<'a>> + Clone {
        self.decided.iter().chain(&self.later)
    }
}

impl<'a> Scene<'a> {
    pub(super) fn of(plan: &'a AttackPlan, clip: &'a Clip) -> Self {
        let mut scene = Self {
            plan,
            clip,
            decision: None,
            moment: clip.span.first,
            holder: clip.holder,
            recommended: Parts::default(),
            played: Parts::default(),
            reactions: Vec::new(),
        };
        if plan.holder.is_some() {
            return scene;
        }
        let decision = Decision::of(plan, clip);
        scene.moment = clip.moment(decision.time).clamp(clip.span.first, clip.span.last);
        scene.holder = clip.attacker(decision.holder()).unwrap_or(clip.holder);
        scene.recommended = Parts::of(&decision.recommended, clip, scene.moment);
        if let Some(played) = &decision.played {
            scene.played = Parts::of(played, clip, scene.moment);
        }
        scene.reactions = reactions(clip, decision.recommended.route);
        scene.reactions.retain(|reaction| {
            let recorded = clip.defenders.get(reaction.defender).and_then(|defender| defender.get(reaction.moment));
            recorded.is_some_and(|recorded| recorded.distance(reaction.at) >= LEAST_MOVE)
        });
        scene.decision = Some(decision);
        scene
    }

    /// Where the ball is at the moment shown.
    pub(super) fn ball(&self) -> Option<Point> {
        self.clip.attackers[self.holder].get(self.moment)
    }

    pub(super) fn reactions_at(&self, moment: Moment) -> impl Iterator<Item = &Reaction> {
        self.reactions.iter().filter(move |reaction| reaction.moment == moment)
    }

    /// The defenders who react to the recommended route's shot, if that comes after the moment shown.
    pub(super) fn reactions_to_shot(&self) -> impl Iterator<Item = &Reaction> {
        let shot = self.recommended.later.last().filter(|leg| leg.step.action == Action::Shot);
        shot.into_iter().flat_map(|shot| self.reactions_at(shot.begins))
    }

    /// The steps that are drawn in full: all that is recommended, and the played decision.
    pub(super) fn main_legs(&self) -> impl Iterator<Item = &Leg<'a>> {
        self.recommended.after().chain(&self.played.decided)
    }

    /// The holder, and whoever those steps go to.
    pub(super) fn involved(&self) -> Vec<Attacker> {
        let passes = self.main_legs().filter(|leg| leg.step.action != Action::Shot);
        let mut involved = vec![self.holder];
        for player in passes.filter_map(|leg| self.clip.attacker(&leg.step.to)) {
            if !involved.contains(&player) {
                involved.push(player);
            }
        }
        involved
    }

    /// What a still picture must have in view.
    pub(super) fn focus(&self) -> Vec<Point> {
        let clip = self.clip;
        if self.decision.is_none() {
            let attackers = clip.attackers.iter().filter_map(|player| player.get(self.moment));
            let is_a_chance = |option: &Opening| option.action == Action::Shot && option.success >= REAL_CHANCE;
            let goal = self.plan.options.iter().any(is_a_chance).then(|| clip.pitch.goal());
            return attackers.chain(goal).collect();
        }
        let mut focus: Vec<Point> = self.main_legs().flat_map(|leg| leg.way.iter().copied()).collect();
        focus.extend(self.involved().into_iter().filter_map(|player| clip.attackers[player].get(self.moment)));
        focus.extend(self.reactions_at(self.moment).map(|reaction| reaction.at));
        focus
    }

    /// What a replay must have in view: that, and both routes from end to end.
    pub(super) fn whole_play(&self) -> Vec<Point> {
        let rest = self.recommended.before.iter().chain(&self.played.before).chain(&self.played.later);
        self.focus().into_iter().chain(rest.flat_map(|leg| leg.way.iter().copied())).collect()
    }
}
