//! A table of names and any of groups, positions and preferences.

use super::limit::MOST_ROWS;
use super::names::{plain, unnumbered};
use super::positions::{HINT, Named, Places, Ticks, named_in, take_columns};
use super::stats::written_name;
use crate::base::words::{fold, quote};
use crate::base::{Error, Note, NoteKind, Remedy, Result};
use crate::lineup::Role;
use crate::read::table::{Row, Schema, Table, is_error, is_missing};
use crate::read::vocabulary::BATTING;
use crate::read::{TableReader, base_name};
use rustc_hash::FxHashMap;

const ROLES: Schema<'static> = Schema::new(
    "a table of roles",
    &BATTING,
    &["name", "first", "last", "group", "positions", "prefers"],
    &["name|first|last", "group|positions|prefers"],
);

/// For a table that may have only ticks beside its names.
const NAMES: Schema<'static> = Schema { required: &["name|first|last"], ..ROLES };

/// One role for each player whom the table names. A name that is one of `players`, however it is written, is given as
/// they have it.
pub(crate) fn read_roles(reader: &mut TableReader<'_>, file: &str, players: &[&str]) -> Result<Vec<Role>> {
    let document = reader.document(file)?;
    let has_roles = reader.fits(&document, &ROLES);
    let mut table = reader.table_in(document, if has_roles { &ROLES } else { &NAMES })?;
    let columns = ["positions", "prefers"].map(|field| take_columns(&mut table, field));
    let sample = table.look_ahead()?;
    let ticks = Ticks::of(&table, &sample);
    if !has_roles && ticks.is_empty() {
        let error = table.fault("is not a table of roles: it has no column for group, positions or prefers");
        return Err(error.with_hint("give one of those headers, or one such as \"Can pitch\" over yes and no"));
    }
    reader.warnings.extend(warn_of_unread(&table, &columns.concat(), &sample));
    // Some programs end every row with a separator.
    let has_even_rows = sample.iter().any(|row| row.cells.len() <= table.header.cells.len());
    let spellings = Spellings::of(players);
    let mut roles: Vec<Role> = Vec::new();
    let mut earlier_rows = FxHashMap::default();
    while table.advance()? {
        if table.is_total(&[table.column("name")]) {
            table.skip("totals")?;
            continue;
        }
        if has_even_rows {
            check_not_split(&table, &columns[0])?;
        }
        let role = role_in(&table, &columns, &ticks, &spellings)?;
        let &mut (at, row) = earlier_rows.entry(fold(&role.name)).or_insert((roles.len(), table.row.number));
        match roles.get(at) {
            None => roles.push(role),
            Some(earlier) if earlier.says_the_same_as(&role) => table.skip("the same as an earlier row")?,
            Some(_) => {
                let error = Error::ambiguous(format!("{} is in row {row} too, with other roles", quote(&role.name)));
                return Err(error
                    .located(&role.row)
                    .with_hint("keep one of the rows; write a namesake with #2 after the name"));
            }
        }
        table.at_most(roles.len(), MOST_ROWS, "players")?;
    }
    for (field, columns) in ["positions", "prefers"].into_iter().zip(columns) {
        table.assign(field, columns.first().copied());
    }
    reader.done(table);
    Ok(roles)
}

/// A column of positions under an unknown header would leave everyone free to play anywhere.
fn warn_of_unread(table: &Table<'_>, read: &[usize], sample: &[Row]) -> Option<Note> {
    let holds_positions = |column: usize| {
        let cells = sample.iter().map(|row| row.cell(column)).filter(|cell| cell.contains(char::is_alphabetic));
        2 * cells.clone().filter(|cell| named_in(cell).is_ok()).count() > cells.count()
    };
    let is_unread = |column: usize| !table.is_used(column) && !read.contains(&column);
    let (column, header) = table.header.filled().find(|&(column, _)| is_unread(column) && holds_positions(column))?;
    let finding =
        format!("{}: column {} seems to hold positions, but was not read; ", base_name(table.file()), quote(header));
    let remedy = "call it positions or prefers";
    let note = Note::new(NoteKind::DoubtfulPositions, finding + remedy).with_remedy(Remedy::new(remedy));
    Some(note.located(table.cell_location(column)))
}

/// In `Ada;P;C;` under `name;positions;prefers`, the blank at the end shows that `P;C` was one cell.
fn check_not_split(table: &Table<'_>, plays: &[usize]) -> Result<()> {
    let (width, cells) = (table.header.cells.len(), table.row.cells.len());
    let goes_on = |&column: &usize| named_in(table.cell(column + 1)).is_ok_and(|named| !named.is_empty());
    if cells > width && !table.is_from_a_sheet() && plays.iter().any(goes_on) {
        let error = table.fault(format!("has {cells} cells, but the header has {width}"));
        return Err(error.with_hint("put quotes round a list that holds the separator, as in \"P;C\""));
    }
    Ok(())
}

fn role_in(
    table: &Table<'_>,
    [plays, prefers]: &[Vec<usize>; 2],
    ticks: &Ticks,
    spellings: &Spellings<'_>,
) -> Result<Role> {
    let written = written_name(table);
    if written.is_empty() {
        return Err(table.fault("this row has no name").with_hint("give one, or remove the row"));
    }
    let read = |columns, can_be_none| named_under(table, columns, can_be_none).map_err(|error| error.about(&written));
    let listed = read(plays, false)?;
    let can_play = if ticks.is_empty() { listed } else { ticks.apply(table, listed)? };
    let places = Places { plays: can_play, prefers: read(prefers, true)?, ..Places::default() };
    Ok(Role {
        name: spellings.as_known(&written).to_owned(),
        group: table.column("group").map(|column| table.row.text(column)),
        positions: (!plays.is_empty() || !ticks.is_empty()).then(|| places.positions()),
        prefers: (!prefers.is_empty()).then(|| places.preferred()),
        row: table.location(),
    })
}

fn named_under(table: &Table<'_>, columns: &[usize], can_be_none: bool) -> Result<Named> {
    let mut named = Named::new();
    for &column in columns {
        let cell = table.row.cell(column);
        // A blank is every position, which is not what "none" or a failed formula says.
        if is_missing(cell) && (can_be_none || !cell.eq_ignore_ascii_case("none")) {
            continue;
        }
        let positions = if is_error(cell) { Err(cell.to_owned()) } else { named_in(table.cell(column)) };
        let fault = |item: String| table.cell_fault(column, format!("{} is not a position", quote(&item)));
        named.extend(positions.map_err(|item| fault(item).with_hint(HINT))?);
    }
    Ok(named)
}

/// The players' names, by their folded and by their plain forms.
struct Spellings<'a> {
    folded: FxHashMap<String, &'a str>,
    plain: FxHashMap<String, &'a str>,
}

impl<'a> Spellings<'a> {
    fn of(players: &[&'a str]) -> Self {
        let by = |form: fn(&str) -> String| players.iter().rev().map(|&name| (form(name), name)).collect();
        Self { folded: by(fold), plain: by(plain) }
    }

    fn as_known(&self, written: &'a str) -> &'a str {
        let known = self.folded.get(&fold(written)).or_else(|| self.plain.get(&plain(unnumbered(written))));
        known.copied().unwrap_or(written)
    }
}
