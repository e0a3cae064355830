//! A table of actions, or positions over time. Positions stream into the planner's recorder, which keeps only what
//! it needs. This file tells the layouts apart.
//!
//! | file | reads |
//! | --- | --- |
//! | `actions` | A table of actions |
//! | `long` | Positions with a row for each player and frame |
//! | `wide` | Positions with a row for each frame, as kloppy and Metrica write them |
//! | `cells` | The times and points of both |
//! | `stream` | Who is who in both, across files |
//! | `squads` | A table of players and their teams |
//! | `params` | A table of the model's parameters |

mod actions;
mod cells;
mod long;
mod params;
mod squads;
mod stream;
mod wide;

#[cfg(feature = "cli")]
pub(crate) use cells::seconds;
pub(crate) use params::params;

use crate::attack::model::{Actions, Origin};
use crate::attack::tracking::{Recorder, Recording, Window};
use crate::base::{Error, Result};
use crate::read::TableReader;
use crate::read::table::{Document, Found, Schema};
use stream::Stream;

/// What the files of a play hold.
pub(crate) enum Contents {
    Actions(Actions),
    Positions(Box<Recording>),
}

/// What positions need beside their own files.
pub(crate) struct TrackingOptions<'a> {
    pub window: Window,
    /// For a file that counts frames.
    pub fps: Option<f64>,
    /// The name of a table of players and teams.
    pub squads: Option<&'a str>,
}

enum Layout {
    Actions,
    Long,
    Wide,
}

/// Reads a table of actions, or positions from one or more files, as their headers say.
pub(crate) fn contents(
    reader: &mut TableReader<'_>,
    files: &[String],
    origin: &Origin,
    options: &TrackingOptions<'_>,
) -> Result<Contents> {
    let squads = match options.squads {
        Some(file) => squads::read(reader, file)?,
        None => squads::Squads::default(),
    };
    let mut stream = Stream::new(Recorder::new(origin.clone(), options.window), squads);
    for file in files {
        let document = reader.document(file)?;
        match layout(reader, &document) {
            Layout::Long => long::read(reader, document, options.fps, &mut stream)?,
            Layout::Wide => wide::read(reader, document, options.fps, &mut stream)?,
            Layout::Actions if files.len() == 1 => return actions::read(reader, document).map(Contents::Actions),
            Layout::Actions => {
                let error = Error::invalid("is a table of actions, which stands alone");
                return Err(error.with_hint("give one file").in_file(file));
            }
        }
    }
    Ok(Contents::Positions(Box::new(stream.finish())))
}

/// A file that fits no layout is taken for the one that it comes nearer to, so that the error names what it lacks.
fn layout(reader: &TableReader<'_>, document: &Document<'_>) -> Layout {
    let rank = |schema: &Schema<'_>| reader.headers(document, schema).first().map(Found::rank);
    if reader.fits(document, &wide::SCHEMA) && !reader.fits(document, &long::SCHEMA) {
        Layout::Wide
    } else if rank(&actions::SCHEMA) > rank(&long::SCHEMA) {
        Layout::Actions
    } else {
        Layout::Long
    }
}
