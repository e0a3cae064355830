//! A table of names and groups.

use super::columns::{GROUP, MOST_ROWS, NAME};
use crate::base::{Location, Result};
use crate::read::TableReader;
use crate::read::table::Schema;

const GROUPS: Schema<'static> =
    Schema { what: "a table of groups", fields: &[NAME, GROUP], required: &["name", "group"], section: None };

pub(crate) struct GroupRow {
    pub name: String,
    /// Empty for none.
    pub group: String,
    pub location: Location,
}

pub(crate) fn read_groups(reader: &mut TableReader<'_>, file: &str) -> Result<Vec<GroupRow>> {
    let mut table = reader.table(file, &GROUPS)?;
    let mut rows = Vec::new();
    while table.advance()? {
        let name = table.text(table.column("name"));
        let group = table.text(table.column("group"));
        rows.push(GroupRow { name, group, location: table.location() });
        table.at_most(rows.len(), MOST_ROWS, "players")?;
    }
    reader.done(table);
    Ok(rows)
}
