//! Players and a rotation as values. An editor reads its files into players, and gives them back with its user's
//! changes. A rotation that is given is only checked against the rules.

use super::LineupRequest;
use crate::base::words::{fold, list};
use crate::base::{Error, Files, Limits, Location, Note, NoteKind, Phrase, Result, Setting, phrase};
use crate::lineup::{FieldPosition, PlayerRecord};
use crate::plan::Plan;
use crate::read::lineup::Squad;
use crate::read::{TableOptions, TableReader, base_name};
use crate::request::run::Editable;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// More unknown names than these are another team's, and not new players.
const MOST_TO_ADD: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Given {
    /// In place of the stats files.
    pub(super) players: Vec<PlayerRecord>,
    /// For each inning, the name of the player at each position.
    pub(super) rotation: Option<Vec<BTreeMap<FieldPosition, String>>>,
}

impl Editable for LineupRequest {
    type Given = Given;

    fn table(&self) -> &TableOptions {
        &self.table
    }

    fn read(&self, given: Option<&Given>, reader: &mut TableReader<'_>) -> Result<Value> {
        let squad = if self.stats.is_empty() { Squad::default() } else { self.squad(reader)? };
        let mut players: Vec<PlayerRecord> = squad.players().map(PlayerRecord::of).collect();
        let mut places: FxHashMap<String, usize> = squad.names().map(fold).zip(0..).collect();
        for player in given.iter().flat_map(|given| &given.players) {
            if *places.entry(fold(&player.name)).or_insert(players.len()) == players.len() {
                players.push(player.clone());
            }
        }

        let mut unknown = Vec::new();
        for role in self.roles(&squad, &players, reader)? {
            match places.get(&fold(&role.name)) {
                Some(&place) => players[place].take_role(role),
                None => unknown.push(role.name),
            }
        }
        reader.warnings.extend(self.roles.as_ref().and_then(|file| warn_of_unknown(file, &unknown)));
        Ok(json!({ "players": players, "teams": squad.teams, "years": squad.years }))
    }

    fn run_given(&self, given: &Given, files: &dyn Files, limits: &Limits) -> Result<Plan> {
        if !given.players.is_empty() && self.stats_files().any(|file| !file.is_empty()) {
            let error = Error::invalid("the players are given both as values and in files");
            return Err(error.with_hint("give one or the other").for_setting(Setting::Stats));
        }
        self.run_with(given, files, limits)
    }
}

/// An editor's players come and go while its table of roles stays, so a row for nobody stops nothing.
fn warn_of_unknown(file: &str, names: &[String]) -> Option<Note> {
    let mut words = phrase![format!("{}: its roles for {} fit no player", base_name(file), list(names))];
    if names.len() <= MOST_TO_ADD {
        let additions = Phrase::list(names.iter().map(|name| Phrase::set(Setting::Add, name)));
        words = phrase![words, "; check the spelling, or use ", additions];
    }
    let note = Note::new(NoteKind::DoubtfulJoin, words).with_people(names).located(Location::in_file(file));
    (!names.is_empty()).then_some(note)
}
