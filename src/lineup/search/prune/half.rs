//! Goes through the orders of one half of a split, and leaves a branch as soon as its bound is too low.
//!
//! The batters that are placed are played exactly. The bound on a branch is the advantage that they have gained, the
//! most that their shift from the usual masses can be worth, and the lattice's heaviest path to the end of the half.

use super::budget::Tally;
use super::lattice::Lattice;
use crate::lineup::expansion::{Assigned, Expansion, Table, Weigher};
use crate::lineup::model::{BatterId, Batters, Cycle, Rules};
use std::ops::ControlFlow::{self, Continue};

/// So many links at the end of a half are weighed for its own split.
const LINKS_WEIGHED_AFRESH: usize = 1;

/// What all splits share.
#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub expansion: &'a Expansion,
    pub lattice: &'a Lattice,
    pub rules: &'a Rules,
}

/// A whole half in one order.
pub(super) struct Played<'a> {
    pub order: Cycle,
    /// The advantage that it has gained, and what its shift is worth.
    pub gained: f64,
    pub weigher: &'a Weigher<'a>,
    /// No less than it adds, whatever the order of the other half.
    pub most: f64,
}

/// Says how low is too low, and is given the orders that are not.
pub(super) trait Visitor {
    fn floor(&self) -> f64;
    fn visit(&mut self, played: &Played<'_>, tally: &mut Tally<'_>) -> ControlFlow<()>;
}

pub(super) struct Half<'a> {
    bounds: Bounds<'a>,
    /// Those who bat before the half, and its own batters as a set and as a list.
    earlier: Batters,
    all: Batters,
    members: Cycle,
    /// By *part*, which has a bit for each member who is placed, and by member: the link that adds them next.
    weights: Vec<f64>,
    /// By part, the heaviest path to the end of the half.
    to_end: Vec<f64>,
    /// By part, once it is needed.
    usual: Vec<Option<Table>>,
    /// By the number of members placed.
    masses: Vec<Table>,
    weigher: Weigher<'a>,
    /// The most that any order can add, of those that were left or visited.
    most: f64,
}

/// Where the walk is.
#[derive(Default)]
struct Branch {
    order: Cycle,
    part: usize,
    gained: f64,
    shift: Assigned,
}

impl<'a> Half<'a> {
    /// The head and the tail of a split.
    pub(super) fn both(bounds: Bounds<'a>, head: Batters) -> [Self; 2] {
        let tail = bounds.rules.everyone() - head;
        let usual = &bounds.expansion.usual;
        // The lattice cannot know who ends the lap, so its masses for the first slot are far off. These are nearer.
        let [first, round_again] = usual.round_the_lap(tail);
        let middle = usual.after(head);
        [
            Self::new(bounds, Batters::EMPTY, head, first, middle.clone()),
            Self::new(bounds, head, tail, middle, round_again),
        ]
    }

    fn new(bounds: Bounds<'a>, earlier: Batters, all: Batters, start: Table, end: Table) -> Self {
        let members: Cycle = all.iter().collect();
        let parts = 1 << members.len();
        let mut half = Self {
            bounds,
            earlier,
            all,
            members,
            weights: vec![f64::NEG_INFINITY; parts * members.len()],
            to_end: vec![0.0; parts],
            usual: vec![None; parts],
            masses: vec![start; members.len() + 1],
            weigher: Weigher::new(bounds.expansion),
            most: f64::NEG_INFINITY,
        };
        half.usual[parts - 1] = Some(end);
        for part in (0..parts - 1).rev() {
            half.weigh_links_from(part);
        }
        half
    }

