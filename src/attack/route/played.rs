//! What was played, at its own times and with the model's chances, and warnings of where it could not be followed.

use super::decisions::{Decision, replayed};
use crate::attack::model::chances::{Choice, Height, Model, pass};
use crate::attack::model::{Attacker, Cause, Clip, Ending, Holding, Moment, Route, Span, TICK};
use crate::attack::tracking::possession::{Finish, Spell, Story};
use crate::base::{Note, NoteKind};

/// A pass is lofted if the ball is high at this many moments of it. One may be a fault of the tracking.
const MOMENTS_ALOFT: usize = 2;

/// A story as the model's choices.
pub(super) struct Played {
    story: Story,
    pub decisions: Vec<Decision>,
    /// Why the decisions stop before the story does.
    untracked: Option<Untracked>,
}

impl Played {
    pub(super) fn of(model: &Model<'_>, story: Story) -> Self {
        let mut decisions = Vec::new();
        let untracked = decide(model, &story, &mut decisions).err();
        Self { story, decisions, untracked }
    }

    /// It has no steps if the ball is lost at once.
    pub(super) fn route(&self, model: &Model<'_>) -> Route {
        let (cause, ends) = self.ending();
        let finish = self.story.finish.filter(|_| self.untracked.is_none());
        let mut route = replayed(model, &self.decisions);
        if let (Some(step), Some(spell)) = (route.route.last_mut(), self.story.spells.last()) {
            // No later step says when the last one really arrived.
            let is_last_pass = matches!(finish, Some(Finish::LostPass { .. } | Finish::OpenPass { .. }));
            step.arrives = model.clip.time(if is_last_pass { ends } else { spell.last.min(ends) });
            step.lost = matches!(finish, Some(Finish::LostPass { .. }));
        }
        Route {
            ends: Some(Ending { cause, time: model.clip.time(ends) }),
            receiver_guessed: matches!(finish, Some(Finish::OpenPass { .. })),
            given_away: finish == Some(Finish::KickToNobody),
            ..route
        }
    }

    pub(super) fn warnings(&self, clip: &Clip) -> Vec<Note> {
        let (_, ends) = self.ending();
        let doubtful = self.story.doubtful_passes().filter(|(_, receiver)| receiver.first <= ends);
        let at_the_end = self.untracked.map(|untracked| untracked.note(clip)).or_else(|| loose_end(clip, &self.story));
        doubtful.map(|(passer, receiver)| doubtful_pass(clip, passer, receiver)).chain(at_the_end).collect()
    }

    fn ending(&self) -> (Cause, Moment) {
        match self.untracked {
            Some(untracked) => (Cause::PlayerUnseen, untracked.since),
            None => (self.story.cause, self.story.ends),
        }
    }
}

/// A player of the story who has no place on the pitch when one is needed, so that the model can rate no more.
#[derive(Clone, Copy)]
struct Untracked {
    player: Attacker,
    since: Moment,
}

/// Each spell on the ball is a dribble and then a pass, and the last may end in a shot.
fn decide(model: &Model<'_>, story: &Story, decisions: &mut Vec<Decision>) -> Result<(), Untracked> {
    for (number, spell) in story.spells.iter().enumerate() {
        let player = spell.player;
        let mut holding = Holding { player, moment: spell.first };
        while holding.moment < spell.last {
            let next = Holding { player, moment: holding.moment + 1 };
            model.place(holding).and(model.place(next)).ok_or(Untracked { player, since: holding.moment })?;
            decisions.push(Decision { holding, choice: Choice::Dribble });
            holding = next;
        }
        model.place(holding).ok_or(Untracked { player, since: holding.moment })?;
        let choice = match (story.spells.get(number + 1), story.finish) {
            (Some(next), _) => pass_to(model, holding, next.player, next.first)?,
            (None, Some(Finish::LostPass { to } | Finish::OpenPass { to })) => pass_to(model, holding, to, story.ends)?,
            (None, Some(Finish::Shot)) => Choice::Shot,
            (None, Some(Finish::KickToNobody) | None) => break,
        };
        decisions.push(Decision { holding, choice });
    }
    Ok(())
}

/// The kind of pass is told by the ball's height where the clip has any. Otherwise it is the likelier of the two,
/// if there was time for both.
fn pass_to(model: &Model<'_>, from: Holding, to: Attacker, arrives: Moment) -> Result<Choice, Untracked> {
    let likelier = pass::likelier(model, from, to).ok_or(Untracked { player: to, since: from.moment })?;
    let clip = model.clip;
    let flight = Span::new(from.moment, arrives);
    let moments_aloft = clip.high_ball.iter().filter(|&&moment| flight.contains(moment)).count();
    let is_seen_throughout = flight.moments().all(|moment| clip.ball.get(moment).is_some());
    let is_too_quick_to_be_lofted = arrives.since(from.moment) as f64 * TICK < clip.params.lofted_least_time;
    let height = if moments_aloft >= MOMENTS_ALOFT {
        Height::Lofted
    } else if is_too_quick_to_be_lofted || is_seen_throughout && !clip.high_ball.is_empty() {
        Height::Ground
    } else {
        likelier.height
    };
    Ok(Choice::Pass { to, height })
}

impl Untracked {
    fn note(self, clip: &Clip) -> Note {
        let when = clip.time(self.since);
        let who = clip.attackers[self.player].label();
        note(
            clip,
            self.player,
            format!("the played route ends at {when:.1} s, since {who} is not tracked on the pitch"),
        )
    }
}

fn doubtful_pass(clip: &Clip, passer: Spell, receiver: Spell) -> Note {
    let text = format!(
        "no attacker is seen with the ball from {:.1} to {:.1} s; the played route has one pass from {} to {} there",
        clip.time(passer.last),
        clip.time(receiver.first),
        clip.attackers[passer.player].label(),
        clip.attackers[receiver.player].label(),
    );
    note(clip, passer.player, text)
}

/// For a story whose last step is not what became of the ball.
fn loose_end(clip: &Clip, story: &Story) -> Option<Note> {
    let last = story.spells.last()?;
    let why = match (story.cause, story.finish) {
        (_, Some(Finish::OpenPass { .. })) => "the pass is not seen to arrive, so its receiver is a guess",
        (Cause::BallUnseen, _) => "the ball is then out of view for too long to follow",
        (Cause::PlayerUnseen, _) => "whoever has the ball next is not tracked",
        (_, Some(Finish::KickToNobody)) => "the ball is then given away, with no teammate in view where it goes",
        _ => return None,
    };
    let who = clip.attackers[last.player].label();
    Some(note(clip, last.player, format!("the played route ends with {who} at {:.1} s: {why}", clip.time(last.last))))
}

fn note(clip: &Clip, player: Attacker, text: String) -> Note {
    Note::new(NoteKind::TrackingGap, text).with_people([&clip.attackers[player].name])
}
