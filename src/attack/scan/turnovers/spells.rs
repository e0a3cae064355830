//! Who has the ball, from the touches.
//!
//! Each touch is given to a team in possession, so that the weight of the other team's touches, plus a cost for each
//! change of possession, is least. That is done twice. A low cost shows every time the ball is won, even after it was
//! lost for only a moment. A high cost shows when it is lost for good, so that a challenge does not end an attack.
//!
//! The constants here and in `touches` were chosen on the first half of one match; docs/scan.md has the figures.

use super::spell::{Spell, frames_in};
use super::touches::{self, Touch};
use crate::attack::model::TICK;
use crate::attack::tracking::{Frame, Side};
use std::ops::Range;

/// The costs of a change, in frames at a player's feet.
const COST_TO_WIN: f64 = 1.0;
const COST_TO_LOSE: f64 = 12.0;
/// The ball changes feet more easily the longer it is loose: after this many seconds, a change costs half as much.
const LOOSE_SECONDS: f64 = 0.5;
/// The weight of touches from which a team is seen to have the ball.
const CONTROL: f64 = 3.0;
/// Positions that show less of the ball than this, in so long, don't show that it was won.
const LEAST_SEEN: (usize, usize) = (frames_in(1.0), frames_in(15.0));

/// The spells of a stretch that start with a turnover.
pub(super) fn won_in(frames: &[Frame], stretch: Range<usize>) -> Vec<Spell> {
    let touches = touches::of(frames, stretch.clone());
    let winners = possession(&touches, COST_TO_WIN);
    let keepers = possession(&touches, COST_TO_LOSE);

    let mut spells = Vec::new();
    let mut next = 0;
    for held in winners.chunk_by(|a, b| a == b) {
        let side = held[0];
        let own = next..next + held.len();
        next = own.end;
        let loss = (own.end..touches.len()).find(|&touch| keepers[touch] != side);
        let end = loss.map_or(stretch.end, |touch| touches[touch].frame);
        if own.start > 0
            && let Some(won) = control(&touches[own.clone()], side)
            && is_seen_enough(&frames[won..end])
        {
            spells.push(Spell { side, first: touches[own.start].frame, won, end });
        }
    }
    spells
}

/// The frame by which a team's touches show that it has the ball.
fn control(touches: &[Touch], side: Side) -> Option<usize> {
    let mut weight = 0.0;
    for touch in touches.iter().filter(|touch| touch.is_seen && touch.side == side) {
        weight += touch.weight;
        if weight >= CONTROL {
            return Some(touch.frame);
        }
    }
    None
}

fn is_seen_enough(frames: &[Frame]) -> bool {
    let (least, within) = LEAST_SEEN;
    frames.iter().take(within).filter(|frame| frame.ball.is_some()).count() >= least.min(frames.len())
}

/// The team in possession at each touch. With two teams, Viterbi's search needs only the first team's *lead*: how
/// much cheaper the touches so far are if it has the ball now.
fn possession(touches: &[Touch], cost: f64) -> Vec<Side> {
    let [first, second] = Side::BOTH;
    let cost_after = |index: usize| {
        let loose = touches.get(index + 1).map_or(0, |next| next.frame - touches[index].frame - 1);
        cost / (1.0 + loose as f64 * TICK / LOOSE_SECONDS)
    };
    let mut leads = Vec::with_capacity(touches.len());
    let mut carried = 0.0;
    for (index, touch) in touches.iter().enumerate() {
        let lead: f64 = carried + if touch.side == first { touch.weight } else { -touch.weight };
        leads.push(lead);
        // Whoever is further behind than that would rather take the ball now.
        carried = lead.clamp(-cost_after(index), cost_after(index));
    }

    // Going back, the ball stays with one team unless the other's lead pays for the change.
    let leader = |lead: f64| if lead > 0.0 { first } else { second };
    let mut side = leader(carried);
    let mut sides = vec![side; touches.len()];
    for (index, &lead) in leads.iter().enumerate().rev() {
        if lead.abs() > cost_after(index) {
            side = leader(lead);
        }
        sides[index] = side;
    }
    sides
}
