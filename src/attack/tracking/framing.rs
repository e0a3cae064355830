//! What the user may say about positions. The rest is detected.

use crate::attack::model::{Defenders, Pitch};
use serde::{Deserialize, Serialize};

/// What the numbers of a position mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Coords {
    /// Metres from the centre spot
    #[cfg_attr(feature = "cli", value(alias = "center"))]
    Centre,
    /// Metres from a corner
    Corner,
    /// 0 to 100 along each side
    Percent,
    /// 0 to 1 along each side
    Unit,
    /// Centimetres from the centre spot
    #[cfg_attr(feature = "cli", value(aliases = ["centimeters", "cm"]))]
    Centimetres,
    /// 0 to 120 along the pitch and 0 to 80 across it, with y down
    Statsbomb,
}

/// The goal under attack: left is low x.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum Toward {
    /// Toward low x
    Left,
    /// Toward high x
    Right,
}

/// Which way y grows in a picture.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
pub enum YAxis {
    /// As on a graph
    Up,
    /// As on a screen
    Down,
}

/// What the user has said.
#[derive(Debug, Clone, Default)]
pub(crate) struct Framing {
    /// The attacking team's name.
    pub attack: Option<String>,
    pub toward: Option<Toward>,
    pub coords: Option<Coords>,
    pub y: Option<YAxis>,
    pub pitch: Option<Pitch>,
    pub defenders: Defenders,
}

/// Something that was given or detected.
#[derive(Debug, Clone, Copy)]
pub(super) struct Known<T> {
    pub value: T,
    /// How it is known, as the end of a sentence.
    pub why: &'static str,
}

impl<T> Known<T> {
    pub(super) fn new(value: T, why: &'static str) -> Self {
        Self { value, why }
    }

    pub(super) fn given(value: T) -> Self {
        Self::new(value, "as given")
    }
}
