//! Which spells count as attacks, and their windows. A longer window always finds more, so one rule holds for all.

use super::spell::{Spell, frames_in};
use crate::attack::tracking::possession::SHOT_RANGE;
use crate::attack::tracking::{Frame, PeriodSurvey, Survey};

/// A team must keep the ball for this many seconds, unless it shoots sooner.
pub(in crate::attack::scan) const SHORTEST_POSSESSION: f64 = 4.0;
pub(in crate::attack::scan) const LONGEST_WINDOW: f64 = 15.0;
/// A window opens this long before the ball is seen to be won, so that a first-time pass is in it.
const LEAD_IN: usize = frames_in(0.3);
/// It runs this long past the end of the spell, so that the planner sees how that ends.
const RUN_OUT: usize = frames_in(1.0);

/// An attack that starts with a turnover, and its window.
pub(in crate::attack::scan) struct Turnover {
    pub period: u32,
    pub from: f64,
    pub to: f64,
    pub team: String,
    /// Whether it counts only if it ends in a shot.
    pub is_brief: bool,
}

/// The spells are in order.
pub(super) fn of(survey: &Survey, period: &PeriodSurvey, spells: &[Spell]) -> Vec<Turnover> {
    let attacks = attacks(survey, &period.frames, spells);
    let turnover = |(index, spell): (usize, &Spell)| {
        let from = opening(spell);
        let mut to = (spell.end + RUN_OUT).min(from + frames_in(LONGEST_WINDOW)).min(period.frames.len() - 1);
        // No moment is in two windows of one team, or its chance would be missed twice.
        if let Some(next) = attacks[index + 1..].iter().find(|next| next.side == spell.side && !is_brief(next)) {
            to = to.min(opening(next));
        }
        Turnover {
            period: period.period,
            from: period.time(from),
            to: period.time(to),
            team: survey.teams[spell.side].clone(),
            is_brief: is_brief(spell),
        }
    };
    attacks.iter().enumerate().map(turnover).collect()
}

fn attacks(survey: &Survey, frames: &[Frame], spells: &[Spell]) -> Vec<Spell> {
    let mut attacks: Vec<Spell> = Vec::new();
    for spell in spells {
        let earlier = attacks.iter().rev().find(|earlier| earlier.side == spell.side);
        // A ball that is won back in a scramble goes on with the same attack.
        let goes_on = earlier.is_some_and(|earlier| {
            let is_soon = spell.won < earlier.won + frames_in(SHORTEST_POSSESSION);
            let is_inside = spell.end <= earlier.won + frames_in(LONGEST_WINDOW);
            spell.won < earlier.end && (is_soon || is_brief(spell) && is_inside)
        });
        if !goes_on && (!is_brief(spell) || comes_in_range(survey, frames, spell)) {
            attacks.push(*spell);
        }
    }
    attacks
}

fn opening(spell: &Spell) -> usize {
    spell.won.saturating_sub(LEAD_IN).max(spell.first)
}

fn is_brief(spell: &Spell) -> bool {
    spell.end - spell.first < frames_in(SHORTEST_POSSESSION)
}

/// Whether the ball comes near enough to the goal for a shot.
fn comes_in_range(survey: &Survey, frames: &[Frame], spell: &Spell) -> bool {
    let attacks_rightward = Frame::attacks_rightward(frames, spell.won) == spell.side;
    let goal = if attacks_rightward { survey.pitch.goal() } else { -survey.pitch.goal() };
    frames[spell.won..spell.end].iter().any(|frame| frame.ball.is_some_and(|ball| ball.distance(goal) < SHOT_RANGE))
}
