//! What was played, as far as it can be followed: who had the ball when, and how it ended.

use super::contacts::Contact;
use super::kick::{Kick, flight_ticks};
use crate::attack::model::{Attacker, Cause, Clip, Holding, Moment, Span};

/// If the ball is seen with no attacker for more ticks than this, too much may have happened to join up the two ends.
const LONGEST_UNACCOUNTED: usize = 80;
/// A ball that has been with nobody for more ticks than this is no pass on its way.
const LONGEST_FLIGHT: usize = 35;
/// A ball that is missing for no more ticks than this has only flickered.
const LONGEST_FLICKER: usize = 5;

/// The attackers' contacts from a start to an end.
pub(super) struct Possession {
    pub start: Holding,
    pub contacts: Vec<Contact>,
    pub last: Moment,
    pub cause: Cause,
    pub fate: Fate,
}

/// What becomes of the ball after the last contact.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Shot,
    /// It goes to the defenders, or over a line.
    GivenAway,
    /// It is put in the goal by somebody who is not seen to touch it.
    UnseenScorer,
    /// Play is called dead, or the window ends.
    Open,
}

/// One attacker's time on the ball, from receiving it to the last touch.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spell {
    pub player: Attacker,
    pub first: Moment,
    pub last: Moment,
}

/// What the last player did with the ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finish {
    Shot,
    LostPass {
        to: Attacker,
    },
    /// A pass that is still on its way when the ball is last seen.
    OpenPass {
        to: Attacker,
    },
    /// A clearance, or a pass to someone who is out of view.
    KickToNobody,
}

#[derive(Debug, Clone)]
pub(crate) struct Story {
    /// At least one. A pass leads from each to the next, who is another player.
    pub spells: Vec<Spell>,
    pub finish: Option<Finish>,
    /// When it ends, or when it can be followed no further, and why.
    pub ends: Moment,
    pub cause: Cause,
}

impl Story {
    pub(super) fn of(clip: &Clip, possession: &Possession) -> Self {
        let Holding { player, moment } = possession.start;
        let mut spells = Vec::new();
        let mut spell = Spell { player, first: moment, last: moment };
        for contact in &possession.contacts {
            let Some(player) = contact.attacker() else { continue };
            if contact.span.first.since(spell.last) > LONGEST_UNACCOUNTED {
                return Self::broken_off(clip, spells, spell, contact.span.first);
            }
            if player == spell.player {
                spell.last = contact.span.last;
                continue;
            }
            spell.last = release(clip, spell, contact.span.first);
            spells.push(spell);
            spell = Spell { player, first: contact.span.first, last: contact.span.last };
        }

        let Possession { last, cause, fate, .. } = *possession;
        let unaccounted = last.since(spell.last);
        let is_unseen_at_the_end = ticks_unseen(clip, Span::new(last.back(LONGEST_FLICKER), last)) > LONGEST_FLICKER;
        let is_followed = match fate {
            Fate::Shot => true,
            Fate::GivenAway => unaccounted <= LONGEST_UNACCOUNTED,
            Fate::UnseenScorer => false,
            Fate::Open => unaccounted <= LONGEST_FLIGHT && !is_unseen_at_the_end,
        };
        if fate == Fate::Open
            && cause == Cause::WindowEnd
            && let Some((to, last_seen)) = open_pass(clip, spell, last)
        {
            spells.push(spell);
            let (ends, cause) =
                if last.since(last_seen) > LONGEST_FLICKER { (last_seen, Cause::BallUnseen) } else { (last, cause) };
            return Self { spells, finish: Some(Finish::OpenPass { to }), ends, cause };
        }
        if !is_followed {
            return Self::broken_off(clip, spells, spell, last);
        }
        let kick = Kick { clip, from: Holding { player: spell.player, moment: spell.last }, until: last };
        let finish = match fate {
            Fate::Shot => Some(Finish::Shot),
            Fate::GivenAway if kick.is_pass() => {
                Some(kick.meant_for().map_or(Finish::KickToNobody, |to| Finish::LostPass { to }))
            }
            _ => None,
        };
        if fate == Fate::GivenAway && finish.is_none() && kick.is_followed_up() {
            spell.last = last;
        }
        spells.push(spell);
        Self { spells, finish, ends: last, cause }
    }

    /// The passes that take too long to be one, each as its passer's spell and its receiver's.
    pub(crate) fn doubtful_passes(&self) -> impl Iterator<Item = (Spell, Spell)> {
        let passes = self.spells.windows(2).map(|pair| (pair[0], pair[1]));
        passes.filter(|(passer, receiver)| receiver.first.since(passer.last) > LONGEST_FLIGHT)
    }

    /// A story that cannot be followed from the end of `spell` to `until`.
    fn broken_off(clip: &Clip, mut spells: Vec<Spell>, spell: Spell, until: Moment) -> Self {
        let rest = Span::new(spell.last, until);
        let is_ball_missing = clip.ball.get(until).is_none() || 2 * ticks_unseen(clip, rest) > rest.count();
        let cause = if is_ball_missing { Cause::BallUnseen } else { Cause::PlayerUnseen };
        spells.push(spell);
        Self { spells, finish: None, ends: spell.last, cause }
    }
}

/// Whom the ball is going to when it is last seen, and when that is, if it is on its way from the end of `spell`. A ball
/// that comes back into view later than any pass would arrive is not this pass.
fn open_pass(clip: &Clip, spell: Spell, last: Moment) -> Option<(Attacker, Moment)> {
    let seen: Vec<Moment> =
        Span::new(spell.last, last).moments().filter(|&moment| clip.ball.get(moment).is_some()).collect();
    let &last_seen = seen.chunk_by(|&before, &after| after.since(before) <= LONGEST_FLIGHT).next()?.last()?;
    let kick = Kick { clip, from: Holding { player: spell.player, moment: spell.last }, until: last_seen };
    let ticks = last_seen.since(spell.last);
    let is_on_its_way = ticks <= LONGEST_FLIGHT || ticks <= LONGEST_UNACCOUNTED && kick.rolls_on();
    kick.meant_for().filter(|_| is_on_its_way && kick.is_pass()).map(|to| (to, last_seen))
}

fn ticks_unseen(clip: &Clip, span: Span) -> usize {
    span.moments().filter(|&moment| clip.ball.get(moment).is_none()).count()
}

/// When a pass was played. If the ball vanished at the passer's feet, it left just in time to be where it is next seen.
fn release(clip: &Clip, passer: Spell, received: Moment) -> Moment {
    let mut way = Span::new(passer.last + 1, received).moments();
    let Some((seen_again, ball)) = way.find_map(|moment| Some((moment, clip.ball.get(moment)?))) else {
        return passer.last;
    };
    let is_in_time = |&moment: &Moment| {
        let at = clip.attackers[passer.player].get(moment);
        at.is_some_and(|at| flight_ticks(clip, at.distance(ball)) <= seen_again.since(moment))
    };
    Span::new(passer.last, seen_again - 1).moments().rev().find(is_in_time).unwrap_or(passer.last)
}
