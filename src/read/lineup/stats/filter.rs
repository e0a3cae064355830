//! Picks the rows of one team, and of one year or a range of years, from a league table.

use super::columns::Layout;
use super::line::{is_overall, teams_in};
use super::years;
use crate::base::words::{fold, quote, suggest};
use crate::base::{Error, Location, Note, NoteKind, Remedy, Result, Setting, phrase};
use crate::read::lineup::entry::Miss;
use crate::read::lineup::selection::Selection;
use crate::read::table::{Row, Table};
use crate::read::{TableReader, base_name};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// No more of a column's values than this are kept for hints.
const MOST_SEEN: usize = 300;
/// So many players seldom move between the same two teams.
const FEWEST_OF_A_TEAM: usize = 4;

pub(super) struct Filters<'a> {
    pub selection: Selection<'a>,
    /// Of the team and of the year.
    both: [Filter<'a>; 2],
}

impl<'a> Filters<'a> {
    pub(super) fn of(table: &Table<'_>, layout: &Layout, selection: Selection<'a>, sample: &[Row]) -> Self {
        Self::new(layout.teams.clone(), table.column("year"), selection, sample)
    }

    pub(super) fn without_columns(selection: Selection<'a>) -> Self {
        Self::new(Vec::new(), None, selection, &[])
    }

    fn new(teams: Vec<usize>, year: Option<usize>, selection: Selection<'a>, sample: &[Row]) -> Self {
        let of_team = Filter::new("team", Setting::Team, teams, selection.team, sample);
        let mut of_year = Filter::new("year", Setting::Year, year.into_iter().collect(), selection.year, &[]);
        // A winter season may itself be called 2022-23.
        let is_label = |typed: &&str| year.is_some_and(|at| sample.iter().any(|row| fold(row.cell(at)) == fold(typed)));
        of_year.years = selection.year.filter(|typed| !is_label(typed)).and_then(years::range);
        Self { selection, both: [of_team, of_year] }
    }

    /// Whether the table's row is wanted.
    pub(super) fn test(&mut self, table: &Table<'_>) -> Match {
        let is_read_whole = |filter: &Filter<'_>| filter.columns.is_empty() && !self.selection.is_only_file;
        // Both must see every row.
        let [of_team, of_year] =
            self.both.each_mut().map(|filter| if is_read_whole(filter) { Match::Yes } else { filter.test(table) });
        if of_year == Match::No { Match::No } else { of_team }
    }

    /// Once all rows are read, the teams and the years that could be wanted.
    pub(super) fn choices(&self) -> [Vec<String>; 2] {
        self.both.each_ref().map(Filter::choices)
    }

    /// Once all rows are read, says why each filter picked none. For the only file, that is an error.
    pub(super) fn finish(&self, reader: &mut TableReader<'_>, file: &str) -> Result<[Option<Miss>; 2]> {
        let mut misses = [None, None];
        for (filter, miss) in self.both.iter().zip(&mut misses) {
            match filter.check_matched(file) {
                Err(error) if self.selection.is_only_file => return Err(error),
                Err(error) => *miss = Some(Miss { has_column: !filter.columns.is_empty(), error }),
                Ok(()) => reader.warnings.extend(filter.warning(file)),
            }
        }
        Ok(misses)
    }
}

/// The value that is wanted in any of a field's columns, and the values that those have had.
struct Filter<'a> {
    field: &'static str,
    setting: Setting,
    columns: Vec<usize>,
    wanted: Option<&'a str>,
    /// If that is a range of years.
    years: Option<RangeInclusive<u32>>,
    /// The cells that look like lists, but each name one team.
    not_lists: Vec<String>,
    /// For each column.
    seen: Vec<Vec<String>>,
    has_matched: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Match {
    No,
    /// The cell lists others too, as in `MIA,NYY`.
    AmongOthers,
    Yes,
}

impl<'a> Filter<'a> {
    fn new(
        field: &'static str,
        setting: Setting,
        columns: Vec<usize>,
        wanted: Option<&'a str>,
        sample: &[Row],
    ) -> Self {
        let not_lists = wanted.map_or(Vec::new(), |wanted| not_lists(wanted, &columns, sample));
        let seen = vec![Vec::new(); columns.len()];
        Self { field, setting, not_lists, seen, years: None, columns, wanted, has_matched: false }
    }

