//! Positions over time. Whatever can be settled from the header is, since a match has millions of cells.
//!
//! | file | reads |
//! | --- | --- |
//! | `long` | A row for each player and frame |
//! | `wide` | A row for each frame, as kloppy, databallpy and Metrica write them |
//! | `headings` | Whose each pair of a wide table's columns is |
//! | `frames` | What a row of either layout says of the ball's state and the pitch |
//! | `clock` | A row's period and time |
//! | `duration` | A time that is written as a clock |
//! | `points` | A position, or a mark for "not seen" |
//! | `units` | The unit that a header gives |
//! | `stream` | Who is who, across files |
//! | `names` | A player's id, name and shirt |
//! | `squads` | A table of players and their teams, names and shirts |

mod clock;
pub(super) mod duration;
mod frames;
mod headings;
pub(super) mod long;
mod names;
mod points;
pub(super) mod squads;
mod stream;
mod units;
pub(super) mod wide;

pub(super) use stream::Stream;

/// The most ways in which one table may name players.
const MOST_NAMES: usize = 100_000;
