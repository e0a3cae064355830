//! What a route does from the decision on, as a commentator would say it: "Kim passes to Lee, who shoots".

use super::decision::{Course, Decision, Reason, SAME_TIME, Spell};
use super::wording::{NO_CHANCE, label, played_is_as_good, recommended_name, when};
use crate::attack::{Action, AttackPlan, Cause};
use crate::base::words::count;

/// The passes that are told one by one. Of more, only the first is.
pub(super) const IN_FULL: usize = 3;
const IN_BRIEF: usize = 2;
/// After the decision, only a dribble of so many seconds is worth a word.
const LONG_CARRY: f64 = 2.0;

/// A clause that starts with the player who decides.
pub(super) fn story(plan: &AttackPlan, course: &Course<'_>, time: f64, most_passes: usize) -> String {
    let spell = course.spell();
    let carried = spell.to - time;
    let carry = if carried > SAME_TIME { format!("carries on for {carried:.1} s and ") } else { String::new() };
    let first = format!("{} {carry}{}", label(plan, spell.player), release(plan, course, spell));
    let deed = |spell: &Spell<'_>| {
        let carry = if spell.to - spell.from >= LONG_CARRY { "runs and " } else { "" };
        format!("{carry}{}", release(plan, course, spell))
    };
    match &course.spells[1..] {
        later @ [.., last] if later.len() > most_passes => {
            let passes = count(later.len() - 1, "more pass");
            format!("{first}; after {passes}, {} {}", label(plan, last.player), deed(last))
        }
        later => later.iter().fold(first, |so_far, spell| format!("{so_far}, who {}", deed(spell))),
    }
}

/// How one player's spell ends.
fn release(plan: &AttackPlan, course: &Course<'_>, spell: &Spell<'_>) -> String {
    let cause = course.route.ends.map(|ends| ends.cause);
    let outcome = if cause == Some(Cause::Goal) { " (a goal)" } else { "" };
    match spell.release {
        Some(step) if step.header => format!("heads at goal{outcome}"),
        Some(step) if step.action == Action::Shot => format!("shoots{outcome}"),
        Some(step) if step.lost => format!("loses a pass meant for {}", label(plan, &step.to)),
        Some(step) if step.action == Action::LongPass => format!("lofts it to {}", label(plan, &step.to)),
        Some(step) => format!("passes to {}", label(plan, &step.to)),
        None if course.route.receiver_guessed => "is not seen to get it".into(),
        None if cause == Some(Cause::Stoppage) && course.route.given_away => "gives the ball away".into(),
        None => without_release(cause).to_owned(),
    }
}

/// How a route ends for a player who neither passes nor shoots.
fn without_release(cause: Option<Cause>) -> &'static str {
    match cause {
        Some(Cause::BallLost) => "loses the ball",
        Some(Cause::Stoppage) => "has it when play stops",
        Some(Cause::WindowEnd) => "has it when the window ends",
        Some(Cause::BallUnseen | Cause::PlayerUnseen) => "has it when tracking fails",
        Some(Cause::Shot | Cause::Goal) => "has it before the shot",
        None => "keeps the ball",
    }
}

/// The report's sentences on the decision, where something was played.
pub(super) fn comparison(plan: &AttackPlan, decision: &Decision<'_>) -> Option<String> {
    let played = story(plan, decision.played.as_ref()?, decision.time, IN_FULL);
    let instead = story(plan, &decision.recommended, decision.time, IN_FULL);
    let name = recommended_name(plan);
    let time = when(plan, decision.time);
    Some(match decision.reason {
        Reason::Differs => {
            format!("The decision that differs most is at {time}. As played, {played}. On {name}, {instead}.")
        }
        Reason::PassLost => format!("The decision at {time} is the model's too, but {played}. On {name}, {instead}."),
        Reason::NoDifference | Reason::NothingPlayed => format!("The played route makes the same decisions as {name}."),
    })
}

/// What was on instead, in a few words.
pub(in crate::write) fn instead(plan: &AttackPlan) -> String {
    let Some(clip) = plan.problem.clip() else { return String::new() };
    if played_is_as_good(plan) {
        return "nothing better".into();
    }
    if plan.keep_if_better().is_some() {
        return NO_CHANCE.into();
    }
    let decision = Decision::of(plan, clip);
    story(plan, &decision.recommended, decision.time, IN_BRIEF)
}
