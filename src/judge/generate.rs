//! Random valid inputs, for testing one's own solution.

use super::draw;
use super::input::{Case, HARDEST, LONGEST_SIDE, MOST_POINTS, case_counts};
use super::problem::Problem;
use crate::base::{Host, Random, System};
use std::io::{self, BufWriter, Write};

/// The size of a generated input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Size {
    /// Small enough to check by hand
    Small,
    /// As large as the judge allows
    Max,
}

/// Writes a random valid input, the same for the same seed. Without a seed it is a new one each time.
///
/// # Errors
/// If `out` fails.
pub fn generate(problem: Problem, size: Size, seed: Option<u64>, out: impl Write) -> io::Result<()> {
    let random = Random::new(seed.unwrap_or_else(|| System.fresh_seed()));
    let mut generator = Generator { random, size };
    let counts = case_counts(problem);
    let count = generator.pick(*counts.start(), counts.start() + 2, *counts.end());
    let mut out = BufWriter::new(out);
    writeln!(out, "{count}")?;
    let mut text = String::new();
    for _ in 0..count {
        text.clear();
        generator.case(problem).write(problem, &mut text);
        out.write_all(text.as_bytes())?;
    }
    out.flush()
}

struct Generator {
    random: Random,
    size: Size,
}

impl Generator {
    /// From `least` to `small` for a small input, and otherwise the judge's `most`.
    fn pick(&mut self, least: usize, small: usize, most: usize) -> usize {
        match self.size {
            Size::Small => least + self.random.below(small - least + 1),
            Size::Max => most,
        }
    }

    fn case(&mut self, problem: Problem) -> Case {
        match problem {
            Problem::Baseball => draw::inning(&mut self.random, &[0, 1, 2, 3, 4]),
            Problem::Cheating => {
                let rows = self.pick(1, 5, LONGEST_SIDE);
                let columns = self.pick(1, 5, LONGEST_SIDE);
                let broken = self.random.unit() / 2.0;
                draw::room(&mut self.random, rows, columns, broken)
            }
            Problem::Counterattack => {
                let points = self.pick(2, 6, MOST_POINTS);
                let hardest = self.pick(20, 20, HARDEST.into());
                let difficulties: Vec<u16> = (0..=hardest as u16).collect();
                draw::attack(&mut self.random, points, &difficulties)
            }
        }
    }
}
