//! From an exam to its problem and its plan: first the rooms, then the settings, which name rooms, and then the
//! students, who name both. The first fault in that order is the one that is reported.

use super::builder::Exam;
use super::room::Room;
use super::rooms;
use super::students::{Roster, pair_up};
use crate::base::words::fold;
use crate::base::{Error, Limits, Note, Phrase, Result, Setting, phrase};
use crate::seats::model::plan::SeatPlan;
use crate::seats::model::problem::Order;
use crate::seats::model::{self, Directory, Problem, Settings, StudentIndex, Wish};
use crate::seats::replan::{self, Earlier, Renumbering, Returning};
use crate::seats::solve::solve;
use index_vec::IndexVec;
use std::collections::BTreeSet;

/// The rooms with their labels and settings.
pub(crate) struct ResolvedRooms {
    pub rooms: Vec<model::Room>,
    /// For the maps whose labels have shifted since the earlier plan.
    renumberings: Vec<Renumbering>,
}

struct Resolved {
    problem: Problem,
    /// The earlier plan's students who are not on the roster.
    dropped: Vec<model::Student>,
    warnings: Vec<Note>,
}

impl Exam {
    /// Finds the rooms' capacity and, if there are students, seats them. Finding no seating is not an error; see
    /// [`SeatPlan::status`].
    ///
    /// # Errors
    /// If a number is out of range, a name or label is missing, repeated or unknown, or two settings are at odds.
    pub fn solve(&self, limits: &Limits) -> Result<SeatPlan> {
        if self.earlier_sittings.is_some() {
            return Err(Error::invalid("has several sittings").with_hint("solve them all").for_setting(Setting::Keep));
        }
        let Resolved { problem, dropped, mut warnings } = self.resolve()?;
        let mut plan = solve(problem, self.resolve_seed(limits), limits)?;
        if let Some(earlier) = &self.earlier {
            replan::list_dropped(&dropped, &mut plan);
            if self.roster.as_ref().is_none_or(|roster| !roster.has_wishes) && self.wishes.is_none() {
                warnings.extend(replan::needs_not_kept(earlier, &plan));
            }
        }
        plan.warn_first(warnings);
        Ok(plan)
    }

    /// A seating in order draws no fresh seed, so that the same files give the same plan.
    pub(super) fn resolve_seed(&self, limits: &Limits) -> u64 {
        let is_in_order = self.options.order.is_some_and(|order| order != Order::Shuffle);
        let given = self.seed.or(self.earlier.as_ref().and_then(Earlier::seed));
        given.unwrap_or_else(|| if is_in_order { 0 } else { limits.fresh_seed() })
    }

    /// Finds the faults that solving would, without the search.
    pub(crate) fn validate(&self) -> Result<()> {
        self.resolve()?;
        Ok(())
    }

    fn resolve(&self) -> Result<Resolved> {
        let ResolvedRooms { rooms, renumberings } = self.resolve_rooms()?;
        let mut settings = self.resolve_settings(&rooms)?;
        let directory = Directory::new(&rooms);
        let earlier = self.earlier.as_ref();
        let Returning { students: before, renumbered, gone } =
            earlier.map(|earlier| replan::returning_students(earlier, &renumberings, &directory)).unwrap_or_default();

        let mut warnings = Vec::from_iter(renumbered);
        warnings.extend_from_slice(&self.tag_warnings);
        warnings.extend(earlier.and_then(|earlier| earlier.versions_kept(&settings)));
        warnings.extend(earlier.and_then(|earlier| earlier.subjects_not_mixed(&settings)));
        warnings.extend(gone);
        warnings.extend_from_slice(&self.student_warnings);

        let Some(roster) = self.whole_roster(&before, &settings, &mut warnings)? else {
            return Ok(Resolved {
                problem: Problem { rooms, students: None, settings },
                dropped: Vec::new(),
                warnings,
            });
        };
        let (mut students, dropped) = self.resolve_students(roster, before, &directory, &mut warnings)?;
        // An editor gives the earlier seats with the students, and no earlier plan.
        settings.keep |= students.iter().any(|student| student.earlier.is_some());
        settings.avoid = !self.avoided.is_empty();
        warnings.extend(self.avoided.recall_pasts(&mut students, &rooms)?);
        Ok(Resolved { problem: Problem { rooms, students: Some(students.raw), settings }, dropped, warnings })
    }

    /// Gives those on the roster, with what they had `before`, and those from before who are not on it.
    fn resolve_students(
        &self,
        roster: Roster,
        before: IndexVec<StudentIndex, model::Student>,
        directory: &Directory<'_>,
        warnings: &mut Vec<Note>,
    ) -> Result<(IndexVec<StudentIndex, model::Student>, Vec<model::Student>)> {
        let has_wishes = roster.has_wishes;
        let mut students = roster.resolve(directory)?;
        for student in students.iter_mut().filter(|student| has_wishes && !student.record.apart.is_empty()) {
            student.denied.push(Wish::Apart);
        }
        warnings.extend(pair_up(&mut students, before.as_raw_slice())?);
        let records: IndexVec<StudentIndex, _> = students.iter().map(|student| student.record.clone()).collect();
        let (had, dropped) = replan::match_students(before, &records);
        for (student, was) in students.iter_mut().zip(had) {
            if let Some(mut was) = was {
                was.forget(&student.denied);
                replan::carry_over(was, &mut student.record, directory);
            }
        }
        self.edits.seat(&mut students, directory)?;
        Ok((students.into_iter().map(|student| student.record).collect(), dropped))
    }

