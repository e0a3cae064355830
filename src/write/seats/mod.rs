//! A seat plan for the terminal, for mail merge, and for doors and proctors.
//!
//! - `hall`: one room with what became of each seat, which every map is drawn from
//! - `report`: the terminal's tables and summary
//! - `text_map`: a room in characters, for the report
//! - `sheet`: the table for CSV and xlsx
//! - `map`: a room as a picture
//! - `floor`: where in that picture each seat goes
//! - `pages`: the pages to print
//! - `door`: what a door list calls each student, and where its pages break

mod door;
mod floor;
mod hall;
mod map;
mod pages;
mod report;
mod sheet;
mod text_map;

use super::Document;
use super::markup::Page;
use super::sheet::Sheet;
use crate::seats::SeatPlan;
use maud::Markup;

impl Document for SeatPlan {
    const KIND: &'static str = "seats";

    fn headline(&self) -> String {
        report::headline(self)
    }

    fn report(&self) -> String {
        report::report(self)
    }

    fn sheets(&self) -> Vec<Sheet> {
        vec![sheet::seats(self)]
    }

    fn picture(&self) -> Markup {
        map::all(&hall::halls(self))
    }

    fn page(&self) -> Page {
        pages::pages(self)
    }
}
