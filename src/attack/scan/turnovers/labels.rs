//! Who has the ball, as the file says.
//!
//! Its labels need not be the teams' names: kloppy gives ids such as `100` where the squads say `home`. So a label
//! stands for the team that is mostly at the ball while it holds, and only failing that for the team of its name.

use super::spell::{Spell, frames_in};
use crate::attack::tracking::{Frame, Label, Side, Survey};
use index_vec::{IndexVec, index_vec};
use std::ops::Range;

/// A player within this many metres is at the ball.
const AT_THE_BALL: f64 = 2.0;
/// A label is a team's if that is at the ball over this many times as often as the other.
const CLEAR_LEAD: f64 = 1.5;
/// A vendor gives the ball to nobody while it is in the air, but for this long only while it is dead.
const LONGEST_BLANK: usize = frames_in(5.0);
/// A label that changes this soon after a stoppage was only late for the restart.
const LATE_LABEL: usize = frames_in(0.5);

/// The team that each label stands for, if any.
pub(super) struct Labels(IndexVec<Label, Option<Side>>);

impl Labels {
    /// `None` unless both teams have one.
    pub(super) fn of(survey: &Survey) -> Option<Self> {
        let mut at_the_ball = index_vec![[0.0; 2]; survey.labels.len()];
        for frame in survey.periods.iter().flat_map(|period| &period.frames) {
            if let Some(label) = frame.label
                && let Some((side, _)) = frame.nearest_of_all().filter(|(_, player)| player.distance < AT_THE_BALL)
            {
                at_the_ball[label][side.index()] += 1.0;
            }
        }
        let by_positions = |counts: [f64; 2]| {
            Side::BOTH.into_iter().find(|side| counts[side.index()] > CLEAR_LEAD * counts[side.other().index()])
        };
        // Names can mislead: a file may count its teams 0 and 1, and its possession 1 and 2.
        let side_of = |(word, counts): (&String, [f64; 2])| by_positions(counts).or(survey.side(word));
        let sides: IndexVec<Label, Option<Side>> = survey.labels.iter().zip(at_the_ball).map(side_of).collect();
        Side::BOTH.iter().all(|&side| sides.iter().any(|&other| other == Some(side))).then_some(Self(sides))
    }

    /// Whether any of these frames has a team's label.
    pub(super) fn cover(&self, frames: &[Frame]) -> bool {
        frames.iter().any(|frame| self.side_in(frame).is_some())
    }

    fn side_in(&self, frame: &Frame) -> Option<Side> {
        self.0[frame.label?]
    }

    /// The spells of a stretch that start with a turnover.
    pub(super) fn won_in(&self, frames: &[Frame], stretch: Range<usize>) -> Vec<Spell> {
        let labelled: Vec<(usize, Side)> =
            stretch.clone().filter_map(|at| Some((at, self.side_in(&frames[at])?))).collect();
        let mut spells = Vec::new();
        for unbroken in labelled.chunk_by(|(before, _), (after, _)| after - before <= LONGEST_BLANK) {
            for held in unbroken.chunk_by(|(_, a), (_, b)| a == b).skip(1) {
                let (first, side) = held[0];
                let (last, _) = held[held.len() - 1];
                // The ball is theirs until somebody else has it.
                let next = unbroken.get(unbroken.partition_point(|&(at, _)| at <= last));
                let end = next.map_or(last + 1, |&(at, _)| at);
                if stretch.start == 0 || first - stretch.start > LATE_LABEL {
                    spells.push(Spell { side, first, won: first, end });
                }
            }
        }
        spells
    }
}
