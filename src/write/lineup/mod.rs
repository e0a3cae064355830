//! A lineup in a coach's terms.
//!
//! - [`sentences`]: what the report, the page and the card say of the runs, with their [`rounding`].
//! - [`settings`]: what they say of the rules, and of who is left out.
//! - [`warnings`]: what paper says of the doubts.
//! - [`tables`]: the batters' rates, the next best orders, and the bars of the chart of runs.
//! - [`rotation`]: who fields where, by player.
//! - [`report`]: the report for a terminal.
//! - [`sheets`]: the tables for a spreadsheet.
//! - [`card`]: the picture to print for the dugout.
//! - [`fence`]: who fields where, by inning.
//! - [`page`]: those two, with notes for the coach.

mod card;
mod fence;
mod page;
mod report;
mod rotation;
mod rounding;
mod sentences;
mod settings;
mod sheets;
mod tables;
mod warnings;

use super::Document;
use super::markup::Page;
use super::sheet::Sheet;
use crate::lineup::LineupPlan;
use maud::Markup;

impl Document for LineupPlan {
    const KIND: &'static str = "lineup";

    fn headline(&self) -> String {
        sentences::headline(self)
    }

    fn report(&self) -> String {
        report::report(self)
    }

    fn sheets(&self) -> Vec<Sheet> {
        sheets::sheets(self)
    }

    fn picture(&self) -> Markup {
        card::picture(self)
    }

    fn page(&self) -> Page {
        page::page(self)
    }
}
