//! An earlier seat plan, saved as JSON or as a table.

use super::students::seated;
use crate::base::{Error, Result};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::table::Content;
use crate::seats::{Earlier, EarlierSittings};
use std::io::Read;

pub(crate) enum EarlierPlan {
    Single(Earlier),
    Sittings(EarlierSittings),
}

/// A table with only one sitting is a single plan, unless sittings are `expected`.
pub(crate) fn earlier(reader: &mut TableReader<'_>, file: &str, expected: bool) -> Result<EarlierPlan> {
    let document = reader.document_or_json(file)?;
    let is_json = document.is_json();
    match document.content {
        Content::Text(head, rest) if is_json || head.trim_ascii_start().starts_with(b"{") => {
            let rest = rest.unwrap_or_else(|| Box::new(std::io::empty()));
            from_json(head.as_slice().chain(rest)).map_err(|error| error.in_file(file))
        }
        _ => {
            let mut sittings = seated(reader, document)?;
            if sittings.len() <= 1 && !(expected && sittings.iter().any(|(name, _)| !name.is_empty())) {
                return Ok(EarlierPlan::Single(Earlier::of_table(sittings.pop().unwrap_or_default().1)));
            }
            let list = sittings.into_iter().map(|(name, students)| (name, Earlier::of_table(students))).collect();
            Ok(EarlierPlan::Sittings(EarlierSittings { column: EarlierSittings::USUAL_COLUMN.to_owned(), list }))
        }
    }
}

fn from_json(json: impl Read) -> Result<EarlierPlan> {
    match Plan::read(json)? {
        Plan::Seats(plan) => Ok(EarlierPlan::Single(Earlier::of_plan(plan))),
        Plan::Sittings(plan) => Ok(EarlierPlan::Sittings(EarlierSittings::of_plan(plan))),
        _ => Err(Error::malformed("is not a seat plan").with_hint("give a plan saved by bestplan seats")),
    }
}
