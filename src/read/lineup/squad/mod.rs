//! The players of one or more files, added up.
//!
//! - [`files`]: reads each file once, and sees that some file has the team and the year.
//! - [`ids`]: whether two files' ids are of one kind.
//! - [`join`]: which entries are one person's.
//! - [`overlap`]: the counts that two files both have.
//! - [`outs`]: the strikeouts and errors that only some files count.
//! - [`doubts`]: the warnings about all that.
//! - [`member`]: one person, with all that the files say.
//! - [`fielding`]: the warnings about positions.

mod doubts;
mod fielding;
mod files;
mod ids;
mod join;
mod member;
mod outs;
mod overlap;

use super::selection::Selection;
use crate::base::{Note, Result};
use crate::lineup::{Player, Role};
use crate::read::TableReader;
use doubts::Doubts;
use member::Member;
use std::collections::BTreeSet;

#[derive(Default)]
pub(crate) struct Squad {
    /// In the order in which the files first have them.
    members: Vec<Member>,
    /// About whole columns of positions.
    column_doubts: Vec<Note>,
    has_positions: bool,
    /// All that the files have, whichever were asked for.
    pub teams: BTreeSet<String>,
    pub years: BTreeSet<String>,
}

pub(crate) fn read_squad(reader: &mut TableReader<'_>, files: &[&str], selection: Selection<'_>) -> Result<Squad> {
    let mut sources = files::read(reader, files, selection)?;
    let mut doubts = Doubts::default();
    let people = join::people(&sources, &mut doubts);
    overlap::count_once(&mut sources, &people, &mut doubts);
    outs::fill_in(&mut sources, &people);
    reader.warnings.extend(doubts.warnings(&sources));
    let [teams, years] = [0, 1].map(|at| sources.iter().flat_map(|source| &source.choices[at]).cloned().collect());
    Ok(Squad {
        teams,
        years,
        members: member::all(&sources, &people),
        has_positions: sources.iter().any(|source| source.has_positions),
        column_doubts: sources.into_iter().flat_map(|source| source.position_doubts).collect(),
    })
}

impl Squad {
    pub(crate) fn players(&self) -> impl Iterator<Item = Player> {
        self.members.iter().map(Member::player)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    /// Warns of the positions that the files leave in doubt, and that `roles` don't settle.
    pub(crate) fn doubts_of_positions(&self, roles: &[Role]) -> Vec<Note> {
        let are_replaced = roles.iter().filter(|role| role.positions.is_some()).count() >= self.members.len();
        let columns = self.column_doubts.iter().filter(|_| !are_replaced).cloned();
        columns.chain(fielding::unread(&self.members, roles, self.has_positions)).collect()
    }

    /// Warns of those who prefer a position that they cannot play.
    pub(crate) fn wishes_out_of_reach(&self, roles: &[Role]) -> Option<Note> {
        fielding::out_of_reach(&self.members, roles)
    }
}
