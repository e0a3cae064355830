//! What holds for a whole exam.

use serde::{Deserialize, Serialize};

/// How students are shared among rooms.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fill {
    /// The same share of each room
    #[default]
    Even,
    /// The fewest rooms, in the order given
    Order,
}

/// What the lists on the doors show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DoorList {
    /// Names
    #[default]
    Name,
    /// The last characters of each id, and no names
    Id,
    /// Whole ids, and no names
    #[serde(rename = "full-id", alias = "full_id")]
    FullId,
}

/// Who sits where, among those who could change places.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// At random
    #[default]
    Shuffle,
    /// Down the columns by id, with numbers compared as numbers
    Id,
    /// Down the columns as listed
    Roster,
}

/// A kind of page to print.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Printout {
    /// Each room's seats, with who sits in them
    Map,
    /// A list for each room's door
    Door,
    /// A sheet for each room's students to sign
    SignIn,
    /// One list for the building, of everyone's room and seat
    Notice,
    /// The papers that each room needs
    Packing,
    /// A label for each desk
    Labels,
    /// What differs from the plan that was kept
    Changes,
}

/// What holds for the whole exam.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// How far apart those who share an apart value sit; `None` for the usual number of seat widths.
    pub apart: Option<f64>,
    pub reserved_rooms: Vec<String>,
    pub reserved_tags: Vec<String>,
    pub fill: Fill,
    pub spread: bool,
    pub versions: Option<u32>,
    /// If subjects are mixed, the roster's column that gives them.
    pub mix: Option<String>,
    pub door_list: DoorList,
    pub title: Option<String>,
    /// Whether this plan follows an earlier one, so that spare seats may be used.
    pub keep: bool,
    /// Whether that plan was a table, which staff may have edited since its pages were printed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keeps_table: bool,
    pub order: Order,
    /// Whether there are plans whose seats and neighbours are to be avoided.
    pub avoid: bool,
    /// Empty for the usual pages.
    pub print: Vec<Printout>,
}
