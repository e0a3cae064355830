//! A table of players and their teams, names and shirts, for positions that have only ids.

use super::MOST_NAMES;
use super::names::{self, without_point};
use crate::base::Result;
use crate::base::words::{fold, quote};
use crate::read::TableReader;
use crate::read::table::{Schema, Table};
use crate::read::vocabulary::FOOTBALL;
use rustc_hash::FxHashMap;

const SCHEMA: Schema<'static> =
    Schema::new("a table of squads", &FOOTBALL, &["player", "team", "full_name", "shirt"], &["player", "team"]);

/// What the table says of one player.
#[derive(Clone)]
pub(in crate::read::attack) struct Member {
    pub team: String,
    pub name: Option<String>,
    pub shirt: Option<String>,
}

/// By the folded id that the positions call the player.
pub(in crate::read::attack) type Squads = FxHashMap<String, Member>;

pub(in crate::read::attack) fn read(reader: &mut TableReader<'_>, file: &str) -> Result<Squads> {
    let mut table = reader.table(file, &SCHEMA)?;
    let [player_column, name] = ["player", "full_name"].map(|field| table.column(field));
    let id = ids_beside_names(&table);
    let mut squads = Squads::default();
    while table.advance()? {
        let player = table.text(player_column);
        let team = table.text(table.column("team"));
        let shirt = names::shirt(&table, table.column("shirt"));
        let member = Member { team: team.clone(), name: names::name(&table, name), shirt };
        // The positions may have either.
        if let Some(id) = names::name(&table, id) {
            squads.entry(fold(&without_point(&id))).or_insert_with(|| member.clone());
        }
        let member = Member { name: member.name.filter(|_| name != player_column), ..member };
        let earlier = squads.insert(fold(&without_point(&player)), member);
        if earlier.is_some_and(|earlier| earlier.team != team) {
            let error = table.fault(format!("{} is in two teams", quote(&player)));
            return Err(error.with_hint("keep one row for each player"));
        }
        table.at_most(squads.len(), MOST_NAMES, "players")?;
    }
    reader.done(table);
    Ok(squads)
}

/// Under a header such as `id,name,team`, it is the names that are taken for the players. This is the other column.
fn ids_beside_names(table: &Table<'_>) -> Option<usize> {
    let player = table.column("player").filter(|&player| Some(player) == table.column("full_name"))?;
    let is_id = |header: &str| FOOTBALL.means("player", header) && !FOOTBALL.means("full_name", header);
    table.header.filled().find(|&(column, header)| column != player && is_id(header)).map(|(column, _)| column)
}
