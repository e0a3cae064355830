//! The size of the largest matching of a room that fits 128 bits, where setting up the general matching would cost more
//! than solving.
//!
//! Pairs start side by side. Then each search for an augmenting path moves its whole frontier at once, by shifts. As
//! in the general matching, *left* and *right* are the two sides of the graph: the odd and the even columns.

use std::array;

/// One bit for each seat, row after row. Each row ends in an unused bit, so that no shift runs into the next row.
type Seats = u128;

const BITS: usize = Seats::BITS as usize;
/// Keeps a shift by the width of a row inside the word.
const MOST_COLUMNS: usize = 99;
/// Every second bit, from bit 1.
const ODD_BITS: Seats = Seats::MAX / 3 * 2;
/// An alternating path starts at a free seat and goes through each pair at most once.
const MOST_LAYERS: usize = 1 + BITS / 2;

pub(super) struct SmallRoom {
    /// The bits from one row to the next.
    width: usize,
    good: Seats,
    left: Seats,
}

struct Pairing {
    /// The left seats that have no partner.
    free: Seats,
    /// The right seats that have one.
    taken: Seats,
    /// Those of them whose partner may no longer be the next seat.
    moved: Seats,
    /// Each right seat's partner.
    mate: [u8; BITS],
    /// The left seats that the latest search reached after each number of pairs.
    layers: [Seats; MOST_LAYERS],
}

/// Where an augmenting path ends.
struct PathEnd {
    /// A right seat with no partner.
    seat: usize,
    /// The layer that it was reached from.
    depth: usize,
}

/// The first of `seats`. The remainder changes nothing if there is one, and spares a bounds check.
#[inline]
fn first(seats: Seats) -> usize {
    seats.trailing_zeros() as usize % BITS
}

#[inline]
fn all_but_first(seats: Seats) -> Seats {
    seats & (seats - 1)
}

impl SmallRoom {
    pub(super) fn can_hold(rows: usize, columns: usize) -> bool {
        rows * (columns + 1) <= BITS && columns <= MOST_COLUMNS
    }

    #[inline]
    pub(super) fn new<'a>(columns: usize, rows: impl DoubleEndedIterator<Item = &'a [bool]>) -> Self {
        let odd_columns = ODD_BITS & ((1 << columns) - 1);
        let mut room = Self { width: columns + 1, good: 0, left: 0 };
        for row in rows.rev() {
            let seats = row.iter().rev().fold(0, |seats, &is_good| seats << 1 | Seats::from(is_good));
            room.good = room.good << room.width | seats;
            room.left = room.left << room.width | seats & odd_columns;
        }
        room
    }

    #[inline]
    pub(super) fn most_pairs(&self) -> usize {
        let mut pairing = Pairing::side_by_side(self);
        while pairing.free != 0
            && let Some(end) = pairing.find_path(self)
        {
            pairing.augment(self, end);
        }
        pairing.taken.count_ones() as usize
    }

    /// The good seats that clash with any of `seats`.
    #[inline]
    fn clashes(&self, seats: Seats) -> Seats {
        let column = seats | seats << self.width | seats >> self.width;
        (column << 1 | column >> 1) & self.good
    }
}

impl Pairing {
    /// Pairs each left seat with the one before it, if that is good.
    #[inline]
    fn side_by_side(room: &SmallRoom) -> Self {
        let taken = room.left >> 1 & room.good;
        let free = room.left & !(taken << 1);
        Self { free, taken, moved: 0, mate: array::from_fn(|seat| seat as u8 + 1), layers: [0; MOST_LAYERS] }
    }

    /// Searches outward from all the free left seats, until it meets a right seat with no partner.
    #[inline]
    fn find_path(&mut self, room: &SmallRoom) -> Option<PathEnd> {
        let mut seen = 0;
        let mut depth = 0;
        self.layers[0] = self.free;
        loop {
            let reached = room.clashes(self.layers[depth]) & !seen;
            if reached == 0 {
                return None;
            }
            let ends = reached & !self.taken;
            if ends != 0 {
                return Some(PathEnd { seat: first(ends), depth });
            }
            seen |= reached;
            depth += 1;
            self.layers[depth] = self.partners(reached);
        }
    }

    /// The partners of some right seats: one shift for those that never moved, and the rest one by one.
    #[inline]
    fn partners(&self, seats: Seats) -> Seats {
        let mut partners = (seats & !self.moved) << 1;
        let mut rest = seats & self.moved;
        while rest != 0 {
            partners |= 1 << self.mate[first(rest)];
            rest = all_but_first(rest);
        }
        partners
    }

    /// Walks the path back through the layers. Each left seat on it takes the right one after it, and so frees the one
    /// before.
    #[inline]
    fn augment(&mut self, room: &SmallRoom, end: PathEnd) {
        let mut right = end.seat;
        self.taken |= 1 << right;
        for depth in (0..=end.depth).rev() {
            let left = first(room.clashes(1 << right) & self.layers[depth]);
            self.moved |= 1 << right;
            self.mate[right] = left as u8;
            if depth == 0 {
                self.free &= !(1 << left);
            } else {
                right = self.partner_among(room.clashes(1 << left) & self.taken & !(1 << right), left);
            }
        }
    }

    /// The one of some right `seats` whose partner is `left`.
    #[inline]
    fn partner_among(&self, mut seats: Seats, left: usize) -> usize {
        while seats != 0 && usize::from(self.mate[first(seats)]) != left {
            seats = all_but_first(seats);
        }
        first(seats)
    }
}
