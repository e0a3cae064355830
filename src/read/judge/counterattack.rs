//! Problem 3976: the number of cases; for each, `n l1 l2 s1 s2` and four lines of `n - 1` difficulties.

use super::faults::{MOST_CASES, within};
use super::grammar::{BadNumber, Grammar};
use super::pipeline;
use crate::attack::{Striker, TwoStrikers};
use crate::base::Result;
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
    pipeline::read(input, threads, &mut cases)
}

impl<F: FnMut(TwoStrikers<'_>) -> Result<()>> Cases<F> {
    fn end_case(&mut self) -> Result<()> {
        let (long_passes, shots) = self.header[1..].split_at(2);
        let striker = |at: usize| Striker::new(long_passes[at], &self.rows[2 * at], &self.rows[2 * at + 1], shots[at]);
        (self.each)(TwoStrikers::new([striker(0), striker(1)])?)?;
        self.header.clear();
        self.rows.iter_mut().for_each(Vec::clear);
        self.done += 1;
        Ok(())
    }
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

    fn take(&mut self, numbers: &[u32]) -> Result<(), BadNumber> {
        match self.next {
            Next::Count => self.count = within(numbers[0], 0..=MOST_CASES, "a number of cases")?,
            Next::Header => {
                self.header.extend(numbers);
                within(self.header[0], 2..=TwoStrikers::MOST_POINTS, "a number of points")?;
            }
            Next::Row(row) => self.rows[row].extend_from_slice(numbers),
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        self.next = match self.next {
            Next::Count => Next::Header,
            Next::Header => Next::Row(0),
            Next::Row(row @ 0..3) => Next::Row(row + 1),
            Next::Row(_) => {
                self.end_case()?;
                Next::Header
            }
        };
        Ok(())
    }
}
