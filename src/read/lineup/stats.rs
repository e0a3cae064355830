//! Batting statistics as scorebooks and sites export them: which rows are players, and which are the same player.

use super::columns::{MOST_ROWS, STATS};
use super::counts::Counts;
use super::filter::Filter;
use super::names::{Namesakes, is_summary, name_in};
use crate::base::words::list;
use crate::base::{Error, Location, Note, NoteKind, Result, Setting, phrase};
use crate::lineup::{Outcomes, Player, Rates};
use crate::read::table::Table;
use crate::read::{TableReader, base_name};
use rustc_hash::{FxHashMap, FxHashSet};

const NOT_A_PLAYER: &str = "totals or notes";

/// The players who have a plate appearance, of one `team` and one `year` if those are given.
pub(crate) fn read_players(
    reader: &mut TableReader<'_>,
    file: &str,
    team: Option<&str>,
    year: Option<&str>,
) -> Result<Vec<Player>> {
    let mut table = reader.table(file, &STATS)?;
    let mut by_team = Filter::new(&table, "team", Setting::Team, team);
    let mut by_year = Filter::new(&table, "year", Setting::Year, year);
    let mut tally = Tally::default();
    while table.advance()? {
        let name = name_in(&table);
        if is_summary(&name) || table.is_total(&[table.column("name")]) {
            table.skip(NOT_A_PLAYER)?;
            continue;
        }
        // Both filters must see every row.
        let is_of_team = by_team.passes(&table);
        let is_of_year = by_year.passes(&table);
        if is_of_team && is_of_year {
            tally.take_row(&mut table, name)?;
        }
    }

    for filter in [by_team, by_year] {
        filter.check_matched(file)?;
        if let Some(warning) = filter.warning(file) {
            reader.warn(warning);
        }
    }
    if tally.entries.is_empty() {
        let never_together = team.is_some() && year.is_some() && !tally.has_seen_a_row;
        return Err(no_players(never_together).in_file(file));
    }
    if !tally.blanks.is_empty() {
        reader.warn(blanks_warning(file, &tally.blanks));
    }
    let has_strikeouts = table.column("SO").is_some();
    reader.done(table);
    Ok(tally.into_players(has_strikeouts))
}

/// One player so far.
struct Entry {
    name: String,
    counts: Rates,
    /// Empty for none.
    group: String,
}

#[derive(PartialEq, Eq, Hash)]
struct Season {
    name: String,
    year: String,
}

/// A count that has no value.
struct Blank {
    name: String,
    field: &'static str,
}

/// What the rows that passed the filters have come to.
#[derive(Default)]
struct Tally {
    entries: Vec<Entry>,
    blanks: Vec<Blank>,
    has_seen_a_row: bool,
    /// The cells of each player's row.
    distinct_rows: FxHashSet<String>,
    /// In a table of stints, the entry that each season's are added to.
    seasons: FxHashMap<Season, usize>,
}

impl Tally {
    fn take_row(&mut self, table: &mut Table<'_>, name: String) -> Result<()> {
        self.has_seen_a_row = true;
        let row = Counts::read(table, &name)?;
        let counts = row.by_event()?;
        self.blanks.extend(row.blanks().into_iter().map(|field| Blank { name: name.clone(), field }));

        if counts.total() == 0.0 {
            return table.skip("no plate appearances");
        }
        if name.is_empty() && self.is_sum_so_far(counts) {
            return table.skip(NOT_A_PLAYER);
        }
        if name.is_empty() {
            return Err(table.fault("this batter has no name").with_hint("give one, or remove the row"));
        }
        let is_new = self.distinct_rows.insert(table.row.cells.iter().collect::<Vec<_>>().join("\t"));
        // While all rows are alike, they are taken for a lineup of copies of one batter.
        if !is_new && self.distinct_rows.len() > 1 {
            return table.skip("the same as an earlier row");
        }
        self.add(table, name, counts);
        table.at_most(self.entries.len(), MOST_ROWS, "players")
    }

    fn is_sum_so_far(&self, counts: Rates) -> bool {
        self.entries.iter().map(|entry| entry.counts.total()).sum::<f64>() == counts.total()
    }

    /// Adds a player, or a further stint of one.
    fn add(&mut self, table: &Table<'_>, name: String, counts: Rates) {
        if table.column("stint").is_some() {
            let season = Season { name: name.clone(), year: table.text(table.column("year")) };
            if let Some(&earlier) = self.seasons.get(&season) {
                let entry = &mut self.entries[earlier];
                entry.counts = entry.counts.plus(counts);
                return;
            }
            self.seasons.insert(season, self.entries.len());
        }
        self.entries.push(Entry { name, counts, group: table.text(table.column("group")) });
    }

    fn into_players(self, has_strikeouts: bool) -> Vec<Player> {
        let mut namesakes = Namesakes::default();
        let mut players = Vec::new();
        for Entry { name, counts, group } in self.entries {
            let counts = Outcomes::of_table(counts, has_strikeouts);
            players.push(Player::from_counts(namesakes.unique(&name), counts).with_group(group));
        }
        players
    }
}

/// `never_together` says that the team has rows and the year has rows, but none is of both.
fn no_players(never_together: bool) -> Error {
    let message =
        if never_together { "has no rows for this team in this year" } else { "has no batter with a plate appearance" };
    Error::not_found(message).with_advice(phrase!["check the file, ", Setting::Team, " and ", Setting::Year])
}

fn blanks_warning(file: &str, blanks: &[Blank]) -> Note {
    let cells = list(blanks.iter().map(|Blank { name, field }| format!("{name}'s {field}")));
    let words = format!("{}: these have no value, and count as 0: {cells}", base_name(file));
    let mut names: Vec<&String> = blanks.iter().map(|blank| &blank.name).collect();
    names.dedup();
    Note::new(NoteKind::BlanksTakenAsZero, words).with_people(names).located(Location::in_file(file))
}
