//! A grid with a border of broken seats, so that no offset leaves it.

use crate::seats::capacity::matching::Bipartite;

/// Seats are numbered row by row, border and all.
pub(super) struct Bordered {
    width: usize,
    good: Vec<bool>,
}

impl Bordered {
    pub(super) fn new<'a>(rows: usize, columns: usize, seats: impl Iterator<Item = &'a [bool]>) -> Self {
        // An even width makes a seat's side the parity of its number.
        let width = (columns + 2).next_multiple_of(2);
        let mut good = vec![false; width * (rows + 2)];
        for (line, row) in good.chunks_exact_mut(width).skip(1).zip(seats) {
            line[1..=row.len()].copy_from_slice(row);
        }
        Self { width, good }
    }

    /// Where a seat is in the grid without its border.
    pub(super) fn row_and_column(&self, seat: u32) -> [u32; 2] {
        let width = self.width as u32;
        [seat / width - 1, seat % width - 1]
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
        let ahead = seat - self.width as u32;
        let behind = seat + self.width as u32;
        let around = [ahead - 1, seat - 1, behind - 1, ahead + 1, seat + 1, behind + 1];
        around.into_iter().filter(|&other| self.good[other as usize])
    }
}
