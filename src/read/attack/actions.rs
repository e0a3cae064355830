//! A table of actions, and a table of model parameters.

use crate::attack::actions::{Actions, GOAL, Row, START};
use crate::base::Location;
use crate::base::Note;
use crate::base::words::{fold, list, quote};
use crate::base::{Error, Result};
use crate::read::TableReader;
use crate::read::table::{Document, Field, Schema};
use rustc_hash::FxHashMap;

const MOST_ACTIONS: usize = 3_000_000;

pub(super) const ACTIONS: Schema<'static> = Schema {
    what: "a table of actions",
    fields: &[
        Field::new("step", "step|단계|ステップ"),
        Field::new("from", ""),
        Field::new("to", ""),
        Field::new("difficulty", "difficulty|난이도|難易度"),
        Field::new("success", "success|chance|probability|성공률|成功率"),
        Field::new("arrives", ""),
    ],
    required: &["step", "from", "to", "difficulty|success"],
    section: None,
};

impl<'a> TableReader<'a> {
    pub(super) fn actions(&mut self, document: Document<'a>) -> Result<Actions> {
        let mut table = self.table_in(document, &ACTIONS)?;
        let [step, from, to, difficulty, success, arrives] =
            ["step", "from", "to", "difficulty", "success", "arrives"].map(|field| table.column(field));
        if difficulty.and(success).is_some() {
            return Err(table
                .fault("has both difficulty and success")
                .with_hint("keep one, or leave one out with --column success="));
        }
        let mut actions =
            Actions { names: vec![START.into(), GOAL.into()], chances: success.is_some(), rows: Vec::new() };
        // Each spelling is folded only once.
        let mut players: FxHashMap<String, u32> = actions.names.iter().cloned().zip(0..).collect();
        while table.advance()? {
            if (table.cell(from).is_empty() || table.cell(to).is_empty() || table.count(step).is_err())
                && table.is_total(&[from, to, step])
            {
                table.skip("totals")?;
                continue;
            }
            let mut player = |column: Option<usize>| {
                let typed = table.needed(column, Some(table.cell(column)).filter(|typed| !typed.is_empty()))?;
                if let Some(&known) = players.get(typed) {
                    return Ok(known);
                }
                let player = *players.entry(fold(typed)).or_insert_with(|| {
                    actions.names.push(table.text(column));
                    actions.names.len() as u32 - 1
                });
                players.insert(typed.to_owned(), player);
                Ok::<_, Error>(player)
            };
            let (giver, taker, column) = (player(from)?, player(to)?, difficulty.or(success));
            let (time, value) = (table.needed(step, table.count(step)?)?, table.needed(column, table.number(column)?)?);
            let arrival = table.count(arrives)?.unwrap_or(time + 1);
            let (column, fault, hint) = if giver == 1 || taker == 0 {
                (
                    None,
                    "an action cannot come from goal or go to start".into(),
                    "those two names are reserved for the ends of a route",
                )
            } else if arrival < time || arrival == time && taker != 1 {
                (
                    arrives,
                    format!("time runs backward or stands still: the action at step {time} arrives at step {arrival}"),
                    "give a later step, or leave it blank for the next",
                )
            } else if actions.chances && !(0.0..=1.0).contains(&value) {
                (
                    column,
                    format!("{} is not a chance from 0 to 1", quote(table.cell(column))),
                    "write 85 in 100 as 0.85 or 85%",
                )
            } else if !(0.0..=1e15).contains(&value) {
                (
                    column,
                    format!("{} is negative or too large for a difficulty", quote(table.cell(column))),
                    "give 0 to 1e15",
                )
            } else {
                actions.rows.push(Row { step: time, from: giver, to: taker, arrives: arrival, value });
                table.at_most(actions.rows.len(), MOST_ACTIONS, "actions")?;
                continue;
            };
            return Err(table.cell_fault(column, fault).with_hint(hint));
        }
        if actions.rows.is_empty() {
            return Err(table
                .file_fault("has a header but no actions")
                .with_hint("begin with a row from start to a player"));
        }
        self.done(table);
        // A mistyped name would otherwise just cut its routes off.
        let mut roles = vec![[false; 2]; actions.names.len()];
        actions
            .rows
            .iter()
            .for_each(|&Row { from, to, .. }| (roles[from as usize][0], roles[to as usize][1]) = (true, true));
        for (role, what) in [(0, "get the ball but never act"), (1, "act but never get the ball")] {
            let names: Vec<String> = actions
                .names
                .iter()
                .zip(&roles)
                .skip(2)
                .filter(|(_, roles)| !roles[role])
                .map(|(name, _)| quote(name))
                .collect();
            self.warnings.extend(
                (!names.is_empty())
                    .then(|| format!("check these names, which {what}: {}", list(names)))
                    .map(Note::unsorted),
            );
        }
        Ok(actions)
    }

    /// The rows of a `name,value` table, each with an error that has only its place.
    pub(crate) fn params(&mut self, file: &str) -> Result<Vec<(String, f64, Location)>> {
        let fields = [Field::new("name", "name|parameter"), Field::new("value", "")];
        let mut table = self.table(
            file,
            &Schema { what: "a table of parameters", fields: &fields, required: &["name", "value"], section: None },
        )?;
        let (mut rows, value) = (Vec::new(), table.column("value"));
        while table.advance()? {
            rows.push((
                fold(table.cell(table.column("name"))),
                table.needed(value, table.number(value)?)?,
                table.location(),
            ));
            table.at_most(rows.len(), 1000, "parameters")?;
        }
        self.done(table);
        Ok(rows)
    }
}
