//! The plan of a scan, as it is saved.

use super::clock::seconds_of;
use super::part;
use crate::attack::model::{AttackPlan, Ending};
use crate::attack::tracking::Window;
use crate::base::{Note, NoteKind, Notes, Phrase, Reading, Remedy, Status};
use serde::{Deserialize, Serialize};

/// One attack of a match, with its numbers. Each of them is the chance of a goal from that possession.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScannedAttack {
    /// The period of the match.
    pub period: u32,
    /// When the ball is won, in seconds by the file's clock.
    pub from: f64,
    /// When its window ends.
    pub to: f64,
    /// The team that attacks.
    pub team: String,
    /// The match clock at `from`, such as `47:12`. The second half starts at 45:00.
    pub clock: String,
    /// The same in seconds.
    pub clock_seconds: f64,
    /// Those seconds plus the added time of the periods before, so that the clock never runs back.
    pub running_seconds: f64,
    /// What the played route is worth.
    pub played: f64,
    /// The most that any route is worth: the best shot, keeping the ball, or what was played.
    pub best: f64,
    /// `best` less `played`.
    pub missed: f64,
    /// When and why its routes end.
    pub ends: Ending,
    /// Its routes and positions, as planning that window alone gives them, but for alternatives and stability.
    pub plan: AttackPlan,
}

/// An attack that was found, but has no numbers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UnratedAttack {
    /// The period of the match.
    pub period: u32,
    /// When the ball is won, in seconds by the file's clock.
    pub from: f64,
    /// When its window ends.
    pub to: f64,
    /// The team that attacks.
    pub team: String,
    /// The match clock at `from`.
    pub clock: String,
    /// Why it has none.
    pub reason: String,
}

/// The attacks of a match that start with a turnover, ranked by the chance that was missed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScanPlan {
    /// `Optimal` if every attack that was found was also tried. A scan that was stopped is `BestFound`, or `Unknown`
    /// if it had solved none.
    pub status: Status,
    /// Why there is no plan.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What the user should know. Each attack's plan has its own warnings too.
    pub warnings: Vec<String>,
    /// If there is no plan, the changes that would give one.
    #[serde(default)]
    pub remedies: Vec<Remedy>,
    /// The reason and the warnings as data.
    #[serde(skip)]
    pub notes: Notes,
    /// The greatest `missed` first, and equals in the order of the match.
    pub attacks: Vec<ScannedAttack>,
    /// How many more attacks were rated, but are below the top that was asked for.
    #[serde(default)]
    pub below_top: usize,
    /// In the order of the match, the attacks that could not be solved or followed, or were not reached in time.
    #[serde(default)]
    pub unrated: Vec<UnratedAttack>,
    /// If only a part of the match was asked for, and it has no attack: that part, such as `for home in period 2`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub empty_part: Option<String>,
    /// How the turnovers were found, the rule for their windows, and the units.
    #[serde(default)]
    pub detected: Vec<String>,
    /// How the tables were read.
    #[serde(default)]
    pub inputs: Vec<Reading>,
}

/// What an attack's plan comes to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Numbers {
    pub played: f64,
    pub best: f64,
    pub missed: f64,
}

impl Numbers {
    /// `None` if what was played has no value.
    pub(super) fn of(plan: &AttackPlan) -> Option<Self> {
        let played = plan.played.as_ref()?.value?;
        let kept = plan.keep.as_ref().and_then(|keep| keep.value);
        let best = [plan.best.goal_probability, kept].into_iter().flatten().fold(played, f64::max);
        Some(Self { played, best, missed: best - played })
    }
}

impl ScanPlan {
    /// Sets the notes, and the text and remedies that are saved of them.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        self.reason = notes.reason_text();
        self.warnings = notes.warning_texts();
        self.remedies = notes.remedies();
        self.notes = notes;
    }

    /// Whether it has no attack, rated or not.
    pub(crate) fn is_empty(&self) -> bool {
        self.attacks.is_empty() && self.unrated.is_empty()
    }

    /// A saved scan with only the `top` attacks of one team that start in a window.
    pub(crate) fn narrowed(mut self, window: Window, team: Option<&str>, top: Option<usize>) -> Self {
        let is_wanted = |period, from, clock, own: &str| {
            window.wants_period(period) && window.wants_start(from, clock) && team.is_none_or(|team| team == own)
        };
        let all = self.attacks.len();
        let had_any = !self.is_empty();
        self.attacks.retain(|attack| is_wanted(attack.period, attack.from, attack.clock_seconds, &attack.team));
        self.unrated.retain(|attack| is_wanted(attack.period, attack.from, seconds_of(&attack.clock), &attack.team));
        if had_any && self.is_empty() {
            let saved = if self.below_top > 0 { format!(", of the top {all} that were saved,") } else { String::new() };
            self.empty_part = part::describe(window, team).map(|part| part + &saved);
        }
        let wanted = self.attacks.len();
        self.attacks.truncate(top.unwrap_or(wanted));
        // Of those that were below the saved top, it is not known whose they are.
        let unsaved = if wanted == all { self.below_top } else { 0 };
        self.below_top = unsaved.saturating_add(wanted - self.attacks.len());

        let note = |text: &String| Note::new(NoteKind::DoubtfulReading, Phrase::of_saved(text));
        self.set_notes(Notes {
            reason: self.reason.as_ref().map(note),
            warnings: self.warnings.iter().map(note).collect(),
        });
        self
    }

    /// Whether a scan from outside has the shape that a solved one would.
    pub(crate) fn is_sound(&self) -> bool {
        self.attacks.iter().all(|attack| attack.plan.problem.clip().is_some() && attack.plan.is_sound())
    }
}
