//! Several sittings, one after another.

use super::hall::Named;
use super::{map, paper, report, sheet};
use crate::base::words::{count, thousands};
use crate::seats::{Sitting, SittingsPlan};
use crate::write::Document;
use crate::write::markup::Page;
use crate::write::sheet::Sheet;
use crate::write::text::{Report, no_plan};
use maud::Markup;

impl Document for SittingsPlan {
    const KIND: &'static str = "sittings";

    fn headline(&self) -> String {
        let papers: usize = self.sittings.iter().map(|sitting| sitting.plan.assignments.len()).sum();
        let seated =
            || format!("Seated {}, with {} in all.", count(self.sittings.len(), "sitting"), count(papers, "paper"));
        no_plan(self.status, self.reason.as_ref()).unwrap_or_else(seated)
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        for sitting in &self.sittings {
            report.line(format!("== {} ==", sitting.name));
            report.gap();
            report::describe(&sitting.plan, &mut report);
            report.gap();
        }
        let row = |sitting: &Sitting| {
            let plan = &sitting.plan;
            let counts = [plan.problem.students().len(), report::rooms_used(plan), plan.packets.len()].map(thousands);
            let result = if plan.status.has_plan() { "seated" } else { "no plan" };
            [&[sitting.name.clone()][..], &counts, &[result.to_owned()]].concat()
        };
        report.table(&["sitting", ">students", ">rooms", ">packets", "result"], self.sittings.iter().map(row));
        report.line(self.headline());
        if let Some(first) = self.sittings.first().filter(|_| self.status.has_plan()) {
            report::next_steps(&first.plan, &mut report);
        }
        report.finish(&self.inputs)
    }

    fn sheets(&self) -> Vec<Sheet> {
        sheet::sheets(&named(self))
    }

    fn picture(&self) -> Markup {
        map::all(&named(self))
    }

    fn page(&self) -> Page {
        let title = self.sittings.first().map_or("", |first| paper::title(&first.plan));
        Page::new(title, paper::pages(&named(self)))
    }
}

fn named(plan: &SittingsPlan) -> Vec<Named<'_>> {
    plan.sittings.iter().map(|sitting| (Some(sitting.name.as_str()), &sitting.plan)).collect()
}
