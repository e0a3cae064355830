//! What a table calls a player: an id, and beside it perhaps a name and the number on the shirt.

use crate::read::table::{Table, is_missing};

/// The column of the players' own names, if the table has another for their ids. With no ids, the names stand for them.
pub(super) fn column(table: &mut Table<'_>) -> Option<usize> {
    let column = table.column("full_name").filter(|&column| Some(column) != table.column("player"));
    table.assign("full_name", column);
    column
}

pub(super) fn name(table: &Table<'_>, column: Option<usize>) -> Option<String> {
    Some(table.text(column)).filter(|name| !is_missing(name))
}

pub(super) fn shirt(table: &Table<'_>, column: Option<usize>) -> Option<String> {
    name(table, column).map(|shirt| without_point(&shirt))
}

/// pandas writes the id 7 as 7.0 in a column that has a blank.
pub(super) fn without_point(id: &str) -> String {
    id.strip_suffix(".0").unwrap_or(id).to_owned()
}
