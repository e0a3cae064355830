//! Several sittings from one roster: an exam for each, in the same rooms and with the same settings.

use super::builder::Exam;
use super::students::{Edits, Register, Roster, Sought, Student};
use crate::base::words::{fold, list, thousands};
use crate::base::{Error, Limits, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::seats::model::Problem;
use crate::seats::model::plan::{Sitting, SittingsPlan};
use crate::seats::replan::{Earlier, EarlierSittings};
use index_vec::IndexVec;
use rustc_hash::FxHashMap;

/// Each sitting saves its rooms, so they are limited together too.
const MOST_SEATS: usize = 2_000_000;
/// Most sittings take a moment, so a hard one may have this share of the time left, however many wait behind it.
const LEAST_SHARE: f64 = 0.5;

/// One sitting's part of the exam.
struct Part {
    name: String,
    /// `None` for those of the earlier plan.
    roster: Option<Roster>,
    earlier: Option<Earlier>,
    register: Register,
}

impl Part {
    fn students(&self) -> usize {
        let kept = || self.earlier.as_ref().map_or(0, |earlier| earlier.students().len());
        self.roster.as_ref().map_or_else(kept, |roster| roster.students.len())
    }

    fn has(&self, student: &Sought) -> bool {
        !self.register.matching(student).is_empty()
    }
}

impl Exam {
    /// Seats each [sitting](Student::with_sitting) of the students by itself, in the same rooms. A further wish, a
    /// drop, a swap or a place holds in every sitting that has its students, unless the wish names one.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), and if a student has no sitting.
    pub fn solve_sittings(&self, limits: &Limits) -> Result<SittingsPlan> {
        let parts = self.parts()?;
        self.avoided.check_work(parts.iter().map(Part::students).sum(), parts.len())?;
        let wishes = Addressed::wishes(self.wishes.as_ref(), &parts);
        let dropped = Addressed::edits(&self.edits.dropped, std::slice::from_ref, &parts);
        let swapped = Addressed::edits(&self.edits.swapped, |pair| &pair[..], &parts);
        let placed = Addressed::edits(&self.edits.placed, |placed| &placed[..1], &parts);
        let seed = self.resolve_seed(limits);
        let mut shared = Self { roster: None, wishes: None, earlier_sittings: None, seed: Some(seed), ..self.clone() };
        shared.options.sittings = None;
        // Each part has its own, so these need not be copied for it.
        shared.earlier = None;
        shared.edits = Edits::default();
        let mut warnings = std::mem::take(&mut shared.tag_warnings);
        warnings.append(&mut shared.student_warnings);
        warnings.extend(self.sittings_gone(&parts));

        let mut sittings = Vec::new();
        let count = parts.len();
        for (done, Part { name, roster, earlier, .. }) in parts.into_iter().enumerate() {
            let own = |all: &Roster| Roster { students: wishes.to(done).into(), has_wishes: all.has_wishes };
            let wishes = self.wishes.as_ref().map(own);
            let edits = Edits {
                added: Vec::new(),
                dropped: dropped.to(done),
                swapped: swapped.to(done),
                placed: placed.to(done),
            };
            let exam = Self { roster, wishes, edits, earlier, ..shared.clone() };
            let share = (1.0 / (count - done) as f64).max(LEAST_SHARE);
            sittings.push(Sitting { name, plan: exam.solve(&limits.portion(share))? });
            limits.report(sittings.len() as f64 / count as f64);
        }
        Ok(SittingsPlan::new(self.sittings_column().unwrap_or(EarlierSittings::USUAL_COLUMN), sittings, warnings))
    }

    /// The roster's column of sittings, if there are any.
    pub(crate) fn sittings_column(&self) -> Option<&str> {
        self.options.sittings.as_deref().or(self.earlier_sittings.as_ref().map(|earlier| earlier.column.as_str()))
    }

    fn parts(&self) -> Result<Vec<Part>> {
        let rooms = self.resolve_rooms()?.rooms;
        self.check_for_sittings()?;
        let kept = self.earlier_sittings.as_ref().map_or(&[][..], |earlier| &earlier.list);
        if kept.len() > Problem::MOST_SITTINGS {
            let message =
                format!("has {} sittings, and the limit is {}", thousands(kept.len()), Problem::MOST_SITTINGS);
            return Err(Error::too_large(message).with_hint("split the table").for_setting(Setting::Keep));
        }
        // They are counted before they are made, since each may copy the earlier plan's rooms.
        let listed = self.roster.as_ref().map(split).transpose()?;
        let count = listed.as_ref().map_or(kept.len(), Vec::len);
        if count == 0 {
            let error =
                Error::invalid("needs students").with_advice(phrase!["add ", Phrase::set(Setting::Roster, "FILE")]);
            return Err(error.for_setting(Setting::Sittings));
        }
        let seats: usize = rooms.iter().map(|room| room.seats.len()).sum();
        let most = Problem::MOST_SITTINGS.min(MOST_SEATS / seats.max(1));
        if count > most {
            let message = format!("makes {} sittings, and the limit in these rooms is {most}", thousands(count));
            let hint = "name the column that says when each student sits, or split the roster";
            return Err(Error::too_large(message).with_hint(hint).for_setting(Setting::Sittings));
        }
        Ok(match listed {
            Some(listed) => listed.into_iter().map(|(name, roster)| listed_part(name, roster, kept)).collect(),
            None => kept.iter().map(|(name, earlier)| kept_part(name, earlier)).collect(),
        })
    }

    fn check_for_sittings(&self) -> Result<()> {
        if !self.edits.added.is_empty() {
            let error = Error::invalid("does not say in which sitting");
            return Err(error.with_hint("add a row to the roster").for_setting(Setting::Add));
        }
        if self.earlier_sittings.is_none() && self.earlier.as_ref().is_some_and(Earlier::has_students) {
            let advice = phrase!["keep a plan that was made with ", Setting::Sittings, ", or plan afresh"];
            return Err(Error::invalid("has no sittings").with_advice(advice).for_setting(Setting::Keep));
        }
        Ok(())
    }

    fn sittings_gone(&self, parts: &[Part]) -> Option<Note> {
        let names = self.earlier_sittings.iter().flat_map(|earlier| &earlier.list).map(|(name, _)| name);
        let gone: Vec<&String> = names.filter(|name| parts.iter().all(|part| fold(&part.name) != fold(name))).collect();
        let text = format!("the earlier plan has sittings that the roster doesn't: {}", list(&gone));
        (!gone.is_empty()).then(|| Note::new(NoteKind::PartLeftOut, text))
    }
}

/// Each sitting's name and students, in the roster's order.
fn split(roster: &Roster) -> Result<Vec<(String, Roster)>> {
    let mut places: FxHashMap<String, usize> = FxHashMap::default();
    let mut sittings: Vec<(String, Roster)> = Vec::new();
    for student in &roster.students {
        if student.sitting.is_empty() {
            let error = Error::invalid(format!("{} has no sitting", student.record.title()));
            return Err(student
                .locate(error.with_hint("fill it in, or remove the row"))
                .for_setting(Setting::Sittings));
        }
        let place = *places.entry(fold(&student.sitting)).or_insert(sittings.len());
        if place == sittings.len() {
            let empty = Roster { students: IndexVec::new(), has_wishes: roster.has_wishes };
            sittings.push((student.sitting.clone(), empty));
        }
        sittings[place].1.students.push(student.clone());
    }
    Ok(sittings)
}

/// A sitting that is new takes the rooms and settings of those that are `kept`.
fn listed_part(name: String, roster: Roster, kept: &[(String, Earlier)]) -> Part {
    let own = kept.iter().find(|(was, _)| fold(was) == fold(&name)).map(|(_, earlier)| earlier.clone());
    let earlier = own.or_else(|| kept.first().map(|(_, earlier)| earlier.without_students()));
    let register = Register::new(&roster.students);
    Part { name, roster: Some(roster), earlier, register }
}

fn kept_part(name: &str, earlier: &Earlier) -> Part {
    let register = Register::new(&Roster::of_earlier(earlier.students().iter().cloned()).students);
    Part { name: name.to_owned(), roster: None, earlier: Some(earlier.clone()), register }
}

/// Wishes or edits, each with the numbers of the parts that it is for.
struct Addressed<'a, T>(Vec<(&'a T, Vec<usize>)>);

