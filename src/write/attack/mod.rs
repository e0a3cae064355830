//! A route for a coach: the steps, how it compares with what was played, and how far to trust it. This file puts the
//! report and the page together.
//!
//! | file | writes |
//! | --- | --- |
//! | `wording` | The headline, and the words for a step, a chance and a time |
//! | `decision` | Nothing; it finds the moment at which the recommended and the played route part |
//! | `story` | What each does from there |
//! | `tables` | The tables of the report and the page |
//! | `remarks` | The sentences below them |
//! | `sheets` | CSV and xlsx |
//! | `ladder` | The picture of a table of actions |
//! | `pitch/` | The picture and the replay of positions |

mod decision;
mod ladder;
mod pitch;
mod remarks;
mod sheets;
mod story;
mod tables;
mod wording;

use crate::attack::AttackPlan;
use crate::attack::model::Source;
use crate::base::Phrase;
use crate::write::Document;
use crate::write::markup::{self, Page, notice};
use crate::write::sheet::Sheet;
use crate::write::text::Report;
use maud::{Markup, html};
use remarks::remarks;
use tables::tables;

pub(super) use pitch::{ORANGE, SLATE, replay};
pub(super) use remarks::{assumption, particulars};
pub(super) use sheets::StepColumns;
pub(super) use story::instead;
pub(super) use wording::{chance, titled_routes};

pub(super) const REPLAY_SCRIPT: &str = concat!(include_str!("../../../web/js/replay.js"), "replay(document);");

/// A page is read without the terminal or the card that gave its warnings, and "proved" must not stand without them.
pub(super) fn warnings(texts: &[String]) -> Markup {
    html! {
        @if !texts.is_empty() {
            div.warnings {
                h2 { "Warnings" }
                ul { @for text in texts { li { (Phrase::without_flags(text)) } } }
            }
        }
    }
}

impl Document for AttackPlan {
    const KIND: &'static str = "attack";

    fn headline(&self) -> String {
        wording::headline(self)
    }

    fn report(&self) -> String {
        let mut report = Report::default();
        report.line(self.headline());
        for table in tables(self) {
            report.gap();
            report.line(table.title);
            report.table(&table.headings, table.rows);
        }
        for remark in remarks(self) {
            report.line(remark);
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
        if !self.status.has_plan() {
            return notice(&self.headline());
        }
        match &self.problem.source {
            Source::Positions(clip) => pitch::still(self, clip, &self.headline()),
            Source::Actions(actions) => ladder::draw(self, actions),
        }
    }

    fn page(&self) -> Page {
        // The options at one moment have nothing to replay.
        let replayed = self.problem.clip().filter(|_| self.holder.is_none() && self.status.has_plan());
        let body = html! {
            section {
                @if let Some(clip) = replayed { (replay(self, clip, &self.headline())) } @else { (self.picture()) }
                (warnings(&self.warnings))
                @for table in tables(self) {
                    h2 { (table.title) }
                    (markup::table(&table.headings, &table.rows))
                }
                h2 { "Notes" }
                @for remark in remarks(self) { p { (Phrase::without_flags(&remark)) } }
                p.note { (self.detected.join(" ")) }
            }
        };
        Page { script: replayed.and(Some(REPLAY_SCRIPT)), ..Page::new("Counterattack", body) }
    }
}
