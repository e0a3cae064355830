//! Who keeps goal. It matters twice: a keeper does not block or press as the others do, and is one of the two
//! defenders who set the offside line.
//!
//! A keeper is known by name or shirt. Failing that, it is whoever stands where only a keeper would: nearest the goal,
//! and closer to it than a back line ever is with the ball so far out. If nobody does, the keeper is out of view.

use super::clip::{Clip, Track};
use super::moments::Moment;
use crate::base::words::fold;

/// A name that has one of these as a word is a keeper's.
const KEEPER_WORDS: [&str; 16] = [
    "gk",
    "keeper",
    "goalkeeper",
    "goalie",
    "골키퍼",
    "ゴールキーパー",
    "キーパー",
    "门将",
    "門將",
    "守门员",
    "portero",
    "arquero",
    "gardien",
    "torwart",
    "torhüter",
    "goleiro",
];
const KEEPER_SHIRT: &str = "1";
/// With this many in view, one of them is the keeper, however far out.
pub(super) const WHOLE_TEAM: usize = 11;
/// A keeper stands within this share of the ball's distance from the goal line, or else within the goal area's depth.
const KEEPER_SHARE: f64 = 0.3;
const GOAL_AREA_DEPTH: f64 = 5.5;

/// The keeper's places among a clip's defenders. Tracking that renames a player gives more than one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Keepers {
    Named(Vec<usize>),
    ByPlace(Vec<usize>),
}

impl Keepers {
    pub(crate) fn of(clip: &Clip) -> Self {
        let named: Vec<usize> = (0..clip.defenders.len()).filter(|&place| is_named(&clip.defenders[place])).collect();
        if !named.is_empty() {
            return Self::Named(named);
        }
        // A broadcast may show eleven for a moment by counting someone twice.
        let is_whole_team =
            2 * clip.span.moments().filter(|&moment| has_whole_team(clip, moment)).count() > clip.span.count();
        let in_goal: Vec<Option<usize>> =
            clip.span.moments().map(|moment| in_goal(clip, moment, is_whole_team)).collect();
        let keeps_goal = |&place: &usize| {
            let in_view = clip.span.moments().filter(|&moment| clip.defenders[place].get(moment).is_some()).count();
            let in_goal_for = in_goal.iter().filter(|&&one| one == Some(place)).count();
            // One who starts in goal and rushes out is a keeper, and one who only ends up there is covering.
            in_goal[0] == Some(place) || 2 * in_goal_for > in_view
        };
        Self::ByPlace((0..clip.defenders.len()).filter(keeps_goal).collect())
    }

    pub(crate) fn places(&self) -> &[usize] {
        match self {
            Self::Named(places) | Self::ByPlace(places) => places,
        }
    }
}

fn is_named(player: &Track) -> bool {
    let is_keeper_word = |word: &str| KEEPER_WORDS.iter().any(|known| fold(known) == fold(word));
    let names = [&player.name].into_iter().chain(&player.full_name);
    let mut words = names.flat_map(|name| name.split(|letter: char| !letter.is_alphabetic()));
    player.shirt.as_deref() == Some(KEEPER_SHIRT) || words.any(is_keeper_word)
}

fn has_whole_team(clip: &Clip, moment: Moment) -> bool {
    clip.defenders.iter().filter(|player| player.get(moment).is_some()).count() >= WHOLE_TEAM
}

/// The defender who stands as a keeper does at one moment.
fn in_goal(clip: &Clip, moment: Moment, is_whole_team: bool) -> Option<usize> {
    let goal = clip.pitch.goal();
    let in_view = (0..).zip(&clip.defenders).filter_map(|(place, player)| Some((place, player.get(moment)?)));
    let (place, at) = in_view.min_by(|(_, a), (_, b)| a.distance(goal).total_cmp(&b.distance(goal)))?;
    if is_whole_team && has_whole_team(clip, moment) {
        return Some(place);
    }
    // Where the ball is not tracked, the foremost attacker is the nearest that it can be.
    let foremost = || clip.attackers.iter().filter_map(|player| player.get(moment)).max_by(|a, b| a.x.total_cmp(&b.x));
    let ball = clip.ball.get(moment).or_else(foremost)?;
    (at.distance(goal) <= GOAL_AREA_DEPTH.max(KEEPER_SHARE * (goal.x - ball.x))).then_some(place)
}
