//! A scan of a match: its attacks, the greatest missed chance first.

use crate::attack::{ScanPlan, ScannedAttack};
use crate::base::words::count;
use crate::write::Document;
use crate::write::markup::{self, Page, notice};
use crate::write::sheet::Sheet;
use crate::write::text::{Report, no_plan, percent};
use maud::{Markup, html};

const HEADINGS: [&str; 5] = ["clock", "team", "played", "best", "missed"];

impl Document for ScanPlan {
    const KIND: &'static str = "scan";

    fn headline(&self) -> String {
        no_plan(self.status, self.reason.as_ref())
            .unwrap_or_else(|| format!("Found {} after a turnover.", count(self.attacks.len(), "attack")))
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report.line(self.headline());
        report.gap();
        report.table(&HEADINGS, self.attacks.iter().map(row));
        report.gap();
        for line in &self.detected {
            report.line(line);
        }
        report.finish(&self.inputs)
    }

    fn sheets(&self) -> Vec<Sheet> {
        let rows = self.attacks.iter().map(|attack| row(attack).iter().map(Into::into).collect()).collect();
        vec![Sheet { name: "Attacks", header: HEADINGS.to_vec(), rows }]
    }

    fn picture(&self) -> Markup {
        self.attacks.first().map_or_else(|| notice(&self.headline()), |attack| attack.plan.picture())
    }

    fn page(&self) -> Page {
        let rows: Vec<Vec<String>> = self.attacks.iter().map(row).collect();
        Page::new("Missed chances", html! { section { (markup::table(&HEADINGS, &rows)) } })
    }
}

fn row(attack: &ScannedAttack) -> Vec<String> {
    let numbers = [attack.played, attack.best, attack.missed].map(percent);
    [attack.clock.clone(), attack.team.clone()].into_iter().chain(numbers).collect()
}
