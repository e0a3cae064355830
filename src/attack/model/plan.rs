//! The plan of an attack, as it is saved.

use super::actions::Actions;
use super::clip::Clip;
use super::ending::Ending;
use super::steps::{Action, Route};
use crate::base::{Notes, Reading, Remedy, Status};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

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

/// What a plan was found in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    /// A table may have millions of rows, so a plan shares it with its play.
    #[serde(serialize_with = "save_shared", deserialize_with = "open_shared")]
    Actions(Arc<Actions>),
    Positions(Box<Clip>),
}

fn save_shared<S: Serializer>(actions: &Arc<Actions>, serializer: S) -> Result<S::Ok, S::Error> {
    Actions::serialize(actions, serializer)
}

fn open_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Actions>, D::Error> {
    Actions::deserialize(deserializer).map(Arc::new)
}

/// All that is needed to check a plan and to draw it.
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
    /// From positions, the best route that ends with the ball kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep: Option<Route>,
    /// What was played, where the ball was tracked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Route>,
    /// From positions, when a route starts and when it must have ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window: Option<[f64; 2]>,
    /// From positions, why routes end when they do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<Ending>,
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
    /// A plan with these routes, the best first, and nothing else yet.
    pub(crate) fn new(problem: Problem, routes: Vec<Route>) -> Self {
        let mut routes = routes.into_iter();
        let best = routes.next().unwrap_or_default();
        Self {
            status: Status::Optimal,
            reason: None,
            warnings: Vec::new(),
            remedies: Vec::new(),
            notes: Notes::default(),
            best,
            alternatives: routes.collect(),
            keep: None,
            played: None,
            window: problem.clip().map(Clip::window),
            ends: None,
            stability: None,
            holder: None,
            options: Vec::new(),
            detected: Vec::new(),
            inputs: Vec::new(),
            problem,
        }
    }

    /// The best route that keeps the ball, if that is worth more than every shot.
    pub fn keep_if_better(&self) -> Option<&Route> {
        self.keep.as_ref().filter(|keep| keep.value > self.best.goal_probability)
    }

    /// Sets the notes, and the text and remedies that are saved of them.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.reason = notes.reason_text();
        self.warnings = notes.warning_texts();
        self.remedies = notes.remedies();
        self.notes = notes;
    }

    /// Whether a plan from outside has the shape and size that a solved one would.
    pub(crate) fn is_sound(&self) -> bool {
        let Some(clip) = self.problem.clip() else { return true };
        let most_steps = 2 * clip.ball.at.len();
        let mut drawn_routes = self.played.iter().chain(&self.keep).chain([&self.best]);
        clip.is_sound() && drawn_routes.all(|route| route.route.len() <= most_steps)
    }
}

impl Problem {
    /// The clip, if the play was given as positions.
    pub(crate) fn clip(&self) -> Option<&Clip> {
        match &self.source {
            Source::Positions(clip) => Some(clip),
            Source::Actions(_) => None,
        }
    }
}
