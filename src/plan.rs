//! A plan of any kind: save it, open it, check it.

use crate::attack::AttackPlan;
use crate::lineup::LineupPlan;
use crate::seats::SeatPlan;
use crate::{Error, Reading, Result, Status, Verdict, attack, lineup, read, seats, write};
use std::io::Read;

/// The version of the saved JSON.
pub(crate) const FORMAT: u64 = 1;

/// What a planner gives.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Plan {
    /// From [`SeatsRequest`](crate::request::SeatsRequest).
    Seats(SeatPlan),
    /// From [`LineupRequest`](crate::request::LineupRequest).
    Lineup(LineupPlan),
    /// From [`AttackRequest`](crate::request::AttackRequest).
    Attack(AttackPlan),
}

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
            _ => Err(Error::new("has an ending that names no format")
                .with_hint("use .json, .csv, .xlsx, .svg or .html; for a PDF, print the .html from a browser")
                .in_file(name)),
        }
    }
}

impl Plan {
    /// Opens a plan that was saved as JSON.
    ///
    /// # Errors
    /// If it is not one.
    pub fn read(input: impl Read) -> Result<Self> {
        read::plan::plan(input)
    }

    /// The plan in `format`.
    ///
    /// # Errors
    /// If it is too large for a workbook.
    pub fn write(&self, format: Format) -> Result<Vec<u8>> {
        match self {
            Self::Seats(plan) => write::plan(plan, format),
            Self::Lineup(plan) => write::plan(plan, format),
            Self::Attack(plan) => write::plan(plan, format),
        }
    }

    /// Scores the plan again, and tests its rules and any proof that it carries.
    pub fn check(&self) -> Verdict {
        match self {
            Self::Seats(plan) => seats::check(plan),
            Self::Lineup(plan) => lineup::check(plan),
            Self::Attack(plan) => attack::check(plan),
        }
    }

    /// What is known about the plan.
    pub fn status(&self) -> Status {
        self.about().0
    }

    /// What the user should know.
    pub fn warnings(&self) -> &[String] {
        self.about().1
    }

    /// How its tables were read.
    pub fn inputs(&self) -> &[Reading] {
        self.about().2
    }

    fn about(&self) -> (Status, &[String], &[Reading]) {
        match self {
            Self::Seats(plan) => (plan.status, &plan.warnings, &plan.inputs),
            Self::Lineup(plan) => (plan.status, &plan.warnings, &plan.inputs),
            Self::Attack(plan) => (plan.status, &plan.warnings, &plan.inputs),
        }
    }
}
