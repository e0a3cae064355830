//! Reasons, warnings and remedies as data.
//!
//! A planner that finds six students for five seats gives a [`Note`] of the kind `TooManyStudents`, with the
//! [`Remedy`] of setting [`Setting::Rule`] to `none`. Its [`Phrase`] holds that setting apart from the words round
//! it, so the command line can say "or 7 with --rule none" where a page names its own control.

mod kind;
mod phrase;
mod remedy;
mod setting;

pub use kind::NoteKind;
pub use phrase::Phrase;
pub use remedy::Remedy;
pub use setting::Setting;

pub(crate) use phrase::phrase;

use super::location::Location;
use std::fmt;

/// Why there is no plan, or something that the user should know about one. It displays as the command line words it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What it is about.
    pub kind: NoteKind,
    /// What it says.
    pub phrase: Phrase,
    /// The students or players concerned, each by name, or by id if they have none.
    pub people: Vec<String>,
    /// The rooms concerned.
    pub rooms: Vec<String>,
    /// The seats concerned, each as its room and label.
    pub seats: Vec<[String; 2]>,
    /// Where in the files its cause is.
    pub location: Location,
    /// The changes that would help, the likeliest first.
    pub remedies: Vec<Remedy>,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, phrase: impl Into<Phrase>) -> Self {
        Self {
            kind,
            phrase: phrase.into(),
            people: Vec::new(),
            rooms: Vec::new(),
            seats: Vec::new(),
            location: Location::default(),
            remedies: Vec::new(),
        }
    }

    pub(crate) fn with_people(mut self, people: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.people.extend(people.into_iter().map(Into::into));
        self
    }

    pub(crate) fn with_room(mut self, room: &str) -> Self {
        self.rooms.push(room.to_owned());
        self
    }

    pub(crate) fn with_seats(mut self, seats: impl IntoIterator<Item = [String; 2]>) -> Self {
        self.seats.extend(seats);
        self
    }

    pub(crate) fn located(self, location: Location) -> Self {
        Self { location, ..self }
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase.fmt(f)
    }
}

/// A plan's reason and warnings as data.
///
/// A saved plan keeps only their text and the remedies, so one that was opened has no notes. For that reason notes
/// never make two plans unequal: any two `Notes` are equal.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Notes {
    /// Why there is no plan.
    pub reason: Option<Note>,
    /// What the user should know.
    pub warnings: Vec<Note>,
}

impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Notes {
    pub(crate) fn reason_text(&self) -> Option<String> {
        self.reason.as_ref().map(Note::to_string)
    }

    pub(crate) fn warning_texts(&self) -> Vec<String> {
        self.warnings.iter().map(Note::to_string).collect()
    }

    /// The changes that would give a plan where there is none.
    pub(crate) fn remedies(&self) -> Vec<Remedy> {
        self.reason.as_ref().map_or(Vec::new(), |reason| reason.remedies.clone())
    }
}
