//! Positions over time. Files stream by, and only the window is kept; the rest goes into a few running sums from
//! which units and direction are told.

mod actions;
mod detect;
mod formats;
mod recording;
mod resample;

pub use detect::{Coords, Toward, YAxis};

pub(crate) use detect::Framing;
#[cfg(feature = "cli")]
pub(crate) use formats::seconds;
pub(crate) use recording::Window;

use super::TableReader;
use super::table::Found;
use crate::attack::actions::Actions;
use crate::base::{Error, Result};
use actions::ACTIONS;
use recording::Recording;

pub(crate) enum Play {
    Actions(Actions),
    Positions(Box<Recording>),
}

impl TableReader<'_> {
    /// Reads a table of actions, or positions from one or more files, as the first file's header says.
    pub(crate) fn play(&mut self, files: &[String], squads: Option<&str>, window: Window) -> Result<Play> {
        let mut recording =
            Recording::new(window, squads.map(|file| self.squads(file)).transpose()?.unwrap_or_default());
        for file in files {
            let document = self.document(file)?;
            let [actions, long] =
                [&ACTIONS, &formats::LONG].map(|schema| self.headers(&document, schema).first().map(Found::rank));
            if formats::is_wide(self, &document) {
                self.wide(document, &mut recording)?;
            } else if actions <= long {
                self.long(document, &mut recording)?;
            } else if files.len() == 1 {
                return self.actions(document).map(Play::Actions);
            } else {
                return Err(Error::new("is a table of actions, which stands alone")
                    .with_hint("give one file")
                    .in_file(file));
            }
        }
        Ok(Play::Positions(Box::new(recording)))
    }
}
