//! The sentences below the tables: where the recommended route parts from the played one, where it is weak, why routes
//! end, and how far to trust them.

use super::decision::Decision;
use super::story::comparison;
use super::wording::{cap_that_played_beats, describe, has_positions, recommended, step_value, when, why_it_ends};
use crate::attack::{Action, AttackPlan, Cause, Defenders, Ending, Stability, Step};
use crate::base::words::count;

pub(super) fn remarks(plan: &AttackPlan) -> Vec<String> {
    if plan.holder.is_some() {
        return Vec::new();
    }
    let defenders = plan.problem.clip().map(|clip| assumption(clip.defending).to_owned());
    let general = [stability(plan), kept_ball(plan), defenders];
    particulars(plan).into_iter().chain(general.into_iter().flatten()).collect()
}

/// The remarks that differ from one attack of a match to the next.
pub(in crate::write) fn particulars(plan: &AttackPlan) -> Vec<String> {
    let remarks = [
        decision(plan),
        beyond_the_cap(plan),
        played_pass(plan),
        weakest_step(plan),
        window(plan),
        end_of_played(plan),
    ];
    remarks.into_iter().flatten().collect()
}

/// What the model takes the defenders to do.
pub(in crate::write) fn assumption(defenders: Defenders) -> &'static str {
    match defenders {
        Defenders::Reacting => {
            "In the model, one defender closes down whoever has the ball and the keeper moves across. \
             Everyone else keeps their recorded run, so read a route as a question for the video."
        }
        Defenders::Recorded => {
            "Recorded defenders don't react to a route that was not played, so such routes look better than they \
             would be."
        }
    }
}

fn decision(plan: &AttackPlan) -> Option<String> {
    let clip = plan.problem.clip().filter(|_| plan.status.has_plan())?;
    comparison(plan, &Decision::of(plan, clip))
}

fn beyond_the_cap(plan: &AttackPlan) -> Option<String> {
    let cap = count(cap_that_played_beats(plan)?, "pass");
    Some(format!(
        "What was played is worth more than any route with at most {cap}, since it has more. \
         Raise --max-passes to compare like with like."
    ))
}

/// Explains a played value that would surprise: none for passes that arrived, or some for one that did not.
fn played_pass(plan: &AttackPlan) -> Option<String> {
    let is_pass = |step: &&Step| matches!(step.action, Action::Pass | Action::LongPass);
    let passes = || plan.played.iter().flat_map(|played| &played.route).filter(is_pass);
    if let Some(step) = passes().find(|step| step.success == Some(0.0)) {
        return Some(format!(
            "The model gives the played pass at {} no chance, as it does if the receiver looks offside or is off the \
             pitch. That makes the whole played route worth nothing, so check it on the video.",
            when(plan, step.time)
        ));
    }
    let lost = passes().find(|step| step.lost)?;
    Some(format!("The pass at {} was lost, but is rated by the chance that it had.", when(plan, lost.time)))
}

/// Nothing, where the played route ends when and as all routes do.
fn end_of_played(plan: &AttackPlan) -> Option<String> {
    let ends = plan.played.as_ref()?.ends.filter(|&ends| Some(ends) != plan.ends)?;
    let time = when(plan, ends.time);
    let why = why_it_ends(ends.cause);
    Some(match ends.cause {
        Cause::BallUnseen | Cause::PlayerUnseen => {
            format!("The played route can't be followed after {time}, since {why}. It is rated as far as that.")
        }
        _ => format!("The played route ends at {time}, when {why}."),
    })
}

fn weakest_step(plan: &AttackPlan) -> Option<String> {
    let steps = &recommended(plan).route;
    // The shot is nearly always the least likely step, which tells a coach nothing.
    let skips_shot = has_positions(plan) && steps.len() > 1 && plan.keep_if_better().is_none();
    let candidates = if skips_shot { &steps[..steps.len() - 1] } else { steps };
    let weakness = |step: &Step| step.difficulty.unwrap_or(-step.success.unwrap_or(0.0));
    let weakest = candidates.iter().max_by(|a, b| weakness(a).total_cmp(&weakness(b)))?;
    Some(format!(
        "The weakest step{} is the {} at {} ({}).",
        if skips_shot { " before the shot" } else { "" },
        describe(plan, weakest),
        when(plan, weakest.time),
        step_value(weakest)
    ))
}

fn stability(plan: &AttackPlan) -> Option<String> {
    let Stability { survived, trials } = plan.stability?;
    let noise = plan.problem.clip()?.params.noise;
    Some(format!(
        "With {noise} m of noise on every player, the same carriers are best in {survived} of {trials} trials."
    ))
}

fn window(plan: &AttackPlan) -> Option<String> {
    let [start, end] = plan.window?.map(|time| when(plan, time));
    let why = match plan.ends {
        Some(Ending { cause, time }) if when(plan, time) == end => format!(", when {}", why_it_ends(cause)),
        Some(Ending { cause, time }) => format!(", since at {} {}", when(plan, time), why_it_ends(cause)),
        None => String::new(),
    };
    let cap = plan
        .problem
        .max_passes
        .map(|most| format!(" Of all with at most {}, none is better (proved for the model).", count(most, "pass")));
    let cap = cap.unwrap_or_default();
    Some(format!("Routes start at {start}, when an attacker first has the ball, and end by {end}{why}.{cap}"))
}

fn kept_ball(plan: &AttackPlan) -> Option<String> {
    let meaning = "A route with no shot is worth the chance that it comes off, times that of a later goal from there.";
    plan.keep.as_ref().map(|_| meaning.to_owned())
}
