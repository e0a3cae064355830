//! A table or a clip to its plan, with its notes.

use super::decisions::real_passes;
use super::no_route::NoRoute;
use super::options::openings;
use super::played::Played;
use super::positions::{Aim, Search};
use super::stability::stability;
use super::table::Board;
use super::{positions, reporter};
use crate::attack::model::chances::Model;
use crate::attack::model::{Actions, AttackPlan, Clip, Defenders, Keepers, Origin, Problem, Route, Source};
use crate::attack::tracking::Prepared;
use crate::base::{Limits, Notes, Result, Status};
use std::sync::Arc;

/// The cap on passes in a clip, where none is given.
const USUAL_MAX_PASSES: usize = 3;

/// What is asked of a search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wanted {
    pub max_passes: Option<usize>,
    /// How many routes in all.
    pub top: usize,
    /// For the trials of stability.
    pub seed: u64,
}

impl Wanted {
    /// Whether other routes were wanted, and may be missing only because the search was stopped.
    fn was_cut_short(&self, routes: &[Route], limits: &Limits) -> bool {
        self.top > 1 && routes.len() == 1 && limits.is_over()
    }
}

pub(crate) fn plan_table(
    actions: &Arc<Actions>,
    origin: &Origin,
    wanted: Wanted,
    limits: &Limits,
) -> Result<AttackPlan> {
    let board = Board::new(actions);
    let routes = board.routes(wanted.max_passes, wanted.top, limits)?;

    let mut notes = Notes { reason: None, warnings: reporter::loose_ends(actions, origin) };
    let mut status = Status::Optimal;
    if routes.is_empty() {
        let cause = NoRoute::of(&board, wanted.max_passes);
        notes.reason = Some(reporter::no_route(&cause, actions).located(origin.location()));
        status = Status::Impossible;
    }
    if wanted.was_cut_short(&routes, limits) {
        notes.warnings.push(reporter::stopped(limits));
    }

    let problem = Problem { max_passes: wanted.max_passes, source: Source::Actions(Arc::clone(actions)) };
    let mut plan = AttackPlan { status, ..AttackPlan::new(problem, routes) };
    plan.set_notes(notes);
    Ok(plan)
}

/// A clip always has a route, since the first holder can shoot.
pub(crate) fn plan_clip(prepared: Prepared, wanted: Wanted, limits: &Limits) -> Result<AttackPlan> {
    let mut plan = plan_clip_once(prepared, wanted, limits)?;
    // It is the advice that is put to the test.
    let (aim, advised) = plan.keep_if_better().map_or((Aim::Shot, &plan.best), |keep| (Aim::Keep, keep));
    let max_passes = wanted.max_passes.unwrap_or(USUAL_MAX_PASSES);
    let trials = |clip| stability(clip, aim, advised, max_passes, wanted.seed, limits);
    plan.stability = plan.problem.clip().map(trials);
    Ok(plan)
}

/// The same, without the trials of stability.
pub(crate) fn plan_clip_once(prepared: Prepared, wanted: Wanted, limits: &Limits) -> Result<AttackPlan> {
    let Prepared { mut clip, ends, story, mut detected, mut warnings, .. } = prepared;
    detected.extend(name_keepers(&mut clip));
    let played = story.map(|story| Played::of(&Model::new(&clip), story));
    if let Some(played) = played.as_ref().filter(|_| clip.defending == Defenders::Reacting) {
        clip.real_passes = real_passes(&played.decisions);
    }

    let max_passes = wanted.max_passes.unwrap_or(USUAL_MAX_PASSES);
    let model = Model::new(&clip);
    warnings.extend(played.iter().flat_map(|played| played.warnings(&clip)));
    let played = played.map(|played| played.route(&model));
    let search = Search { aim: Aim::Shot, max_passes, top: wanted.top, floor: None };
    let routes = positions::routes(&model, search, limits)?;
    let keep = positions::routes(&model, Search { aim: Aim::Keep, top: 1, ..search }, limits)?.pop();

    if wanted.was_cut_short(&routes, limits) {
        warnings.push(reporter::stopped(limits));
    }
    warnings.extend(reporter::keeper_assumed(&model));

    let problem = Problem { max_passes: Some(max_passes), source: Source::Positions(Box::new(clip)) };
    let mut plan = AttackPlan { keep, played, ends, detected, ..AttackPlan::new(problem, routes) };
    plan.set_notes(Notes { reason: None, warnings });
    Ok(plan)
}

/// The options at the start of a clip.
pub(crate) fn plan_options(prepared: Prepared) -> AttackPlan {
    let Prepared { mut clip, mut detected, mut warnings, .. } = prepared;
    detected.extend(name_keepers(&mut clip));
    let model = Model::new(&clip);
    let options = openings(&model);
    let holder = Some(clip.attackers[clip.holder].name.clone());
    warnings.extend(reporter::keeper_assumed(&model));

    let problem = Problem { max_passes: None, source: Source::Positions(Box::new(clip)) };
    let mut plan = AttackPlan { holder, options, detected, ..AttackPlan::new(problem, Vec::new()) };
    plan.set_notes(Notes { reason: None, warnings });
    plan
}

/// Settles who keeps goal, and gives a sentence that says so.
fn name_keepers(clip: &mut Clip) -> Option<String> {
    if clip.defending == Defenders::Recorded {
        return None;
    }
    let keepers = Keepers::of(clip);
    clip.keepers = keepers.places().to_vec();
    reporter::keepers(clip, &keepers)
}
