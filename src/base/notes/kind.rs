//! What a reason or a warning can be about.

use serde::Serialize;

/// What a [`Note`](crate::Note) is about. In JSON it is in snake case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NoteKind {
    // Any planner
    /// The search was stopped before it had done all that was asked.
    Stopped,
    /// A file's encoding was guessed.
    EncodingGuessed,
    /// Some lines, cells, columns or sheets of a file were not used.
    PartLeftOut,
    /// Not sorted yet.
    Unsorted,

    // Rooms and rosters
    /// The seats of a room were placed by their position in the line.
    SeatsPlacedByPosition,

    // Seatings
    /// More students than the rooms hold under their rules.
    TooManyStudents,

    // Lineups
    /// No order keeps the pins and the limits on groups.
    RulesClash,

    // Attacks
    /// The ball cannot get to the goal.
    NoRoute,
}
