//! A seat plan for the terminal, for mail merge, and for doors and proctors.
//!
//! - `hall`: one room with what became of each seat, which every map is drawn from
//! - `report`: the terminal's tables and summary
//! - `text_map`: a room in characters, for the report
//! - `sheet`: the table for CSV and xlsx
//! - `map`: a room as a picture
//! - `paper`: the pages to print
//! - `reprint`: which of those differ from the kept plan's
//! - `names`: what they call each student
//! - `subjects`: the short codes of the subjects
//! - `sittings`: the same for several sittings

mod hall;
mod map;
mod names;
mod paper;
mod report;
mod reprint;
mod sheet;
mod sittings;
mod subjects;
mod text_map;

use super::Document;
use super::markup::Page;
use super::sheet::Sheet;
use super::text::Report;
use crate::seats::SeatPlan;
use maud::Markup;

impl Document for SeatPlan {
    const KIND: &'static str = Self::KIND;

    fn headline(&self) -> String {
        report::headline(self)
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report::describe(self, &mut report);
        report::next_steps(self, &mut report);
        report.finish(&self.inputs)
    }

    fn sheets(&self) -> Vec<Sheet> {
        sheet::sheets(&[(None, self)])
    }

    fn picture(&self) -> Markup {
        map::all(&[(None, self)])
    }

    fn page(&self) -> Page {
        Page::new(paper::title(self), paper::pages(&[(None, self)]))
    }
}
