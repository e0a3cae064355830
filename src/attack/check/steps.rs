//! Whether each step of a route is open: a row of the table, or a choice to which the model gives that chance.

use crate::attack::model::chances::{Carry, Choice, Height, Model, Outcome, keep};
use crate::attack::model::{Action, Actions, Holding, Route, START, Source, Step};
use std::collections::HashMap;

/// Which of a plan's routes one is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The best has rank 0.
    Planned {
        rank: usize,
    },
    Keep,
    Played,
}

/// What the evidence says of a route.
pub(super) struct Finding {
    /// For each step, whether it is open and has the right number.
    pub is_open: Vec<bool>,
    /// In a clip, the chance of a goal from the route, if its steps have the chances that they claim.
    pub value: Option<f64>,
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

    pub(super) fn follow(&self, role: Role, steps: &[Step]) -> Finding {
        match (self, role) {
            (Self::Table(is_row), Role::Planned { rank }) => Finding { is_open: is_row[rank].clone(), value: None },
            // Nothing is played or kept in a table.
            (Self::Table(_), _) => Finding { is_open: vec![false; steps.len()], value: None },
            (Self::Positions(model), _) => follow_in_clip(model, role, steps),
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

fn follow_in_clip(model: &Model<'_>, role: Role, steps: &[Step]) -> Finding {
    let clip = model.clip;
    let mut since = clip.span.first;
    let mut is_crossed = false;
    let mut worth = model.place(clip.start()).map(|ball| keep::value(model, ball));
    let mut is_open = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let moment = clip.moment(step.time);
        let carry =
            clip.attacker(&step.from).map(|player| Carry { holding: Holding { player, moment }, since, is_crossed });
        let is_headed_next = steps.get(index + 1).is_some_and(|next| next.header);
        let outcome = carry.and_then(|carry| outcome_of(model, carry, step, is_headed_next));
        is_open.push(carry.zip(outcome).is_some_and(|(carry, outcome)| agrees(model, step, role, carry, &outcome)));
        worth = outcome.map(|outcome| outcome.worth(model));
        if let Some(next) = outcome.and_then(|outcome| outcome.next) {
            since = next.since;
            is_crossed = next.is_crossed;
        }
    }
    let comes_off: f64 = steps.iter().filter_map(|step| step.success).product();
    Finding { is_open, value: worth.map(|worth| comes_off * worth) }
}

/// What the model makes of a step. `None` if it names no attacker, or is not open at all.
fn outcome_of(model: &Model<'_>, carry: Carry, step: &Step, is_headed_next: bool) -> Option<Outcome> {
    let clip = model.clip;
    let arrival = clip.moment(step.arrives);
    let pass = |height: Height| Choice::Pass { to: clip.attacker(&step.to)?, height }.outcome(model, carry);
    match step.action {
        Action::Shot => Choice::Shot.outcome(model, carry),
        Action::Pass => pass(Height::Ground),
        Action::LongPass => {
            let is_met =
                |cross: &Outcome| is_headed_next && cross.next.is_some_and(|next| next.holding.moment == arrival);
            pass(Height::Cross).filter(is_met).or_else(|| pass(Height::Lofted))
        }
        Action::Dribble => {
            // A dribble is the same choice at each of its moments.
            let mut outcome = Choice::Dribble.outcome(model, carry)?;
            while outcome.next?.holding.moment < arrival {
                let further = Choice::Dribble.outcome(model, outcome.next?)?;
                outcome = Outcome { success: outcome.success * further.success, ..further };
            }
            Some(outcome)
        }
    }
}

fn agrees(model: &Model<'_>, step: &Step, role: Role, carry: Carry, outcome: &Outcome) -> bool {
    let clip = model.clip;
    let is_shot = step.action == Action::Shot;
    let after = outcome.next.unwrap_or(carry).holding;
    // A pass that was played may have arrived sooner than the model's would.
    let is_on_time = role == Role::Played || clip.time(after.moment) == step.arrives;
    clip.time(carry.holding.moment) == step.time
        && is_on_time
        && (is_shot || clip.attacker(&step.to) == Some(after.player))
        && step.header == (is_shot && carry.is_header(model))
        && is_close(Some(outcome.success), step.success)
}
