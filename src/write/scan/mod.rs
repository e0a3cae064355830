//! A scan of a match: its attacks, the greatest missed chance first. This file puts the report together.
//!
//! | file | writes |
//! | --- | --- |
//! | `wording` | The headline, the tables and the notes that the report and the page share |
//! | `page` | The table whose rows open their replays |
//! | `chart` | The attacks along the match clock |
//! | `sheets` | CSV and xlsx |
//! | `timeline` | The instances of a Sportscode timeline |

mod chart;
mod page;
mod sheets;
mod timeline;
mod wording;

use crate::attack::ScanPlan;
use crate::base::words::thousands;
use crate::write::Document;
use crate::write::markup::{Page, notice};
use crate::write::sheet::Sheet;
use crate::write::sportscode::Instance;
use crate::write::text::Report;
use maud::Markup;

/// The report has every attack of a scan that has no more than this, and else only the first few.
const MOST_IN_FULL: usize = 50;
const FIRST_FEW: usize = 20;
/// The report has no replays, so it gives the window that opens each attack. That goes before the last, long column.
const WINDOW_COLUMN: usize = wording::HEADINGS.len() - 1;

impl Document for ScanPlan {
    const KIND: &'static str = "scan";

    fn headline(&self) -> String {
        wording::headline(self)
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report.line(self.headline());
        if let Some(first) = self.attacks.first() {
            let all = self.attacks.len();
            let shown = if all <= MOST_IN_FULL { all } else { FIRST_FEW };
            report.gap();
            if shown == all {
                report.line("Missed chances");
            } else {
                report.line(format!("Missed chances: the top {shown} of {}; -o scan.html has all", thousands(all)));
            }
            let mut headings = wording::HEADINGS.to_vec();
            headings.insert(WINDOW_COLUMN, "period: from, to");
            report.table(&headings, wording::ranked(self).take(shown).map(row_with_window));
            report.line(wording::sums_title(self));
            report.table(&wording::SUMS_HEADINGS, wording::sums(self));
            report
                .line(format!("To open no. 1, put this in place of --scan: {} -o attack.html", wording::flags(first)));
            for note in wording::notes(self) {
                report.line(note);
            }
        }
        report.gap();
        for line in &self.detected {
            report.line(line);
        }
        report.finish(&self.inputs)
    }

    fn sheets(&self) -> Vec<Sheet> {
        sheets::sheets(self)
    }

    fn picture(&self) -> Markup {
        if self.attacks.is_empty() { notice(&self.headline()) } else { chart::draw(self) }
    }

    fn page(&self) -> Page {
        page::page(self, &self.picture())
    }

    fn timeline(&self) -> Option<Vec<Instance>> {
        Some(timeline::instances(self))
    }
}

fn row_with_window((rank, attack): wording::Ranked<'_>) -> Vec<String> {
    let mut row = wording::row((rank, attack));
    row.insert(WINDOW_COLUMN, format!("{}: {}, {}", attack.period, attack.from, attack.to));
    row
}
