//! The answers to the three problems: as the judge wants them, as JSON, or explained.

use crate::attack::TwoStrikers;
use crate::base::words::count;
use crate::base::{Error, Result};
use crate::judge::Style;
use crate::lineup::KnownGame;
use crate::seats::Grid;
use serde::Serialize;
use std::fmt::Write;

const MOST_OUTPUT: usize = 256 << 20;

/// Gathers the output, so that bad input further down leaves none.
pub(crate) struct Answers {
    style: Style,
    cases: usize,
    text: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Case<'a> {
    Baseball { answer: u32, order: [usize; 9], runs_by_inning: &'a [u32] },
    Cheating { answer: usize, seats: &'a [[u32; 2]], pairs: &'a [[[u32; 2]; 2]] },
    Counterattack { answer: u64, carriers: &'a [u8] },
}

impl Answers {
    pub(crate) fn new(style: Style, problem: u32) -> Self {
        let opening = format!(r#"{{"format":1,"kind":"judge","problem":{problem},"status":"optimal","cases":["#);
        Self { style, cases: 0, text: if style == Style::Json { opening } else { String::new() } }
    }

    pub(crate) fn finish(mut self) -> String {
        if self.style == Style::Json {
            self.text += "]}\n";
        }
        self.text
    }

    fn wants_plan(&self) -> bool {
        matches!(self.style, Style::Json | Style::Explain)
    }

    fn number(&mut self, answer: impl std::fmt::Display) -> Result<()> {
        self.cases += 1;
        let _ = match self.style {
            Style::CodeJam => writeln!(self.text, "Case #{}: {answer}", self.cases),
            _ => writeln!(self.text, "{answer}"),
        };
        Ok(())
    }

    fn plan(&mut self, case: &Case<'_>, explain: impl FnOnce(&mut String) -> std::fmt::Result) -> Result<()> {
        if self.cases > 0 {
            self.text.push(if self.style == Style::Json { ',' } else { '\n' });
        }
        self.cases += 1;
        if self.style == Style::Json {
            self.text += &serde_json::to_string(case).unwrap_or_default();
        } else {
            let _ = write!(self.text, "Case {}: ", self.cases).and_then(|()| explain(&mut self.text));
        }
        if self.text.len() > MOST_OUTPUT {
            let error = Error::new(format!("the plans take more than {} MB, the limit", MOST_OUTPUT >> 20));
            return Err(error.with_hint("ask for fewer cases at a time, or for the answers alone"));
        }
        Ok(())
    }

    pub(crate) fn baseball(&mut self, game: &KnownGame) -> Result<()> {
        let best = game.best_order();
        if !self.wants_plan() {
            return self.number(best.runs);
        }
        let order = best.order.map(|player| player + 1);
        self.plan(&Case::Baseball { answer: best.runs, order, runs_by_inning: &best.runs_by_inning }, |text| {
            writeln!(text, "{}, the most of all 40,320 orders", count(best.runs as usize, "run"))?;
            writeln!(text, "Batting order: {}", order.map(|player| player.to_string()).join(" "))?;
            for (block, innings) in best.runs_by_inning.chunks(10).enumerate() {
                let numbers: String = (1..=innings.len()).map(|at| format!("{:>6}", block * 10 + at)).collect();
                let runs: String = innings.iter().map(|runs| format!("{runs:>6}")).collect();
                writeln!(text, "\nInning{numbers}\nRuns  {runs}")?;
            }
            Ok(())
        })
    }

    pub(crate) fn cheating(&mut self, room: &Grid) -> Result<()> {
        if !self.wants_plan() {
            return self.number(room.most_seats());
        }
        let mut plan = room.seating();
        plan.seats.iter_mut().chain(plan.pairs.iter_mut().flatten()).flatten().for_each(|index| *index += 1);
        let (answer, lost) = (plan.seats.len(), plan.pairs.len());
        self.plan(&Case::Cheating { answer, seats: &plan.seats, pairs: &plan.pairs }, |text| {
            writeln!(text, "{} (O student, . empty, x broken)", count(answer, "student"))?;
            let mut taken = plan.seats.iter().peekable();
            for (row, seats) in (1..).zip(room.rows()) {
                let mark = |(column, &good): (u32, &bool)| match taken.next_if_eq(&&[row, column]) {
                    Some(_) => 'O',
                    None if good => '.',
                    None => 'x',
                };
                writeln!(text, "  {}", (1..).zip(seats).map(mark).collect::<String>())?;
            }
            let (good, pairs) = (count(answer + lost, "good seat"), count(lost, "clashing pair"));
            writeln!(text, "No more fit: {good} less {pairs}, each of which holds one student at most.")?;
            for pairs in plan.pairs.chunks(6) {
                pairs.iter().try_for_each(|[[a, b], [c, d]]| write!(text, "  ({a},{b})-({c},{d})"))?;
                writeln!(text)?;
            }
            Ok(())
        })
    }

    pub(crate) fn counterattack(&mut self, attack: TwoStrikers<'_>) -> Result<()> {
        if !self.wants_plan() {
            return self.number(attack.least_difficulty());
        }
        let mut route = attack.best_route();
        route.carriers.iter_mut().for_each(|striker| *striker += 1);
        self.plan(&Case::Counterattack { answer: route.difficulty, carriers: &route.carriers }, |text| {
            writeln!(text, "difficulty {}", route.difficulty)?;
            let mut point = 1;
            for spell in route.carriers.chunk_by(|a, b| a == b) {
                let pass = if point == 1 { "long pass" } else { "pass" };
                write!(text, "  {pass} to striker {} at point {point}", spell[0])?;
                point += spell.len();
                match spell.len() {
                    1 => writeln!(text)?,
                    _ => writeln!(text, ", who dribbles to point {}", point - 1)?,
                }
            }
            writeln!(text, "  shot")
        })
    }
}