    /// Gives the exam the earlier plan's rooms if it has none, so that they can be changed.
    pub(crate) fn take_earlier_rooms(&mut self) {
        if self.rooms.is_empty() {
            self.rooms = self.earlier_rooms();
        }
    }

    /// Without case.
    pub(crate) fn earlier_room_names(&self) -> BTreeSet<String> {
        let sittings = self.earlier_sittings.iter().flat_map(|sittings| &sittings.list).map(|(_, earlier)| earlier);
        self.earlier.iter().chain(sittings).flat_map(Earlier::room_names).map(fold).collect()
    }

    fn earlier_rooms(&self) -> Vec<Room> {
        self.earlier.iter().flat_map(Earlier::rooms).map(Room::saved).collect()
    }

    pub(crate) fn resolve_rooms(&self) -> Result<ResolvedRooms> {
        let earlier_rooms;
        let given = if self.rooms.is_empty() {
            earlier_rooms = self.earlier_rooms();
            &earlier_rooms
        } else {
            &self.rooms
        };
        rooms::check(given)?;
        let mut resolved = ResolvedRooms { rooms: Vec::new(), renumberings: Vec::new() };
        for given in given {
            let mut room = given.drawing()?;
            if let Some(earlier) = &self.earlier {
                resolved.renumberings.extend(replan::carry_room_over(earlier, &mut room)?);
            }
            given.changes.apply_to(&mut room)?;
            resolved.rooms.push(room);
        }
        Ok(resolved)
    }

    pub(crate) fn resolve_settings(&self, rooms: &[model::Room]) -> Result<Settings> {
        let settings = self.options.resolve(self.earlier.as_ref(), rooms)?;
        if let Some(earlier) = &self.earlier {
            replan::check_fronts(earlier, rooms)?;
        }
        Ok(settings)
    }

    /// Fails if an exam with no roster asks for what needs one, or has no students for its settings and wishes.
    pub(crate) fn check_without_roster(&self, settings: &Settings, has_wishes: bool) -> Result<()> {
        let needs_roster = |setting: Setting, message: &str| {
            Err(Error::invalid(message)
                .with_advice(phrase!["add ", Phrase::set(Setting::Roster, "FILE")])
                .for_setting(setting))
        };
        if !self.earlier.as_ref().is_some_and(Earlier::has_students) && self.edits.added.is_empty() {
            let about_students = [
                (Setting::Needs, has_wishes),
                (Setting::Mix, settings.mix.is_some()),
                (Setting::Spread, settings.spread),
                (Setting::Versions, settings.versions.is_some()),
                (Setting::Order, settings.order != Order::Shuffle),
                (Setting::Sittings, self.options.sittings.is_some()),
                (Setting::Drop, !self.edits.dropped.is_empty()),
                (Setting::Swap, !self.edits.swapped.is_empty()),
                (Setting::Place, !self.edits.placed.is_empty()),
                (Setting::Avoid, !self.avoided.is_empty()),
            ];
            return match about_students.into_iter().find(|&(_, is_given)| is_given) {
                Some((setting, _)) => needs_roster(setting, "needs students"),
                None => Ok(()),
            };
        }
        let has_subjects = self.earlier.iter().flat_map(Earlier::students).any(|student| !student.subject.is_empty());
        let is_from_a_table = self.earlier.as_ref().is_some_and(Earlier::is_table);
        if self.options.mix.is_some() && !(has_subjects && is_from_a_table) {
            return needs_roster(Setting::Mix, "needs the roster that has the column");
        }
        Ok(())
    }

    /// The students that were given, or else those from `before`, with the adds, the further wishes and the drops.
    /// `None` if only the capacity is asked for.
    fn whole_roster(
        &self,
        before: &IndexVec<StudentIndex, model::Student>,
        settings: &Settings,
        warnings: &mut Vec<Note>,
    ) -> Result<Option<Roster>> {
        let mut roster = if let Some(roster) = &self.roster {
            roster.check()?;
            roster.clone()
        } else {
            self.check_without_roster(settings, self.wishes.is_some())?;
            if before.is_empty() && self.edits.added.is_empty() {
                return Ok(None);
            }
            Roster::of_earlier(before.iter().cloned())
        };
        warnings.extend(self.edits.add_to(&mut roster)?);
        if let Some(wishes) = &self.wishes {
            roster.add_wishes(wishes.clone())?;
        }
        self.edits.drop_from(&mut roster)?;
        // The search lets different subjects sit side by side wherever it finds any.
        if settings.mix.is_none() {
            roster.forget_subjects();
        } else {
            warnings.extend(roster.settle_subjects());
        }
        Ok(Some(roster))
    }
}
