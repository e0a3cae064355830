//! A rectangular room under the rule of Baekjoon 1014: no two students side by side or diagonally next to each other.
//!
//! Such seats always lie in neighbouring columns, so even and odd columns are the two sides of a bipartite graph.
//! The graph is never built: a seat's clashes are six fixed offsets.

use super::matching::{Bipartite, Matching};
use crate::base::{Error, Result};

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

/// The room with a border of broken seats, so that no offset leaves it.
struct Bordered {
    width: usize,
    good: Vec<bool>,
}

impl Grid {
    /// The most seats that a room may have.
    pub const MOST_SEATS: usize = 16_000_000;

    /// Takes the seats row by row, `true` for a good one.
    ///
    /// # Errors
    /// If `good` is not `rows * columns` long, or the room is too large.
    pub fn new(rows: usize, columns: usize, good: Vec<bool>) -> Result<Self> {
        match rows.saturating_mul(columns) {
            seats if seats.max(rows).max(columns) > Self::MOST_SEATS => {
                Err(Error::new(format!("a room has at most {} seats", Self::MOST_SEATS)))
            }
            seats if seats != good.len() => {
                Err(Error::new(format!("a room of {rows} x {columns} has {seats} seats, not {}", good.len())))
            }
            _ => Ok(Self { rows, columns, good }),
        }
    }

    pub(crate) fn rows(&self) -> impl DoubleEndedIterator<Item = &[bool]> {
        self.good.chunks_exact(self.columns.max(1))
    }

    /// The most students who can sit here.
    pub fn most_seats(&self) -> usize {
        let good = self.good.iter().filter(|&&good| good).count();
        if self.rows * (self.columns + 1) <= u128::BITS as usize && self.columns < 100 {
            return good - pairs_in_one_word(self);
        }
        let graph = Bordered::new(self);
        good - Matching::maximum(&graph).pairs(&graph).count()
    }

    /// Where they sit, and why no more fit.
    pub fn seating(&self) -> GridSeating {
        let graph = Bordered::new(self);
        let matching = Matching::maximum(&graph);
        let place = |seat: u32| [seat / graph.width as u32 - 1, seat % graph.width as u32 - 1];
        GridSeating {
            seats: matching.seats(&graph).into_iter().map(place).collect(),
            pairs: matching.pairs(&graph).map(|(a, b)| [place(a.min(b)), place(a.max(b))]).collect(),
        }
    }
}

impl Bordered {
    fn new(grid: &Grid) -> Self {
        // An even width makes a seat's side the parity of its number.
        let width = (grid.columns + 2).next_multiple_of(2);
        let mut good = vec![false; width * (grid.rows + 2)];
        for (to, from) in good.chunks_exact_mut(width).skip(1).zip(grid.rows()) {
            to[1..=from.len()].copy_from_slice(from);
        }
        Self { width, good }
    }

    fn side(&self, parity: u32) -> impl Iterator<Item = u32> {
        (parity..self.good.len() as u32).step_by(2).filter(|&seat| self.good[seat as usize])
    }
}

impl Bipartite for Bordered {
    fn size(&self) -> usize {
        self.good.len()
    }

    fn left(&self) -> impl Iterator<Item = u32> {
        self.side(0)
    }

    fn right(&self) -> impl Iterator<Item = u32> {
        self.side(1)
    }

    fn clashes(&self, seat: u32) -> impl Iterator<Item = u32> {
        let (ahead, behind) = (seat - self.width as u32, seat + self.width as u32);
        let around = [ahead - 1, seat - 1, behind - 1, ahead + 1, seat + 1, behind + 1];
        around.into_iter().filter(|&other| self.good[other as usize])
    }
}

/// The size of the largest matching of a room that fits 128 bits, where setting up [`Matching`] would cost more than
/// solving. Pairs start side by side; then each search for an augmenting path moves its whole frontier by shifts.
fn pairs_in_one_word(grid: &Grid) -> usize {
    let width = grid.columns + 1;
    let odd_columns = (u128::MAX / 3 * 2) & ((1 << grid.columns) - 1);
    let (good, left) = grid.rows().rev().fold((0u128, 0u128), |(good, left), row| {
        let bits = row.iter().rev().fold(0, |bits, &seat| bits << 1 | u128::from(seat));
        (good << width | bits, left << width | bits & odd_columns)
    });
    let clashes = |seats: u128| {
        let column = seats | seats << width | seats >> width;
        (column << 1 | column >> 1) & good
    };
    let first = |seats: u128| seats.trailing_zeros() as usize % 128;

    // A right seat's partner is the next seat, unless it is in `moved`.
    let mut taken = left >> 1 & good;
    let (mut moved, mut mate) = (0u128, std::array::from_fn::<u8, 128, _>(|seat| seat as u8 + 1));
    let mut free = left & !(taken << 1);
    let mut layers = [0u128; 65];
    while free != 0 {
        let (mut depth, mut seen) = (0, 0);
        layers[0] = free;
        let end = loop {
            let reached = clashes(layers[depth]) & !seen;
            if reached == 0 {
                return taken.count_ones() as usize;
            } else if reached & !taken != 0 {
                break reached & !taken;
            }
            seen |= reached;
            depth += 1;
            layers[depth] = (reached & !moved) << 1;
            let mut rest = reached & moved;
            while rest != 0 {
                layers[depth] |= 1 << mate[first(rest)];
                rest &= rest - 1;
            }
        };
        let mut right = first(end);
        taken |= 1 << right;
        for depth in (0..=depth).rev() {
            let seat = first(clashes(1 << right) & layers[depth]);
            let others = clashes(1 << seat) & taken & !(1 << right);
            moved |= 1 << right;
            mate[right] = seat as u8;
            free &= !(1 << seat);
            let mut rest = if depth > 0 { others } else { 0 };
            while rest != 0 && usize::from(mate[first(rest)]) != seat {
                rest &= rest - 1;
            }
            right = first(rest);
        }
    }
    taken.count_ones() as usize
}
