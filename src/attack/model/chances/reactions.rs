//! Where the defenders would have been on a route, for its picture.

use super::choice::Carry;
use super::model::Model;
use super::shot::Shot;
use crate::attack::model::clip::{Clip, Holding};
use crate::attack::model::geometry::Point;
use crate::attack::model::moments::{Moment, Span};
use crate::attack::model::steps::{Action, Route};

/// A defender who is not where the recording has them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Reaction {
    pub moment: Moment,
    /// Their place among the clip's defenders.
    pub defender: usize,
    pub at: Point,
}

/// The presser and the keeper at each moment of a route, in order of time. From the moment after a pass is played,
/// they go for the receiver. There are none where the defenders keep their recorded runs.
pub(crate) fn reactions(clip: &Clip, route: &Route) -> Vec<Reaction> {
    let model = Model::new(clip);
    let mut reactions = Vec::new();
    let mut since = clip.span.first;
    for step in route.route.iter().filter(|step| step.action != Action::Shot) {
        let Some(player) = clip.attacker(&step.to) else { break };
        let begins = clip.moment(step.time).min(clip.span.last);
        if step.action != Action::Dribble {
            since = begins;
        }
        for moment in Span::new(begins + 1, clip.moment(step.arrives).min(clip.span.last)).moments() {
            reactions.extend(to_carry(&model, Carry { holding: Holding { player, moment }, since, is_crossed: false }));
        }
    }
    reactions
}

fn to_carry(model: &Model<'_>, carry: Carry) -> Vec<Reaction> {
    let Some(press) = carry.press(model) else { return Vec::new() };
    let moment = carry.holding.moment;
    let presser = press.presser.map(|presser| (presser.defender, presser.at));
    let keeper = model.defence(moment).keeper_in_view().and_then(|keeper| keeper.track);
    let keeper = keeper.zip(Shot::of(model, &press, false).keeper_moved_to(model, &press));
    presser.into_iter().chain(keeper).map(|(defender, at)| Reaction { moment, defender, at }).collect()
}
