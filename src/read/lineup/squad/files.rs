//! Reads each file once, and sees that some file has the team and the year.

use crate::base::words::{count, quote, thousands};
use crate::base::{Error, Location, Note, NoteKind, Result, Setting, phrase};
use crate::read::lineup::entry::Source;
use crate::read::lineup::limit::MOST_ROWS;
use crate::read::lineup::selection::Selection;
use crate::read::lineup::stats::{no_players, read_source};
use crate::read::{TableReader, base_name};

/// Every two files are compared for what they both count, so the files times their rows are limited too.
const MOST_FILES: usize = 200;
const MOST_COMPARED: usize = 4_000_000;

pub(super) fn read(reader: &mut TableReader<'_>, files: &[&str], selection: Selection<'_>) -> Result<Vec<Source>> {
    let mut sources: Vec<Source> = Vec::new();
    let mut rows = 0;
    for &file in files {
        if sources.iter().any(|source| source.file == file) {
            let words = format!("{} is given twice, and was counted once", base_name(file));
            reader.warn(Note::new(NoteKind::DoubtfulJoin, words).located(Location::in_file(file)));
        } else {
            let source = read_source(reader, file, selection)?;
            rows += source.entries.iter().map(|entry| entry.stretches.len().max(1)).sum::<usize>();
            sources.push(source);
            check_size(sources.len(), rows).map_err(|error| error.in_file(file))?;
        }
    }
    for (at, (setting, wanted)) in [(Setting::Team, selection.team), (Setting::Year, selection.year)].iter().enumerate()
    {
        let misses = sources.iter().filter_map(|source| source.misses[at].as_ref());
        // A file that has the column can say what to choose from.
        if misses.clone().count() == sources.len()
            && let Some(miss) = misses.min_by_key(|miss| !miss.has_column)
        {
            return Err(miss.error.clone());
        }
        let wanted = wanted.unwrap_or_default();
        reader.warnings.extend(sources.iter().filter_map(|source| warn_of_miss(source, at, *setting, wanted)));
    }
    if sources.iter().all(|source| source.entries.is_empty()) {
        let error = no_players(selection.team.is_some() && selection.year.is_some());
        return Err(error.in_file(files.first().unwrap_or(&"")));
    }
    Ok(sources)
}

fn check_size(files: usize, rows: usize) -> Result<()> {
    if files > MOST_FILES {
        let error = Error::too_large(format!("makes more than {MOST_FILES} stats files, the limit"));
        return Err(error.with_hint("give each season's totals in place of its games"));
    }
    let most = MOST_ROWS.min(MOST_COMPARED / files);
    if rows > most {
        let message = format!("brings the rows past {}, the limit for {}", thousands(most), count(files, "file"));
        let advice = phrase!["narrow them down with ", Setting::Team, " or ", Setting::Year, ", or give fewer files"];
        return Err(Error::too_large(message).with_advice(advice));
    }
    Ok(())
}

fn warn_of_miss(source: &Source, filter: usize, setting: Setting, wanted: &str) -> Option<Note> {
    let (file, field) = (base_name(&source.file), setting.flag());
    let note = if source.misses[filter].as_ref()?.has_column {
        Note::new(NoteKind::PartLeftOut, format!("{file}: it has no {field} {}, and was left out", quote(wanted)))
    } else if source.is_list {
        return None;
    } else {
        let finding = format!("{file}: it has no {field} column, so ");
        Note::new(NoteKind::DoubtfulJoin, phrase![finding, setting, " left out none of its rows"])
    };
    Some(note.located(Location::in_file(&source.file)))
}
