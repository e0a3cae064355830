//! When routes start, and when and why they end.

use super::contacts::{Contact, Holder, contacts};
use super::frame::attacker_with_ball;
use super::in_play::{InPlay, ends_in_goal, leaves_the_pitch, stays_in_the_net};
use super::kick::Kick;
use super::story::{Fate, Possession, Story};
use crate::attack::model::{Cause, Clip, Defenders, Holding, Moment, Span};

/// Defenders who have the ball to themselves for no more ticks than this, and then lose it, only brushed it.
const LONGEST_BRUSH: usize = 10;
/// Attackers who have it for no more ticks than this before it is lost or out may never have had it.
const LONGEST_FALSE_START: usize = 10;

/// What is known of a clip besides its positions.
pub(in crate::attack::tracking) struct Setup<F> {
    pub is_drawn: bool,
    /// Whether the file calls the ball dead at a moment.
    pub is_called_dead: F,
}

pub(in crate::attack::tracking) struct Attack {
    pub start: Holding,
    /// The last moment at which a route may shoot, and why.
    pub last: Moment,
    pub cause: Cause,
    /// `None` where the ball is not tracked after the start.
    pub story: Option<Story>,
}

impl Attack {
    /// The first attack of a clip whose span is still the whole window, if the attackers ever have the ball in play.
    pub(in crate::attack::tracking) fn find(clip: &Clip, setup: Setup<impl Fn(Moment) -> bool>) -> Option<Self> {
        let in_play = InPlay::of(clip, setup.is_called_dead);
        let contacts = contacts(clip, &in_play, setup.is_drawn);
        let follow = |start: Holding| possession(clip, &contacts, start, in_play.until(start.moment));
        let at_first_sight = || {
            let moments = clip.span.moments().filter(|&moment| in_play.at(moment));
            moments.filter_map(|moment| attacker_with_ball(clip, moment)).map(follow).next()
        };
        let possession = match clip.defending {
            Defenders::Reacting => first_real(&contacts, follow).or_else(at_first_sight)?,
            Defenders::Recorded => at_first_sight()?,
        };

        let start = possession.start;
        let (last, cause) = match clip.defending {
            Defenders::Reacting => (possession.last, possession.cause),
            Defenders::Recorded => {
                let last = in_play.until(start.moment);
                (last, stoppage_or_end(clip, last))
            }
        };
        let is_tracked = clip.span.moments().any(|moment| moment > start.moment && clip.ball.get(moment).is_some());
        Some(Self { start, last, cause, story: is_tracked.then(|| Story::of(clip, &possession)) })
    }
}

/// The attackers' first possession that is more than a passing touch, or else their first.
fn first_real(contacts: &[Contact], follow: impl Fn(Holding) -> Possession) -> Option<Possession> {
    let mut false_start: Option<Possession> = None;
    let mut followed_to = None;
    for contact in contacts {
        let Some(player) = contact.attacker().filter(|_| Some(contact.span.first) > followed_to) else { continue };
        let possession = follow(Holding { player, moment: contact.span.first });
        let last_touch = possession.contacts.last().map_or(contact.span.last, |last| last.span.last);
        let is_brief = last_touch.since(contact.span.first) <= LONGEST_FALSE_START;
        let comes_to_nothing = matches!(possession.cause, Cause::BallLost | Cause::Stoppage);
        if !is_brief || !comes_to_nothing && (false_start.is_none() || possession.cause != Cause::WindowEnd) {
            return Some(possession);
        }
        followed_to = Some(possession.last);
        false_start.get_or_insert(possession);
    }
    false_start
}

fn stoppage_or_end(clip: &Clip, last: Moment) -> Cause {
    if last < clip.span.last { Cause::Stoppage } else { Cause::WindowEnd }
}

/// Follows the attackers from `start` to their shot or their loss of the ball, or else to `last_in_play`.
fn possession(clip: &Clip, all: &[Contact], start: Holding, last_in_play: Moment) -> Possession {
    let contacts = from_start(all, start, last_in_play);
    let mut kept = Vec::new();
    let ended = |contacts, last, cause, fate| Possession { start, contacts, last, cause, fate };

    for (number, contact) in contacts.iter().enumerate() {
        let Some(player) = contact.attacker() else { continue };
        kept.push(*contact);
        let later = &contacts[number + 1..];
        let defenders = &later[..later.iter().take_while(|next| next.attacker().is_none()).count()];
        let is_regained = defenders.len() < later.len();
        let is_won = has_control(clip, defenders);
        let from = Holding { player, moment: contact.span.last };
        let kick = Kick { clip, from, until: later.first().map_or(last_in_play, |next| next.span.first) };

        if !is_regained && !is_won && ends_in_goal(clip, last_in_play) {
            let is_goal = stays_in_the_net(clip, last_in_play);
            if (Kick { until: last_in_play, ..kick }).can_be_the_goal() {
                return ended(kept, from.moment, if is_goal { Cause::Goal } else { Cause::Shot }, Fate::Shot);
            }
            if is_goal {
                return ended(kept, last_in_play, stoppage_or_end(clip, last_in_play), Fate::UnseenScorer);
            }
        }
        // A hard ball at the goal that a teammate gets is a pass, unless it came back to them.
        let is_shot = match kick.rebounds() {
            Some(until) => Kick { until, ..kick }.flies_at_goal(),
            None => (!defenders.is_empty() || later.is_empty()) && kick.flies_at_goal(),
        };
        if is_shot {
            return ended(kept, from.moment, Cause::Shot, Fate::Shot);
        }
        // A defender's touch that puts the ball out is no loss: the restart is the attackers'.
        let is_put_out = !is_regained && last_in_play < clip.span.last;
        if !defenders.is_empty() && (is_won || !is_regained && !is_put_out) {
            return ended(kept, kick.until, Cause::BallLost, Fate::GivenAway);
        }
    }
    let fate = if leaves_the_pitch(clip, last_in_play) { Fate::GivenAway } else { Fate::Open };
    ended(kept, last_in_play, stoppage_or_end(clip, last_in_play), fate)
}

/// Whether defenders' contacts that follow one another are more than a brush or a scramble.
fn has_control(clip: &Clip, defenders: &[Contact]) -> bool {
    let is_contested = |moment: Moment| {
        let mut attackers = clip.attackers.iter().filter_map(|attacker| attacker.get(moment));
        clip.ball.get(moment).is_some_and(|ball| attackers.any(|at| at.distance(ball) <= clip.params.possession_range))
    };
    let moments = defenders.iter().flat_map(|contact| contact.span.moments());
    moments.filter(|&moment| !is_contested(moment)).count() > LONGEST_BRUSH
}

/// The contacts from `start` to `last`. The first is that of the start, whether or not it was among them.
fn from_start(all: &[Contact], start: Holding, last: Moment) -> Vec<Contact> {
    let first = Contact { holder: Holder::Attacker(start.player), span: Span::new(start.moment, start.moment) };
    let mut contacts = vec![first];
    for contact in all.iter().filter(|contact| contact.span.last > start.moment && contact.span.first <= last) {
        let span = Span::new(contact.span.first.max(start.moment + 1), contact.span.last);
        if contact.holder == first.holder && contact.span.first <= start.moment {
            contacts[0].span.last = span.last;
        } else {
            contacts.push(Contact { span, ..*contact });
        }
    }
    contacts
}