    /// Whether the table's row is wanted. Its values are noted in any case.
    fn test(&mut self, table: &Table<'_>) -> Match {
        let mut best = if self.wanted.is_some() { Match::No } else { Match::Yes };
        for (&column, seen) in self.columns.iter().zip(&mut self.seen) {
            // A year that has been through a data frame may come as `2023.0`.
            let value = table.cell(column).trim_end_matches(".0");
            if !value.is_empty() && seen.len() < MOST_SEEN && !seen.iter().any(|seen| seen == value) {
                seen.push(value.to_owned());
            }
            if let Some(wanted) = self.wanted.filter(|_| !self.not_lists.iter().any(|cell| cell == value)) {
                best = best.max(find(&fold(wanted), value));
            }
            if self.years.as_ref().is_some_and(|wanted| years::is_within(value, wanted)) {
                best = Match::Yes;
            }
        }
        self.has_matched |= best != Match::No;
        best
    }

    /// Once all rows are read, fails if none had the value that was wanted.
    fn check_matched(&self, file: &str) -> Result<()> {
        let Some(wanted) = self.wanted else { return Ok(()) };
        let field = self.field;
        if self.columns.is_empty() {
            let error = Error::not_found(format!("has no {field} column")).in_file(file);
            return Err(error.with_advice(phrase!["leave out ", self.setting]));
        }
        if !self.has_matched {
            let error = Error::not_found(format!("has no {field} {}", quote(wanted))).in_file(file);
            let hint = suggest(wanted, self.seen.iter().flatten().map(String::as_str));
            return Err(error.with_hint(hint).for_setting(self.setting));
        }
        Ok(())
    }

    /// Without the totals, and the cells such as `MIA,NYY` that only list others.
    fn choices(&self) -> Vec<String> {
        let Some(seen) = self.seen.first() else { return Vec::new() };
        let is_list = |cell: &str| teams_in(cell).all(|part| part != cell && seen.iter().any(|other| other == part));
        seen.iter().filter(|cell| !is_overall(cell) && !is_list(cell)).cloned().collect()
    }

    /// A warning if no value was chosen and the rows had several.
    fn warning(&self, file: &str) -> Option<Note> {
        let values = self.seen.first()?.iter().filter(|value| !is_overall(value)).count();
        if self.wanted.is_some() || values < 2 {
            return None;
        }
        let choose = phrase!["choose one with ", self.setting];
        let finding = format!("{}: its rows are from {values} {}s; ", base_name(file), self.field);
        let note = Note::new(NoteKind::SeveralTeamsOrYears, phrase![finding, choose.clone()]);
        Some(note.located(Location::in_file(file)).with_remedy(Remedy::new(choose)))
    }
}

/// Beside a team `Miami`, `Miami, OH` is another if it has a team's worth of rows and `OH` has none.
fn not_lists(wanted: &str, columns: &[usize], sample: &[Row]) -> Vec<String> {
    let mut rows: FxHashMap<&str, usize> = FxHashMap::default();
    for cell in sample.iter().flat_map(|row| columns.iter().map(|&column| row.cell(column))) {
        *rows.entry(cell).or_default() += 1;
    }
    let wanted = fold(wanted);
    let is_wanted = |cell: &str| fold(cell) == wanted;
    if !rows.keys().any(|cell| is_wanted(cell)) {
        return Vec::new();
    }
    let is_one_team = |cell: &str| !is_wanted(cell) && teams_in(cell).any(|part| !rows.contains_key(part));
    let teams = rows.iter().filter(|&(cell, &count)| count >= FEWEST_OF_A_TEAM && is_one_team(cell));
    teams.map(|(&cell, _)| cell.to_owned()).collect()
}

fn find(folded: &str, cell: &str) -> Match {
    if fold(cell) == folded {
        return Match::Yes;
    }
    match teams_in(cell).any(|team| fold(team) == folded) {
        // A renamed club is listed as `old/new`, so a slash need not mean that the counts are partly another's.
        true if cell.contains('/') => Match::Yes,
        true => Match::AmongOthers,
        false => Match::No,
    }
}
