//! The one play that is wanted, of a table that has a `play` column. Two plays are never mixed.
//!
//! A play is asked for by its number or else by its name, and names may be numbers too. Rows go by only once, so the
//! play of that name is taken until the one of that number turns up, and then the reader starts over.

use crate::attack::tracking::Recorder;
use crate::base::words::{count, fold, quote};
use crate::base::{Error, Location, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::read::TableReader;
use crate::read::table::Table;
use crate::read::vocabulary::COMMON;
use rustc_hash::FxHashMap;

const MOST_PLAYS: usize = 100_000;
const MOST_LISTED: usize = 40;

/// What to do with a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Take,
    Pass,
    /// Forget the rows so far, and take this one.
    StartOver,
}

#[derive(Default)]
pub(super) struct Plays {
    asked: Option<String>,
    /// In the order in which they were met.
    names: Vec<String>,
    /// Each one's place there, by its key.
    places: FxHashMap<String, usize>,
    /// The cell of the row before, and its play.
    cell: String,
    current: Option<usize>,
    chosen: Option<usize>,
    rows_passed: usize,
    /// Where the last play that was met begins.
    location: Location,
}

/// pandas writes the id 7 as 7.0 in a column that has a blank, and a word processor changes a score's dash.
fn key(name: &str) -> String {
    fold(name.strip_suffix(".0").unwrap_or(name)).replace(['–', '—', '−'], "-")
}

impl Plays {
    pub(super) fn new(asked: Option<&str>) -> Self {
        Self { asked: asked.map(key), ..Self::default() }
    }

    #[inline]
    pub(super) fn choose(&mut self, table: &mut Table<'_>, column: Option<usize>) -> Result<Choice> {
        let Some(column) = column else { return Ok(Choice::Take) };
        let cell = table.cell(column);
        let earlier_choice = self.chosen;
        // People write a play's name on its first row alone.
        if self.current.is_none() || cell != self.cell && !cell.is_empty() {
            if COMMON.means("total", cell) {
                return table.skip("totals").map(|()| Choice::Pass);
            }
            self.enter(table, column)?;
        }
        if self.current != self.chosen {
            self.rows_passed += 1;
            table.at_most(self.rows_passed, Recorder::MOST_ROWS, "rows")?;
            return Ok(Choice::Pass);
        }
        Ok(if earlier_choice.is_some() && earlier_choice != self.chosen { Choice::StartOver } else { Choice::Take })
    }

    fn enter(&mut self, table: &Table<'_>, column: usize) -> Result<()> {
        table.cell(column).clone_into(&mut self.cell);
        let name = table.text(Some(column));
        let key = key(&name);
        let is_named = self.asked.as_ref() == Some(&key);
        let place = *self.places.entry(key).or_insert(self.names.len());
        self.current = Some(place);
        if place < self.names.len() {
            return Ok(());
        }
        if self.numbered() == Some(place) || self.chosen.is_none() && is_named {
            self.chosen = Some(place);
        }
        self.names.push(name);
        self.location = Location { place: None, ..table.location() };
        table.at_most(self.names.len(), MOST_PLAYS, "plays")
    }

    /// The place of the play that is asked for, if that is done by number. By default it is the first.
    fn numbered(&self) -> Option<usize> {
        self.asked.as_ref().map_or(Some(0), |asked| asked.parse::<usize>().ok()?.checked_sub(1))
    }

    /// Once all rows have gone by, fails unless it is clear which play was meant. Gives a sentence for the report.
    pub(super) fn settle(&self, reader: &mut TableReader<'_>) -> Result<Option<String>> {
        let error = match (&self.asked, self.chosen) {
            (None, _) if self.names.len() <= 1 => return Ok(None),
            (Some(_), Some(chosen)) => {
                reader.warnings.extend(self.doubt(chosen));
                let name = quote(&self.names[chosen]);
                return Ok(Some(format!("This is play {} of {}, {name}.", chosen + 1, self.names.len())));
            }
            (None, _) => Error::ambiguous(format!("has {}", self.listed())).with_advice(phrase![
                "choose one by its number or name, as in ",
                Phrase::set(Setting::Play, "1"),
                "; if they are all one play, give ",
                Phrase::set(Setting::Column, "play="),
            ]),
            (Some(_), None) if self.names.is_empty() => Error::not_found("there is no column of plays to choose from")
                .with_advice(phrase!["name it with ", Phrase::set(Setting::Column, "play=HEADER")]),
            (Some(asked), None) => {
                Error::not_found(format!("has no play {}", quote(asked))).with_hint(format!("it has {}", self.listed()))
            }
        };
        Err(error.with_choices(&self.names).located(&self.location).for_setting(Setting::Play))
    }

    /// For a number that is one play's name and another's place.
    fn doubt(&self, chosen: usize) -> Option<Note> {
        let other = *self.places.get(self.asked.as_ref()?).filter(|&&place| place != chosen)?;
        let [read, called] = [chosen, other].map(|place| quote(&self.names[place]));
        let text =
            format!("plays are counted from 1, so {read} was read; the one called {called} is number {}", other + 1);
        Some(Note::new(NoteKind::DoubtfulReading, text).located(self.location.clone()))
    }

    fn listed(&self) -> String {
        let numbered = (1..).zip(&self.names).map(|(number, name)| format!("{number} {}", quote(name)));
        let shown: Vec<String> = numbered.take(MOST_LISTED).collect();
        let more = if self.names.len() > MOST_LISTED { ", …" } else { "" };
        format!("{}: {}{more}", count(self.names.len(), "play"), shown.join(", "))
    }
}
