//! A table of actions, or positions over time. Positions stream into the planner's recorder, which keeps only what
//! it needs. This file tells the layouts apart.
//!
//! | file | reads |
//! | --- | --- |
//! | `actions` | A table of actions |
//! | `positions/` | Positions, in each layout |
//! | `plays` | The one play that is wanted, of several |
//! | `params` | A table of the model's parameters |

mod actions;
mod params;
mod plays;
mod positions;

pub(crate) use params::params;
#[cfg(feature = "cli")]
pub(crate) use positions::duration::seconds;

use crate::attack::model::{Actions, Origin};
use crate::attack::tracking::{Recorder, Recording, Window};
use crate::base::{Error, Location, Note, NoteKind, Result};
use crate::read::TableReader;
use crate::read::table::{Document, Found, Schema};
use plays::Plays;
use positions::{Stream, long, squads, wide};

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
    /// The name or number of one play. A table of actions may have several too.
    pub play: Option<&'a str>,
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
    let mut stream = Stream::new(Recorder::new(origin.clone(), options.window), squads, Plays::new(options.play));
    for (place, file) in files.iter().enumerate() {
        stream.begin_file(place);
        let document = reader.document(file)?;
        match layout(reader, &document) {
            Layout::Long => long::read(reader, document, options.fps, &mut stream)?,
            Layout::Wide => wide::read(reader, document, options.fps, &mut stream)?,
            Layout::Actions if files.len() == 1 => {
                return actions::read(reader, document, Plays::new(options.play)).map(Contents::Actions);
            }
            Layout::Actions => {
                let error = Error::invalid("is a table of actions, which stands alone");
                return Err(error.with_hint("give one file").in_file(file));
            }
        }
    }
    if let Some(file) = options.squads.filter(|_| stream.has_only_strangers()) {
        let text = "none of these players is in the positions, so the squads are not used; give the ids used there";
        reader.warnings.push(Note::new(NoteKind::PartLeftOut, text).located(Location::in_file(file)));
    }
    Ok(Contents::Positions(Box::new(stream.finish(reader)?)))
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
