//! Problem 3976: the number of cases; for each, `n l1 l2 s1 s2` and four lines of `n - 1` difficulties.

use super::lines::{self, Grammar};
use super::{MOST_CASES, within};
use crate::attack::{Striker, TwoStrikers};
use crate::base::{Error, Result};
use std::io::Read;

const ROWS: [&str; 4] = ["striker 1's passes", "striker 1's dribbles", "striker 2's passes", "striker 2's dribbles"];

#[derive(Clone, Copy)]
enum Next {
    Count,
    Header,
    Row(usize),
}

struct Cases<F> {
    next: Next,
    count: usize,
    done: usize,
    header: Vec<u32>,
    rows: [Vec<u32>; 4],
    each: F,
}

/// Hands each case to `each` as soon as it is read, so that only one is in memory.
pub(crate) fn counterattack(
    input: impl Read + Send,
    threads: usize,
    each: impl FnMut(TwoStrikers<'_>) -> Result<()> + Send,
) -> Result<()> {
    let mut cases = Cases { next: Next::Count, count: 0, done: 0, header: Vec::new(), rows: Default::default(), each };
    lines::read(input, threads, &mut cases)
}

impl<F: FnMut(TwoStrikers<'_>) -> Result<()> + Send> Grammar for Cases<F> {
    fn length(&self) -> Option<usize> {
        match self.next {
            Next::Count => Some(1),
            Next::Header => (self.done < self.count).then_some(5),
            Next::Row(_) => Some(self.header[0] as usize - 1),
        }
    }

    fn describe(&self) -> String {
        match self.next {
            Next::Count => "the number of cases".into(),
            Next::Header => format!("\"n l1 l2 s1 s2\" of case {}", self.done + 1),
            Next::Row(row) => format!("{} in case {}", ROWS[row], self.done + 1),
        }
    }

    fn take(&mut self, numbers: &[u32]) -> Result<(), (usize, Error)> {
        let first = |error: Error| (0, error);
        match (self.next, numbers.first()) {
            (Next::Count, Some(&count)) => {
                self.count = within(count, 0..=MOST_CASES, "a number of cases").map_err(first)?;
            }
            (Next::Header, Some(&points)) => {
                if self.header.is_empty() {
                    within(points, 2..=TwoStrikers::MOST_POINTS, "a number of points").map_err(first)?;
                }
                self.header.extend(numbers);
            }
            (Next::Row(row), _) => self.rows[row].extend_from_slice(numbers),
            (_, None) => {}
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        self.next = match self.next {
            Next::Count => Next::Header,
            Next::Header => Next::Row(0),
            Next::Row(row @ 0..3) => Next::Row(row + 1),
            Next::Row(_) => {
                let (header, rows) = (&self.header, &self.rows);
                let striker =
                    |at: usize| Striker::new(header[1 + at], &rows[2 * at], &rows[2 * at + 1], header[3 + at]);
                (self.each)(TwoStrikers::new([striker(0), striker(1)])?)?;
                self.header.clear();
                self.rows.iter_mut().for_each(Vec::clear);
                self.done += 1;
                Next::Header
            }
        };
        Ok(())
    }
}
