//! What all the pages of one sitting draw on.

use crate::seats::{Assignment, Printout, SeatPlan};
use crate::write::seats::hall::Hall;
use crate::write::seats::names::Names;
use crate::write::seats::report::rooms_used;
use crate::write::seats::subjects::Subjects;
use maud::{Markup, html};
use std::collections::BTreeMap;

/// A longer id, such as an e-mail address, may break across lines.
pub(super) const LONGEST_WHOLE_ID: usize = 16;

pub(super) struct Paper<'a> {
    pub plan: &'a SeatPlan,
    sitting: Option<&'a str>,
    pub names: Names,
    pub subjects: Subjects<'a>,
    /// Everyone, in the order of the roll.
    pub roll: Vec<&'a Assignment>,
    /// The same for each room.
    rolls: BTreeMap<&'a str, Vec<&'a Assignment>>,
}

impl<'a> Paper<'a> {
    pub(super) fn new(plan: &'a SeatPlan, sitting: Option<&'a str>) -> Self {
        let roll: Vec<&Assignment> =
            plan.problem.roll().into_iter().filter_map(|at| plan.assignments.get(at)).collect();
        let mut rolls: BTreeMap<&str, Vec<&Assignment>> = BTreeMap::new();
        for &given in &roll {
            rolls.entry(&given.room).or_default().push(given);
        }
        Self { plan, sitting, names: Names::of(plan), subjects: Subjects::of(plan), roll, rolls }
    }

    /// Those that were asked for, or else those that have something to say.
    pub(super) fn printouts(&self) -> Vec<Printout> {
        let settings = &self.plan.problem.settings;
        if !settings.print.is_empty() {
            return settings.print.clone();
        }
        let has_several_rooms = rooms_used(self.plan) > 1;
        let has_several_papers = settings.mix.is_some() || settings.versions.is_some();
        let mut usual = vec![Printout::Map, Printout::Door, Printout::SignIn];
        usual.extend(has_several_rooms.then_some(Printout::Notice));
        usual.extend((has_several_rooms || has_several_papers).then_some(Printout::Packing));
        usual.extend(self.plan.changes.is_some().then_some(Printout::Changes));
        usual
    }

    pub(super) fn roll_of(&self, hall: &Hall<'_>) -> &[&'a Assignment] {
        self.rolls.get(hall.room.name.as_str()).map_or(&[], Vec::as_slice)
    }

    /// The title and the sitting, as far as there are any.
    pub(super) fn occasion(&self) -> String {
        Vec::from_iter(self.plan.problem.settings.title.as_deref().into_iter().chain(self.sitting)).join(" · ")
    }

    pub(super) fn heading(&self, large: &str, small: &str) -> Markup {
        let occasion = self.occasion();
        let parts = Vec::from_iter([small, &occasion].into_iter().filter(|part| !part.is_empty()));
        html! { h1 { (large) " " small { (parts.join(" · ")) } } }
    }
}
