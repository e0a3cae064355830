//! The answers to the three problems: as the judge wants them, as JSON, or explained.

use crate::attack::{StrikerRoute, TwoStrikers};
use crate::base::words::count;
use crate::base::{Error, Result};
use crate::lineup::{KnownGame, KnownOrder};
use crate::seats::{Grid, GridSeating};
use serde::Serialize;
use std::fmt::{self, Write};

const MOST_OUTPUT: usize = 256 << 20;
const INNINGS_A_LINE: usize = 10;
const PAIRS_A_LINE: usize = 6;

/// How to write the answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One number a case.
    #[default]
    Judge,
    /// `Case #1: 4`.
    CodeJam,
    /// The plans as one JSON object.
    Json,
    /// The plans for a person.
    Explain,
}

/// Gathers the output, so that bad input further down leaves none.
pub(crate) struct Answers {
    style: Style,
    cases: usize,
    text: String,
}

/// One case in JSON, with players, rows, columns and strikers counted from 1.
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

    fn number(&mut self, answer: impl fmt::Display) -> Result<()> {
        self.cases += 1;
        let _ = match self.style {
            Style::CodeJam => writeln!(self.text, "Case #{}: {answer}", self.cases),
            _ => writeln!(self.text, "{answer}"),
        };
        Ok(())
    }

    fn plan(&mut self, case: &Case<'_>, explain: impl FnOnce(&mut String) -> fmt::Result) -> Result<()> {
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
            let error = Error::too_large(format!("the plans take more than {} MB, the limit", MOST_OUTPUT >> 20));
            return Err(error.with_hint("ask for fewer cases at a time, or for the answers alone"));
        }
        Ok(())
    }

    pub(crate) fn baseball(&mut self, game: &KnownGame) -> Result<()> {
        let mut best = game.best_order();
        if !self.wants_plan() {
            return self.number(best.runs);
        }
        best.order = best.order.map(|player| player + 1);
        let case = Case::Baseball { answer: best.runs, order: best.order, runs_by_inning: &best.runs_by_inning };
        self.plan(&case, |text| explain_order(text, &best))
    }

    pub(crate) fn cheating(&mut self, room: &Grid) -> Result<()> {
        if !self.wants_plan() {
            return self.number(room.most_seats());
        }
        let mut seating = room.seating();
        for [row, column] in seating.seats.iter_mut().chain(seating.pairs.iter_mut().flatten()) {
            *row += 1;
            *column += 1;
        }
        let case = Case::Cheating { answer: seating.seats.len(), seats: &seating.seats, pairs: &seating.pairs };
        self.plan(&case, |text| explain_seating(text, room, &seating))
    }

    pub(crate) fn counterattack(&mut self, attack: TwoStrikers<'_>) -> Result<()> {
        if !self.wants_plan() {
            return self.number(attack.least_difficulty());
        }
        let mut route = attack.best_route();
        for striker in &mut route.carriers {
            *striker += 1;
        }
        let case = Case::Counterattack { answer: route.difficulty, carriers: &route.carriers };
        self.plan(&case, |text| explain_route(text, &route))
    }
}

fn explain_order(text: &mut String, best: &KnownOrder) -> fmt::Result {
    writeln!(text, "{}, the most of all 40,320 orders", count(best.runs as usize, "run"))?;
    writeln!(text, "Batting order: {}", best.order.map(|player| player.to_string()).join(" "))?;
    for (line, innings) in best.runs_by_inning.chunks(INNINGS_A_LINE).enumerate() {
        let numbers: String = (1..=innings.len()).map(|at| format!("{:>6}", line * INNINGS_A_LINE + at)).collect();
        let runs: String = innings.iter().map(|runs| format!("{runs:>6}")).collect();
        writeln!(text, "\nInning{numbers}\nRuns  {runs}")?;
    }
    Ok(())
}

fn explain_seating(text: &mut String, room: &Grid, seating: &GridSeating) -> fmt::Result {
    writeln!(text, "{} (O student, . empty, x broken)", count(seating.seats.len(), "student"))?;
    // The seats that are taken come in reading order, as the map does.
    let mut taken = seating.seats.iter().peekable();
    for (row, seats) in (1..).zip(room.rows()) {
        text.push_str("  ");
        for (column, &is_good) in (1..).zip(seats) {
            text.push(match taken.next_if_eq(&&[row, column]) {
                Some(_) => 'O',
                None if is_good => '.',
                None => 'x',
            });
        }
        text.push('\n');
    }
    let good = count(seating.seats.len() + seating.pairs.len(), "good seat");
    let pairs = count(seating.pairs.len(), "clashing pair");
    writeln!(text, "No more fit: {good} less {pairs}, each of which holds one student at most.")?;
    for line in seating.pairs.chunks(PAIRS_A_LINE) {
        for [[row, column], [other_row, other_column]] in line {
            write!(text, "  ({row},{column})-({other_row},{other_column})")?;
        }
        text.push('\n');
    }
    Ok(())
}

fn explain_route(text: &mut String, route: &StrikerRoute) -> fmt::Result {
    writeln!(text, "difficulty {}", route.difficulty)?;
    let mut point = 1;
    for spell in route.carriers.chunk_by(|a, b| a == b) {
        let pass = if point == 1 { "long pass" } else { "pass" };
        write!(text, "  {pass} to striker {} at point {point}", spell[0])?;
        point += spell.len();
        if spell.len() > 1 {
            write!(text, ", who dribbles to point {}", point - 1)?;
        }
        text.push('\n');
    }
    writeln!(text, "  shot")
}
