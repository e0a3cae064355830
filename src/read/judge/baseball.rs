//! Problem 17281: the number of innings, then nine results for each.

use super::faults::within;
use super::grammar::{BadNumber, Grammar};
use super::pipeline;
use crate::base::{Error, Result};
use crate::lineup::KnownGame;
use std::io::Read;

#[derive(Default)]
struct Game {
    count: Option<usize>,
    innings: Vec<[u8; 9]>,
    line: Vec<u32>,
}

pub(crate) fn baseball(input: impl Read + Send) -> Result<KnownGame> {
    let mut game = Game::default();
    pipeline::read(input, 1, &mut game)?;
    KnownGame::new(game.innings)
}

impl Grammar for Game {
    fn length(&self) -> Option<usize> {
        match self.count {
            None => Some(1),
            Some(count) => (self.innings.len() < count).then_some(9),
        }
    }

    fn describe(&self) -> String {
        match self.count {
            None => "the number of innings".into(),
            Some(_) => format!("the results of inning {}", self.innings.len() + 1),
        }
    }

    fn take(&mut self, numbers: &[u32]) -> Result<(), BadNumber> {
        self.line.extend(numbers);
        if self.count.is_none() {
            within(self.line[0], 1..=KnownGame::MOST_INNINGS, "a number of innings")?;
            return Ok(());
        }
        if let Some(at) = numbers.iter().position(|&result| result > 4) {
            let error = Error::malformed(format!("expected a result from 0 to 4, found {}", numbers[at]));
            let error = error.with_hint("0 is an out, 1 a single, 2 a double, 3 a triple and 4 a home run");
            return Err(BadNumber { at, error });
        }
        if self.line.len() == 9 && !self.line.contains(&0) {
            let error = Error::malformed(format!("expected an out in inning {}, found none", self.innings.len() + 1));
            return Err(error.with_hint("the inning would never end; at least one result must be 0").into());
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<()> {
        match self.count {
            None => self.count = Some(self.line[0] as usize),
            Some(_) => self.innings.push(std::array::from_fn(|player| self.line[player] as u8)),
        }
        self.line.clear();
        Ok(())
    }
}
