//! Makes a failing input as small as it will go.
//!
//! Stretches of cases, rows and columns are taken out, and stretches of values lowered, the longest first. A change is
//! kept if the input is still valid and the program still fails. Rounds repeat until one changes nothing.

use super::bench::{Bench, Failure, Fault, Outcome};
use super::compare::Mismatch;
use crate::base::{Error, Limits, Result};
use crate::judge::input::{Case, Input};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

/// In a list this short, such as the seats of any room, every stretch is tried.
const SHORT_LIST: usize = 128;
/// A longer list is cut into at most so many stretches. Finer ones are tried only at its two ends.
const MOST_STRETCHES: usize = 16;

pub(super) struct Finding {
    pub failure: Failure,
    /// Whether shrinking came to its end.
    pub is_shrunk: bool,
}

pub(super) fn shrink(first: Failure, bench: &mut Bench<'_>, limits: &Limits) -> Result<Finding> {
    let mut shrinker = Shrinker { bench, limits, smallest: first.clone(), seen: HashSet::new(), changes: 0 };
    shrinker.seen.insert(fingerprint(&first.input));
    let is_shrunk = match shrinker.rounds() {
        Ok(()) => true,
        Err(Halt::Stopped) => false,
        Err(Halt::Error(error)) => return Err(error),
    };
    let Shrinker { smallest, changes, .. } = shrinker;
    if changes == 0 || !smallest.is_hang() {
        return Ok(Finding { failure: smallest, is_shrunk });
    }
    // The smaller input was only waited for briefly, so it may just be slow.
    Ok(match bench.run(&smallest.input, bench.pace.patience(&smallest.input))? {
        Outcome::Failed(failure) => Finding { failure, is_shrunk },
        Outcome::Matched | Outcome::Cancelled => Finding { failure: first, is_shrunk: false },
    })
}

/// Why shrinking ends early.
enum Halt {
    Stopped,
    Error(Error),
}

struct Shrinker<'a, 'b> {
    bench: &'a mut Bench<'b>,
    limits: &'a Limits,
    smallest: Failure,
    /// Many changes give the same input, which is run only once.
    seen: HashSet<u64>,
    changes: usize,
}

impl Shrinker<'_, '_> {
    fn rounds(&mut self) -> Result<(), Halt> {
        self.isolate_wrong_case()?;
        loop {
            let before = self.changes;
            self.remove_cases()?;
            for at in 0..self.smallest.input.cases.len() {
                self.remove(|input| input.cases[at].rows.len(), |input, rows| drop(case(input, at).rows.drain(rows)))?;
                self.remove(|input| input.cases[at].columns(), |input, columns| cut(case(input, at), &columns))?;
            }
            for at in 0..self.smallest.input.cases.len() {
                self.lower_values(at)?;
            }
            if self.changes == before {
                return Ok(());
            }
        }
    }

    /// A wrong answer shows which case to keep, which saves many runs on a huge input.
    fn isolate_wrong_case(&mut self) -> Result<(), Halt> {
        let Fault::Wrong(Mismatch::Number { case, .. }) = self.smallest.fault else { return Ok(()) };
        for first in [case, case.saturating_sub(1), 0] {
            if self.attempt(|input| input.cases = input.cases[first..=case].to_vec())? {
                break;
            }
        }
        Ok(())
    }

    fn remove_cases(&mut self) -> Result<(), Halt> {
        for width in widths(self.smallest.input.cases.len()).skip(1) {
            // From the back, so that a removal does not move the stretches that are still to come.
            for stretch in stretches(self.smallest.input.cases.len(), width).into_iter().rev() {
                // Where it is the number of cases that matters, they can still be blanked many at a time.
                if !self.attempt(|input| drop(input.cases.drain(stretch.clone())))? {
                    self.attempt(|input| blank(input, stretch))?;
                }
            }
        }
        Ok(())
    }

