//! An input as numbers, with the judge's own bounds and its layout as text.

use super::problem::Problem;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub(super) const PLAYERS: usize = 9;
pub(super) const HOME_RUN: u16 = 4;
/// The most rows of a room, and the most columns.
pub(super) const LONGEST_SIDE: usize = 10;
pub(super) const MOST_POINTS: usize = 100_000;
pub(super) const HARDEST: u16 = 1000;

/// How many innings or cases an input may have.
pub(super) fn case_counts(problem: Problem) -> RangeInclusive<usize> {
    match problem {
        Problem::Baseball => 2..=50,
        Problem::Cheating | Problem::Counterattack => 1..=100,
    }
}

/// An inning, a room or an attack. All three are tables, so that one shrinker serves them.
#[derive(Debug, Clone, Hash)]
pub(super) struct Case {
    /// An attack's long passes and shots. The others have none.
    pub head: Vec<u16>,
    /// An inning's one row of results, a room's seats with 1 for broken, or each striker's passes and dribbles.
    pub rows: Vec<Vec<u16>>,
}

impl Case {
    pub(super) fn columns(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// An attack has a point before each action, and one after the last.
    pub(super) fn points(&self) -> usize {
        self.columns() + 1
    }

    pub(super) fn values(&self) -> impl Iterator<Item = u16> {
        self.head.iter().chain(self.rows.iter().flatten()).copied()
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut u16> {
        self.head.iter_mut().chain(self.rows.iter_mut().flatten())
    }

    fn has_valid_shape(&self, problem: Problem) -> bool {
        let sides = 1..=LONGEST_SIDE;
        match problem {
            Problem::Baseball => self.columns() == PLAYERS && self.rows[0].contains(&0),
            Problem::Cheating => sides.contains(&self.rows.len()) && sides.contains(&self.columns()),
            Problem::Counterattack => self.rows.len() == 4 && (2..=MOST_POINTS).contains(&self.points()),
        }
    }

    pub(super) fn write(&self, problem: Problem, text: &mut String) {
        match problem {
            Problem::Baseball => {}
            Problem::Cheating => *text += &format!("{} {}\n", self.rows.len(), self.columns()),
            Problem::Counterattack => {
                *text += &format!("{} ", self.points());
                write_numbers(&self.head, text);
            }
        }
        for row in &self.rows {
            if problem == Problem::Cheating {
                text.extend(row.iter().map(|&seat| if seat == 0 { '.' } else { 'x' }));
                text.push('\n');
            } else {
                write_numbers(row, text);
            }
        }
    }
}

/// One line. The largest input has 40 million numbers, for which `write!` would take seconds.
fn write_numbers(numbers: &[u16], text: &mut String) {
    let digit = |number: u16| char::from(b'0' + (number % 10) as u8);
    for &number in numbers {
        if number >= 1000 {
            text.push(digit(number / 1000));
        }
        if number >= 100 {
            text.push(digit(number / 100));
        }
        if number >= 10 {
            text.push(digit(number / 10));
        }
        text.push(digit(number));
        text.push(' ');
    }
    text.pop();
    text.push('\n');
}

/// A whole input. Its cases are shared, so that a copy or a repeated case costs little.
#[derive(Debug, Clone)]
pub(super) struct Input {
    pub problem: Problem,
    pub cases: Vec<Rc<Case>>,
}

impl Input {
    pub(super) fn new(problem: Problem, cases: impl IntoIterator<Item = Case>) -> Self {
        Self { problem, cases: cases.into_iter().map(Rc::new).collect() }
    }

    /// The same cases over and over, until there are `count`.
    pub(super) fn repeated(&self, count: usize) -> Self {
        Self { problem: self.problem, cases: self.cases.iter().cycle().take(count).cloned().collect() }
    }

    /// Whether the judge could still give this input, after parts were taken out or values lowered.
    pub(super) fn is_valid(&self) -> bool {
        case_counts(self.problem).contains(&self.cases.len())
            && self.cases.iter().all(|case| case.has_valid_shape(self.problem))
    }

    pub(super) fn text(&self) -> String {
        let mut text = format!("{}\n", self.cases.len());
        for case in &self.cases {
            case.write(self.problem, &mut text);
        }
        text
    }
}
