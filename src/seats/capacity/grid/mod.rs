//! A rectangular room under the rule of Baekjoon 1014: no two students side by side or diagonally next to each other.
//!
//! Such seats always lie in neighbouring columns, so even and odd columns are the two sides of a bipartite graph.
//! The graph is never built: in [`bordered`], a seat's clashes are six fixed offsets, and in [`small`], which takes
//! the rooms that fit one word, they are shifts.

mod bordered;
mod small;

use super::matching::Matching;
use crate::base::{Error, Result};
use bordered::Bordered;
use small::SmallRoom;

/// A room of good and broken seats.
///
/// ```
/// use bestplan::seats::Grid;
/// let room = Grid::new(2, 3, vec![true, true, true, false, true, true])?;
/// assert_eq!(room.most_seats(), 3);
/// let plan = room.seating();
/// assert_eq!(plan.seats.len() + plan.pairs.len(), 5); // every good seat is accounted for
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Grid {
    rows: usize,
    columns: usize,
    good: Vec<bool>,
}

/// The most students in a [`Grid`], with the proof. Seats are `[row, column]`, counted from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridSeating {
    /// The seats to use, row by row.
    pub seats: Vec<[u32; 2]>,
    /// Disjoint pairs of good seats that clash. Each costs one seat, and nothing else is lost.
    pub pairs: Vec<[[u32; 2]; 2]>,
}

impl Grid {
    /// The most seats that a room may have.
    pub const MOST_SEATS: usize = 16_000_000;

    /// Takes the seats row by row, `true` for a good one.
    ///
    /// # Errors
    /// If `good` is not `rows * columns` long, or the room is too large.
    pub fn new(rows: usize, columns: usize, good: Vec<bool>) -> Result<Self> {
        let seats = rows.saturating_mul(columns);
        // A room with no rows has no seats, however many columns it claims.
        if seats.max(rows).max(columns) > Self::MOST_SEATS {
            return Err(Error::too_large(format!("a room has at most {} seats", Self::MOST_SEATS)));
        }
        if seats != good.len() {
            return Err(Error::invalid(format!("a room of {rows} x {columns} has {seats} seats, not {}", good.len())));
        }
        Ok(Self { rows, columns, good })
    }

    pub(crate) fn rows(&self) -> impl DoubleEndedIterator<Item = &[bool]> {
        self.good.chunks_exact(self.columns.max(1))
    }

    /// The most students who can sit here.
    pub fn most_seats(&self) -> usize {
        let good = self.good.iter().filter(|&&good| good).count();
        good - self.most_pairs()
    }

    fn most_pairs(&self) -> usize {
        if SmallRoom::can_hold(self.rows, self.columns) {
            return SmallRoom::new(self.columns, self.rows()).most_pairs();
        }
        let room = self.bordered();
        Matching::maximum(&room).pairs(&room).count()
    }

    /// Where they sit, and why no more fit.
    pub fn seating(&self) -> GridSeating {
        let room = self.bordered();
        let matching = Matching::maximum(&room);
        let seats = matching.seats(&room).into_iter().map(|seat| room.row_and_column(seat));
        let pairs = matching.pairs(&room).map(|[a, b]| [a.min(b), a.max(b)].map(|seat| room.row_and_column(seat)));
        GridSeating { seats: seats.collect(), pairs: pairs.collect() }
    }

    fn bordered(&self) -> Bordered {
        Bordered::new(self.rows, self.columns, self.rows())
    }
}