impl<'a> Addressed<'a, Student> {
    fn wishes(wishes: Option<&'a Roster>, parts: &[Part]) -> Self {
        let names: Vec<String> = parts.iter().map(|part| fold(&part.name)).collect();
        let address = |wish: &'a Student| {
            let student = Sought::of_row(wish);
            let sitting = fold(&wish.sitting);
            let suits = |&at: &usize| (wish.sitting.is_empty() || sitting == names[at]) && parts[at].has(&student);
            (wish, (0..parts.len()).filter(suits).collect())
        };
        Self(wishes.iter().flat_map(|wishes| &wishes.students).map(address).collect())
    }
}

impl<'a, T: Clone> Addressed<'a, T> {
    /// An edit is for the parts that have all its `students`.
    fn edits(edits: &'a [T], students: impl Fn(&'a T) -> &'a [String], parts: &[Part]) -> Self {
        let address = |edit: &'a T| {
            let students: Vec<Sought> = students(edit).iter().map(|typed| Sought::called(typed)).collect();
            let suits = |&at: &usize| students.iter().all(|student| parts[at].has(student));
            (edit, (0..parts.len()).filter(suits).collect())
        };
        Self(edits.iter().map(address).collect())
    }

    /// Those for one part. What is for none goes to all, so that it is refused as in any exam.
    fn to(&self, part: usize) -> Vec<T> {
        let own = self.0.iter().filter(|(_, parts)| parts.is_empty() || parts.binary_search(&part).is_ok());
        own.map(|&(item, _)| item.clone()).collect()
    }
}
