//! Whether one step of a route is open: a row of the table, or a choice to which the model gives that chance.

use crate::attack::model::chances::{Choice, Height, Model};
use crate::attack::model::{Action, Actions, Holding, Route, START, Source, Step};
use std::collections::HashMap;

/// Which of a plan's routes one is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The best has rank 0.
    Planned {
        rank: usize,
    },
    Played,
}

/// What steps are tested against.
pub(super) enum Evidence<'a> {
    /// For each planned route, which of its steps are rows of the table.
    Table(Vec<Vec<bool>>),
    Positions(Model<'a>),
}

/// Whether two numbers differ by no more than rounding would explain, or both are missing.
pub(super) fn is_close(a: Option<f64>, b: Option<f64>) -> bool {
    match (a, b) {
        (Some(a), Some(b)) => (a - b).abs() <= 1e-9 * a.abs().max(b.abs()),
        _ => a == b,
    }
}

impl<'a> Evidence<'a> {
    pub(super) fn new(source: &'a Source, planned: &[&Route]) -> Self {
        match source {
            Source::Actions(actions) => Self::Table(find_rows(actions, planned)),
            Source::Positions(clip) => Self::Positions(Model::new(clip)),
        }
    }

    /// Whether a route may begin with this step.
    pub(super) fn starts_with(&self, first: &Step) -> bool {
        match self {
            Self::Table(_) => first.from == START,
            Self::Positions(Model { clip, .. }) => {
                clip.attacker(&first.from) == Some(clip.holder) && first.time == clip.time(clip.span.first)
            }
        }
    }

    /// Whether `step`, which is at `index` in its route, is open and has the right number.
    pub(super) fn allows(&self, role: Role, index: usize, step: &Step) -> bool {
        match (self, role) {
            (Self::Table(is_row), Role::Planned { rank }) => is_row[rank][index],
            // Nothing is played in a table.
            (Self::Table(_), Role::Played) => false,
            (Self::Positions(model), _) => model_agrees(model, step, role).unwrap_or(false),
        }
    }
}

/// Where a step is among the planned routes.
#[derive(Clone, Copy)]
struct StepPlace {
    rank: usize,
    index: usize,
}

/// A table may have millions of rows, so it is read once, and each row is looked up among the steps.
fn find_rows(actions: &Actions, routes: &[&Route]) -> Vec<Vec<bool>> {
    let mut by_time: HashMap<u64, Vec<StepPlace>> = HashMap::new();
    for (rank, route) in routes.iter().enumerate() {
        for (index, step) in route.route.iter().enumerate() {
            by_time.entry(step.time.to_bits()).or_default().push(StepPlace { rank, index });
        }
    }
    let mut is_row: Vec<Vec<bool>> = routes.iter().map(|route| vec![false; route.route.len()]).collect();
    for row in &actions.rows {
        let Some(places) = by_time.get(&f64::from(row.step).to_bits()) else { continue };
        for &StepPlace { rank, index } in places {
            let step = &routes[rank].route[index];
            // Comparing the numbers first spares most rows the copying of their names.
            if step.difficulty.or(step.success) == Some(row.value) && *step == actions.step(row) {
                is_row[rank][index] = true;
            }
        }
    }
    is_row
}

/// `None` if the step names no attacker, or is not open at all.
fn model_agrees(model: &Model<'_>, step: &Step, role: Role) -> Option<bool> {
    let clip = model.clip;
    let player = clip.attacker(&step.from)?;
    let receiver = clip.attacker(&step.to).filter(|_| step.action != Action::Shot);
    let first = clip.moment(step.time);
    let choice = match step.action {
        Action::Shot => Choice::Shot,
        Action::Dribble => Choice::Dribble,
        Action::Pass => Choice::Pass { to: receiver?, height: Height::Ground },
        Action::LongPass => Choice::Pass { to: receiver?, height: Height::Lofted },
    };
    // A dribble is the same choice at each of its moments.
    let repeats = match choice {
        Choice::Dribble => clip.moment(step.arrives).index().checked_sub(first.index())?,
        _ => 1,
    };

    let mut success = 1.0;
    let mut holder = None;
    let mut moment = first;
    for _ in 0..repeats {
        let outcome = choice.outcome(model, Holding { player, moment })?;
        success *= outcome.success;
        holder = outcome.holder;
        moment = outcome.ready;
    }
    // A pass that was played may have arrived sooner than the model's would.
    let is_on_time = clip.time(first) == step.time && (role == Role::Played || clip.time(moment) == step.arrives);
    Some(is_on_time && holder == receiver && is_close(Some(success), step.success))
}