    /// The last links are weighed afresh, since it is now known who follows them.
    fn weigh_links_from(&mut self, part: usize) {
        let Bounds { expansion, lattice, .. } = self.bounds;
        let placed = self.earlier | batters_of(&self.members, part);
        let is_near_end = self.members.len() - part.count_ones() as usize <= LINKS_WEIGHED_AFRESH;
        let usual = is_near_end.then(|| expansion.usual.after(placed));
        let mut heaviest = f64::NEG_INFINITY;
        for (member, next) in waiting(self.members.len(), part) {
            let batter = self.members[member];
            let mut weight = lattice.weight(placed, batter);
            if let Some(usual) = usual.as_ref().filter(|_| weight > f64::NEG_INFINITY) {
                expansion.average.turns[batter].push(usual, &mut self.masses[1]);
                weight =
                    usual.dot(&expansion.average.advantages[batter]) + self.weigh(1, next, placed.with(batter)).most;
            }
            self.weights[part * self.members.len() + member] = weight;
            heaviest = heaviest.max(weight + self.to_end[next]);
        }
        self.to_end[part] = heaviest;
    }

    /// The most that any order of the half can add, without a walk.
    pub(super) fn most(&mut self) -> f64 {
        self.weigh(0, 0, self.earlier).most + self.to_end[0]
    }

    /// Shows `visitor` every order that is not too low. Gives the most that any order of the half can add.
    pub(super) fn walk(&mut self, visitor: &mut dyn Visitor, tally: &mut Tally<'_>) -> ControlFlow<(), f64> {
        self.most = f64::NEG_INFINITY;
        let start = Branch { shift: self.weigh(0, 0, self.earlier), ..Branch::default() };
        self.extend(&start, self.earlier, visitor, tally)?;
        Continue(self.most)
    }

    fn extend(
        &mut self,
        branch: &Branch,
        placed: Batters,
        visitor: &mut dyn Visitor,
        tally: &mut Tally<'_>,
    ) -> ControlFlow<()> {
        let rules = self.bounds.rules;
        for (member, part) in waiting(self.members.len(), branch.part) {
            let batter = self.members[member];
            let onward = self.weights[branch.part * self.members.len() + member] + self.to_end[part];
            if onward == f64::NEG_INFINITY || !rules.may_follow(batter, &branch.order, placed) {
                continue;
            }
            let unplayed = branch.gained + branch.shift.most_if_first(batter) + onward;
            if unplayed < visitor.floor() {
                self.most = self.most.max(unplayed);
                continue;
            }
            tally.count_turn()?;
            let next = self.play(branch, batter, part, placed.with(batter));
            if next.order.len() < self.members.len() {
                self.extend(&next, placed.with(batter), visitor, tally)?;
                continue;
            }
            let most = next.gained + next.shift.most;
            self.most = self.most.max(most);
            if most >= visitor.floor() {
                visitor
                    .visit(&Played { order: next.order, gained: next.gained, weigher: &self.weigher, most }, tally)?;
            }
        }
        Continue(())
    }

    /// `part` and `placed` are with the batter.
    fn play(&mut self, branch: &Branch, batter: BatterId, part: usize, placed: Batters) -> Branch {
        let average = &self.bounds.expansion.average;
        let depth = branch.order.len();
        let (before, after) = self.masses.split_at_mut(depth + 1);
        average.turns[batter].push(&before[depth], &mut after[0]);
        let gained = branch.gained + before[depth].dot(&average.advantages[batter]);
        Branch { order: branch.order.followed_by(&[batter]), part, gained, shift: self.weigh(depth + 1, part, placed) }
    }

    /// The most that the masses at `depth` are worth beyond those that are usual after `part`.
    fn weigh(&mut self, depth: usize, part: usize, placed: Batters) -> Assigned {
        let Bounds { expansion, rules, .. } = self.bounds;
        let usual = self.usual[part].get_or_insert_with(|| expansion.usual.after(placed));
        let to_come = [self.all - placed, rules.everyone() - self.all, self.all & placed];
        self.weigher.most(&self.masses[depth], usual, to_come)
    }
}

fn batters_of(members: &Cycle, part: usize) -> Batters {
    members.iter().enumerate().filter(|(bit, _)| part >> bit & 1 == 1).map(|(_, &batter)| batter).collect()
}

/// Each member who is not in `part`, and the part with them.
fn waiting(members: usize, part: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..members).filter(move |bit| part >> bit & 1 == 0).map(move |bit| (bit, part | 1 << bit))
}
