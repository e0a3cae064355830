//! A route to goal, as it is saved.

use super::actions::Actions;
use super::clip::{Clip, TICK};
use crate::base::{Notes, Reading, Remedy, Status};
use serde::{Deserialize, Serialize};

/// What is done with the ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// A table's opening action, or a lofted pass.
    LongPass,
    /// Keeping the ball.
    Dribble,
    /// A pass; from positions, one along the ground.
    Pass,
    /// The last step.
    Shot,
}

/// One step of a route.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What is done.
    pub action: Action,
    /// Who has the ball, or `start`.
    pub from: String,
    /// Who has it afterwards, or `goal`.
    pub to: String,
    /// When it begins: a table's step, or seconds by the file's clock.
    pub time: f64,
    /// When the next step can begin.
    pub arrives: f64,
    /// What it adds, in a table of difficulties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// Otherwise, the chance that it comes off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub success: Option<f64>,
}

/// Steps and their total.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Route {
    /// The steps in order.
    pub route: Vec<Step>,
    /// The sum of the difficulties.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<f64>,
    /// The product of the chances, if the route ends in a shot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal_probability: Option<f64>,
}

/// A pass or shot that is open at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// The better kind of pass, or the shot.
    pub action: Action,
    /// The receiver, or `goal`.
    pub to: String,
    /// The chance that it comes off; 0 when offside.
    pub success: f64,
    /// Whether the receiver is offside.
    pub offside: bool,
}

/// How often the best route's line of carriers stays the best when every player is shifted at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stability {
    /// The trials in which it did.
    pub survived: usize,
    /// All trials.
    pub trials: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Actions(Actions),
    Positions(Box<Clip>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub max_passes: Option<usize>,
    #[serde(flatten)]
    pub source: Source,
}

/// The best route to goal, or the options at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AttackPlan {
    /// `Optimal` is for the model, or for the table's numbers.
    pub status: Status,
    /// Where the ball gets stuck, if there is no route.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What the user should know.
    pub warnings: Vec<String>,
    /// If there is no plan, the changes that would give one.
    #[serde(default)]
    pub remedies: Vec<Remedy>,
    /// The reason and the warnings as data.
    #[serde(skip)]
    pub notes: Notes,
    /// The best route.
    #[serde(flatten)]
    pub best: Route,
    /// The next best routes, each with another line of carriers.
    pub alternatives: Vec<Route>,
    /// What was played, where the ball was tracked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Route>,
    /// From positions, when a route starts and when it must have ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<[f64; 2]>,
    /// From positions, how the route stands up to noise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stability: Option<Stability>,
    /// With `options_at`, who has the ball.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holder: Option<String>,
    /// With `options_at`, each pass and the shot.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Opening>,
    /// The units, team and direction, and how each was known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub detected: Vec<String>,
    /// How the tables were read.
    #[serde(default)]
    pub inputs: Vec<Reading>,
    pub(crate) problem: Problem,
}

impl AttackPlan {
    /// Sets the notes, and the text and remedies that are saved of them.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.reason = notes.reason_text();
        self.warnings = notes.warning_texts();
        self.remedies = notes.remedies();
        self.notes = notes;
    }
}

impl AttackPlan {
    /// Whether a plan from outside has the shape and size that a solved one would.
    pub(crate) fn is_sound(&self) -> bool {
        let Source::Positions(clip) = &self.problem.source else { return true };
        let (moments, players) = (clip.ball.at.len(), || clip.attackers.iter().chain(&clip.defenders));
        clip.span[0] <= clip.span[1]
            && clip.span[1] < moments
            && moments as f64 * TICK < Clip::LONGEST + 1.0
            && clip.holder < clip.attackers.len()
            && players().count() <= Clip::MOST_PLAYERS
            && players().all(|track| track.at.len() == moments)
            && self.played.iter().chain([&self.best]).all(|route| route.route.len() <= 2 * moments)
    }
    pub(super) fn new(problem: Problem, routes: Vec<Route>) -> Self {
        let mut routes = routes.into_iter();
        let (reason, warnings, played, window, stability, holder, options, detected, inputs) = Default::default();
        let (best, alternatives) = (routes.next().unwrap_or_default(), routes.collect());
        Self {
            status: Status::Optimal,
            reason,
            warnings,
            remedies: Vec::new(),
            notes: Notes::default(),
            best,
            alternatives,
            played,
            window,
            stability,
            holder,
            options,
            detected,
            inputs,
            problem,
        }
    }
}

impl Step {
    pub(crate) fn is_pass(&self) -> bool {
        self.action == Action::Pass || self.action == Action::LongPass && self.from != super::actions::START
    }
}

impl Route {
    pub(super) fn of(route: Vec<Step>) -> Self {
        let scores = route.last().is_some_and(|last| last.action == Action::Shot);
        let difficulty = route.iter().map(|step| step.difficulty).sum::<Option<f64>>().filter(|_| scores);
        let goal_probability = route.iter().map(|step| step.success).product::<Option<f64>>().filter(|_| scores);
        Self { route, difficulty, goal_probability }
    }

    /// Who gets the ball, in order.
    pub(crate) fn carriers(&self) -> Vec<&str> {
        let mut carriers: Vec<&str> = self.route.iter().flat_map(|step| [step.from.as_str(), &step.to]).collect();
        carriers.dedup();
        carriers.retain(|name| ![super::actions::START, super::actions::GOAL].contains(name));
        carriers
    }
}

impl From<super::route::TooLarge> for crate::base::Error {
    fn from(_: super::route::TooLarge) -> Self {
        Self::new("keeping so many routes for so many counts of passes would take over 1 GB, the limit")
            .with_hint("lower --top or --max-passes")
    }
}
