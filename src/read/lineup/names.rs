//! A row's name, and telling namesakes apart.

use crate::base::words::fold;
use crate::read::table::{Table, key};
use rustc_hash::FxHashMap;

/// The name without the marks for handedness and the notes that sites add.
pub(super) fn name_in(table: &Table<'_>) -> String {
    let written = written_name(table);
    let name = without_roster_note(&written);
    // Baseball-Reference puts the player's id after a backslash.
    let name = name.split_once('\\').map_or(name, |(name, _)| name);
    name.trim_end_matches(['*', '#']).trim_start_matches(['*', '＊']).trim().to_owned()
}

/// The whole name, or else its parts, or else the id.
fn written_name(table: &Table<'_>) -> String {
    let text = |field: &str| table.text(table.column(field));
    let whole = text("name");
    if !whole.is_empty() {
        return whole;
    }
    let joined = format!("{} {}", text("first"), text("last"));
    if joined.trim().is_empty() { text("id") } else { joined.trim().to_owned() }
}

/// Drops a note such as `(10-day IL)` or `(40-man)`.
fn without_roster_note(name: &str) -> &str {
    match name.rsplit_once(" (") {
        Some((bare, note)) if note.ends_with("IL)") || note.ends_with("man)") => bare,
        _ => name,
    }
}

/// Whether this is the label of a row such as `Team Totals`, `Rank in 15 NL teams` or `League Average`.
pub(super) fn is_summary(name: &str) -> bool {
    let label = key(name);
    // A player may be called Rankin.
    let is_rank = label.starts_with("rankin") && name.contains(char::is_numeric);
    is_rank || label.ends_with("totals") || label.starts_with("leagueav") || label == "glossary"
}

/// Gives each player a name of their own: `NAME`, `NAME#2` and so on.
#[derive(Default)]
pub(super) struct Namesakes {
    /// How often each folded name has been tried.
    tries: FxHashMap<String, usize>,
}

impl Namesakes {
    pub(super) fn unique(&mut self, name: &str) -> String {
        let mut candidate = name.to_owned();
        loop {
            let tries = self.tries.entry(fold(&candidate)).or_insert(0);
            *tries += 1;
            if *tries == 1 {
                return candidate;
            }
            candidate = format!("{name}#{tries}");
        }
    }
}
