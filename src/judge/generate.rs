//! Random valid inputs, for testing one's own solution.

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
    let mut generator = Generator { random, size, out: BufWriter::new(out) };
    let count = match problem {
        Problem::Baseball => generator.pick(2, 4, 50),
        Problem::Cheating | Problem::Counterattack => generator.pick(1, 3, 100),
    };
    generator.line(&[count])?;
    for _ in 0..count {
        match problem {
            Problem::Baseball => generator.inning()?,
            Problem::Cheating => generator.room()?,
            Problem::Counterattack => generator.attack()?,
        }
    }
    generator.out.flush()
}

struct Generator<W> {
    random: Random,
    size: Size,
    out: W,
}

impl<W: Write> Generator<W> {
    /// From `least` to `small` for a small input, and otherwise the judge's `most`.
    fn pick(&mut self, least: usize, small: usize, most: usize) -> usize {
        match self.size {
            Size::Small => least + self.random.below(small - least + 1),
            Size::Max => most,
        }
    }

    /// So many numbers from 0 to `most`.
    fn numbers(&mut self, count: usize, most: usize) -> Vec<usize> {
        (0..count).map(|_| self.random.below(most + 1)).collect()
    }

    fn line(&mut self, numbers: &[usize]) -> io::Result<()> {
        for (at, number) in numbers.iter().enumerate() {
            write!(self.out, "{}{number}", if at == 0 { "" } else { " " })?;
        }
        writeln!(self.out)
    }

    fn inning(&mut self) -> io::Result<()> {
        let mut results = self.numbers(9, 4);
        // Without an out the inning would never end.
        results[self.random.below(9)] = 0;
        self.line(&results)
    }

    fn room(&mut self) -> io::Result<()> {
        let rows = self.pick(1, 5, 10);
        let columns = self.pick(1, 5, 10);
        let broken = self.random.unit() / 2.0;
        self.line(&[rows, columns])?;
        for _ in 0..rows {
            let row: String = (0..columns).map(|_| if self.random.unit() < broken { 'x' } else { '.' }).collect();
            writeln!(self.out, "{row}")?;
        }
        Ok(())
    }

    fn attack(&mut self) -> io::Result<()> {
        let points = self.pick(2, 6, 100_000);
        let hardest = self.pick(20, 20, 1000);
        let long_passes_and_shots = self.numbers(4, hardest);
        self.line(&[vec![points], long_passes_and_shots].concat())?;
        // Each striker's passes and dribbles.
        for _ in 0..4 {
            let difficulties = self.numbers(points - 1, hardest);
            self.line(&difficulties)?;
        }
        Ok(())
    }
}
