//! A plan of any kind. `read::plan` opens one and `write` saves one.

use crate::attack::{self, AttackPlan, ScanPlan};
use crate::base::{Error, Note, Notes, Reading, Remedy, Result, Setting, Status, Verdict, phrase};
use crate::lineup::{self, LineupPlan};
use crate::seats::{self, SeatPlan, SittingsPlan};

/// What a planner gives.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "the variants are released as they are, and a run has one plan")]
pub enum Plan {
    /// From [`SeatsRequest`](crate::request::SeatsRequest).
    Seats(SeatPlan),
    /// From [`LineupRequest`](crate::request::LineupRequest).
    Lineup(LineupPlan),
    /// From [`AttackRequest`](crate::request::AttackRequest).
    Attack(AttackPlan),
    /// From a [`SeatsRequest`](crate::request::SeatsRequest) that has sittings.
    Sittings(SittingsPlan),
    /// From an [`AttackRequest`](crate::request::AttackRequest) that asks for a scan.
    Scan(ScanPlan),
}

/// Runs the same code on whichever planner's plan this is.
macro_rules! of_any_kind {
    ($any:expr, $plan:ident => $body:expr) => {
        match $any {
            Plan::Seats($plan) => $body,
            Plan::Lineup($plan) => $body,
            Plan::Attack($plan) => $body,
            Plan::Sittings($plan) => $body,
            Plan::Scan($plan) => $body,
        }
    };
}

pub(crate) use of_any_kind;

/// A way to write a plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The report for a terminal.
    Text,
    /// The plan with its problem, which [`Plan::read`] opens.
    Json,
    /// The plan's main table.
    Csv,
    /// A workbook with the main table first.
    Xlsx,
    /// A picture.
    Svg,
    /// One self-contained page.
    Html,
    /// A scan as a Sportscode timeline. No other plan has this format.
    Xml,
}

impl Format {
    /// The format that a file name's ending stands for.
    ///
    /// # Errors
    /// If it stands for none.
    pub fn of_file(name: &str) -> Result<Self> {
        match name.rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase()).as_str() {
            "json" => Ok(Self::Json),
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            "svg" => Ok(Self::Svg),
            "html" | "htm" => Ok(Self::Html),
            "xml" => Ok(Self::Xml),
            _ => Err(Error::invalid("has an ending that names no format")
                .with_hint("use .json, .csv, .xlsx, .svg, .html or, for a scan, .xml; for a PDF, print the .html from a browser")
                .in_file(name)),
        }
    }

    /// The refusal of [`Format::Xml`] for any other plan.
    pub(crate) fn only_for_scans() -> Error {
        let advice = phrase!["use .json, .csv, .xlsx, .svg or .html, or give a match to attack with ", Setting::Scan];
        Error::unwritable("XML is a Sportscode timeline, which only a scan has").with_advice(advice)
    }
}

impl Plan {
    /// Scores the plan again, and tests its rules and any proof that it carries.
    pub fn check(&self) -> Verdict {
        match self {
            Self::Seats(plan) => seats::check(plan),
            Self::Lineup(plan) => lineup::check(plan),
            Self::Attack(plan) => attack::check(plan),
            Self::Sittings(plan) => seats::check_sittings(plan),
            Self::Scan(plan) => attack::check_scan(plan),
        }
    }

    /// What is known about the plan.
    pub fn status(&self) -> Status {
        of_any_kind!(self, plan => plan.status)
    }

    /// What the user should know.
    pub fn warnings(&self) -> &[String] {
        of_any_kind!(self, plan => &plan.warnings)
    }

    /// If there is no plan, the changes that would give one.
    pub fn remedies(&self) -> &[Remedy] {
        of_any_kind!(self, plan => &plan.remedies)
    }

    /// The reason and the warnings as data.
    pub fn notes(&self) -> &Notes {
        of_any_kind!(self, plan => &plan.notes)
    }

    /// How its tables were read.
    pub fn inputs(&self) -> &[Reading] {
        of_any_kind!(self, plan => &plan.inputs)
    }

    /// Records how the plan's files were read. What was noticed then comes before the planner's own warnings.
    pub(crate) fn with_inputs(mut self, inputs: Vec<Reading>, warnings: Vec<Note>) -> Self {
        let mut notes = self.notes().clone();
        notes.warnings.splice(..0, warnings);
        of_any_kind!(&mut self, plan => {
            plan.inputs = inputs;
            plan.set_notes(notes);
        });
        self
    }
}
