//! The defence at one moment: where each defender is and is heading, who keeps goal, and the offside line.

use crate::attack::model::clip::Clip;
use crate::attack::model::geometry::Point;
use crate::attack::model::keepers::WHOLE_TEAM;
use crate::attack::model::moments::Moment;
use crate::attack::model::params::Defenders;

/// Tracking can jump; nobody runs faster than this many metres a second.
const FASTEST: f64 = 10.0;
/// How many metres off the line a keeper stands when set, and an unseen one is taken to.
pub(super) const KEEPER_DEPTH: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Defender {
    /// Their place among the clip's defenders, which an unseen keeper lacks.
    pub track: Option<usize>,
    pub at: Point,
    /// Where their run takes them before they can react.
    pub heading: Point,
}

pub(super) struct Defence {
    /// The first is the keeper, so there is always one.
    pub defenders: Vec<Defender>,
    /// The second-last defender's x.
    pub offside_line: f64,
}

impl Defender {
    fn at(clip: &Clip, place: usize, moment: Moment) -> Option<Self> {
        let track = &clip.defenders[place];
        let at = track.get(moment)?;
        let velocity = track.velocity(moment);
        let time = clip.params.reaction_time * (FASTEST / velocity.length()).min(1.0);
        Some(Self { track: Some(place), at, heading: Point::new(at.x + time * velocity.x, at.y + time * velocity.y) })
    }
}

impl Defence {
    pub(super) fn at(clip: &Clip, moment: Moment) -> Self {
        let goal = clip.pitch.goal();
        let in_view = (0..clip.defenders.len()).filter_map(|place| Defender::at(clip, place, moment));
        let mut defenders: Vec<Defender> = in_view.collect();
        defenders.sort_by(|a, b| a.at.distance(goal).total_cmp(&b.at.distance(goal)));

        let keeper = keeper_among(&defenders, clip);
        match keeper {
            Some(keeper) => defenders[..=keeper].rotate_right(1),
            None => {
                let in_goal = Point::new(goal.x - KEEPER_DEPTH, 0.0);
                defenders.insert(0, Defender { track: None, at: in_goal, heading: in_goal });
            }
        }

        // With the keeper alone in view, the line is not known, and nobody is called offside.
        let offside_line = if defenders.len() > 1 { second_deepest(&defenders) } else { goal.x };
        Self { defenders, offside_line }
    }

    pub(super) fn keeper_in_view(&self) -> Option<&Defender> {
        self.defenders.first().filter(|keeper| keeper.track.is_some())
    }

    /// Everyone but the keeper.
    #[inline]
    pub(super) fn outfield(&self) -> &[Defender] {
        &self.defenders[1..]
    }
}

/// Which of those in view, who are sorted from the goal outward, keeps it.
fn keeper_among(defenders: &[Defender], clip: &Clip) -> Option<usize> {
    match clip.defending {
        Defenders::Reacting => defenders.iter().position(|one| one.track.is_some_and(|at| clip.keepers.contains(&at))),
        Defenders::Recorded => {
            let is_in_range = defenders.first()?.at.distance(clip.pitch.goal()) <= clip.params.keeper_range;
            (is_in_range || defenders.len() >= WHOLE_TEAM).then_some(0)
        }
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