    /// Takes stretches out of a case's rows or columns.
    fn remove(
        &mut self,
        length: impl Fn(&Input) -> usize,
        take: impl Fn(&mut Input, Range<usize>),
    ) -> Result<(), Halt> {
        for width in widths(length(&self.smallest.input)).skip(1) {
            for stretch in stretches(length(&self.smallest.input), width).into_iter().rev() {
                self.attempt(|input| take(input, stretch))?;
            }
        }
        Ok(())
    }

    fn lower_values(&mut self, at: usize) -> Result<(), Halt> {
        let length = self.smallest.input.cases[at].values().count();
        for width in widths(length) {
            for stretch in stretches(length, width) {
                self.lower(at, &stretch, |_| 0)?;
                while self.lower(at, &stretch, |value| value / 2)? {}
                if width == 1 {
                    self.bisect_value(at, &stretch)?;
                }
            }
        }
        Ok(())
    }

    /// Finds the least that a single value can be, given that half of it is too little.
    fn bisect_value(&mut self, at: usize, place: &Range<usize>) -> Result<(), Halt> {
        let value = self.smallest.input.cases[at].values().nth(place.start).unwrap_or(0);
        // Mostly it cannot be lowered at all, which one run shows.
        if !self.lower(at, place, |value| value.saturating_sub(1))? {
            return Ok(());
        }
        for step in widths(usize::from(value / 2)) {
            self.lower(at, place, |value| value.saturating_sub(step as u16))?;
        }
        Ok(())
    }

    fn lower(&mut self, at: usize, stretch: &Range<usize>, lowered: impl Fn(u16) -> u16) -> Result<bool, Halt> {
        self.attempt(|input| {
            for value in case(input, at).values_mut().skip(stretch.start).take(stretch.len()) {
                *value = lowered(*value);
            }
        })
    }

    /// Keeps the change if the program still fails, and says whether it did.
    fn attempt(&mut self, change: impl FnOnce(&mut Input)) -> Result<bool, Halt> {
        let mut input = self.smallest.input.clone();
        change(&mut input);
        if !input.is_valid() || !self.seen.insert(fingerprint(&input)) {
            return Ok(false);
        }
        let is_hang = self.smallest.is_hang();
        let left = self.limits.time_left();
        // Each step towards a smaller hang costs the whole wait, so that is kept brief.
        let patience =
            if is_hang { self.bench.pace.brief_patience(&input) } else { self.bench.pace.patience(&input).min(left) };
        if left.is_zero() || patience > left {
            return Err(Halt::Stopped);
        }
        match self.bench.run(&input, patience).map_err(Halt::Error)? {
            Outcome::Failed(failure) if is_hang || !failure.is_hang() => {
                self.smallest = failure;
                self.changes += 1;
                Ok(true)
            }
            // The wait was cut short by the deadline, so nothing is known of this input.
            Outcome::Failed(_) if patience == left => Err(Halt::Stopped),
            Outcome::Failed(_) | Outcome::Matched => Ok(false),
            Outcome::Cancelled => Err(Halt::Stopped),
        }
    }
}

fn case(input: &mut Input, at: usize) -> &mut Case {
    Rc::make_mut(&mut input.cases[at])
}

fn blank(input: &mut Input, cases: Range<usize>) {
    for at in cases {
        case(input, at).values_mut().for_each(|value| *value = 0);
    }
}

fn cut(case: &mut Case, columns: &Range<usize>) {
    for row in &mut case.rows {
        row.drain(columns.clone());
    }
}

fn fingerprint(input: &Input) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.cases.hash(&mut hasher);
    hasher.finish()
}

/// The whole length, half of it, and so on down to 1.
fn widths(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length), |&width| (width > 1).then(|| width.div_ceil(2)))
}

/// The stretches to try in a list, in order and without overlap.
fn stretches(length: usize, width: usize) -> Vec<Range<usize>> {
    if length > SHORT_LIST && length.div_ceil(width) > MOST_STRETCHES {
        return vec![0..width, length - width..length];
    }
    (0..length).step_by(width).map(|start| start..length.min(start + width)).collect()
}
