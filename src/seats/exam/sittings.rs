//! Several sittings from one roster: an exam for each, in the same rooms and with the same settings.

use super::builder::Exam;
use super::students::{Edits, Register, Roster, Student};
use crate::base::words::{fold, list, thousands};
use crate::base::{Error, Limits, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::seats::model::plan::{Sitting, SittingsPlan};
use crate::seats::replan::{Earlier, EarlierSittings};
use index_vec::IndexVec;
use rustc_hash::FxHashMap;

/// Each sitting saves its rooms, so they are limited together too.
const MOST_SITTINGS: usize = 200;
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

impl Exam {
    /// Seats each [sitting](Student::with_sitting) of the students by itself, in the same rooms. A further wish, a
    /// drop, a swap or a place holds in every sitting that has its students, unless the wish names one.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), and if a student has no sitting.
    pub fn solve_sittings(&self, limits: &Limits) -> Result<SittingsPlan> {
        let parts = self.parts()?;
        let seed = self.resolve_seed(limits);
        let mut shared = Self { roster: None, wishes: None, earlier_sittings: None, seed: Some(seed), ..self.clone() };
        shared.options.sittings = None;
        let mut warnings = std::mem::take(&mut shared.tag_warnings);
        warnings.append(&mut shared.student_warnings);
        warnings.extend(self.sittings_gone(&parts));

        let mut sittings = Vec::new();
        for (done, part) in parts.iter().enumerate() {
            let exam = Self {
                roster: part.roster.clone(),
                wishes: self.wishes.as_ref().map(|wishes| wishes_for(part, &parts, wishes)),
                edits: edits_for(part, &parts, &self.edits),
                earlier: part.earlier.clone(),
                ..shared.clone()
            };
            let share = (1.0 / (parts.len() - done) as f64).max(LEAST_SHARE);
            sittings.push(Sitting { name: part.name.clone(), plan: exam.solve(&limits.portion(share))? });
            limits.report(sittings.len() as f64 / parts.len() as f64);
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
        let parts: Vec<Part> = match &self.roster {
            Some(roster) => split(roster)?.into_iter().map(|(name, roster)| listed_part(name, roster, kept)).collect(),
            None => kept.iter().map(|(name, earlier)| kept_part(name, earlier)).collect(),
        };
        if parts.is_empty() {
            let error =
                Error::invalid("needs students").with_advice(phrase!["add ", Phrase::set(Setting::Roster, "FILE")]);
            return Err(error.for_setting(Setting::Sittings));
        }
        let seats: usize = rooms.iter().map(|room| room.seats.len()).sum();
        let most = MOST_SITTINGS.min(MOST_SEATS / seats.max(1));
        if parts.len() > most {
            let message = format!("makes {} sittings, and the limit in these rooms is {most}", thousands(parts.len()));
            let hint = "name the column that says when each student sits, or split the roster";
            return Err(Error::too_large(message).with_hint(hint).for_setting(Setting::Sittings));
        }
        Ok(parts)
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
    Part { name, register: Register::new(&roster.students), roster: Some(roster), earlier }
}

fn kept_part(name: &str, earlier: &Earlier) -> Part {
    let register = Register::new(&Roster::of_earlier(earlier.students().iter().cloned()).students);
    Part { name: name.to_owned(), roster: None, earlier: Some(earlier.clone()), register }
}

/// Whether something is for this part. What is for none goes to all, so that it is refused as in any exam.
fn is_for(part: &Part, parts: &[Part], suits: impl Fn(&Part) -> bool) -> bool {
    suits(part) || !parts.iter().any(suits)
}

fn wishes_for(part: &Part, parts: &[Part], wishes: &Roster) -> Roster {
    let is_own = |wish: &&Student| {
        let is_then = |part: &Part| wish.sitting.is_empty() || fold(&wish.sitting) == fold(&part.name);
        is_for(part, parts, |part| is_then(part) && !part.register.meant_by(wish).is_empty())
    };
    Roster { students: wishes.students.iter().filter(is_own).cloned().collect(), has_wishes: wishes.has_wishes }
}

fn edits_for(part: &Part, parts: &[Part], edits: &Edits) -> Edits {
    let concerns = |students: &[String]| {
        is_for(part, parts, |part| students.iter().all(|typed| !part.register.called(typed).is_empty()))
    };
    let mut own = edits.clone();
    own.dropped.retain(|student| concerns(std::slice::from_ref(student)));
    own.swapped.retain(|pair| concerns(pair));
    own.placed.retain(|placed| concerns(&placed[..1]));
    own
}
