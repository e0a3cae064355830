//! An earlier seat plan, saved as JSON or as a table.

use super::students::seated;
use crate::base::{Error, Result};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::table::Content;
use crate::seats::Earlier;
use std::io::Read;

pub(crate) fn earlier(reader: &mut TableReader<'_>, file: &str) -> Result<Earlier> {
    let document = reader.document(file)?;
    match document.content {
        Content::Text(head, rest) if head.trim_ascii_start().starts_with(b"{") => {
            let rest = rest.unwrap_or_else(|| Box::new(std::io::empty()));
            from_json(head.as_slice().chain(rest)).map_err(|error| error.in_file(file))
        }
        _ => seated(reader, document).map(Earlier::of_table),
    }
}

fn from_json(json: impl Read) -> Result<Earlier> {
    match Plan::read(json)? {
        Plan::Seats(plan) => Ok(Earlier::of_plan(plan)),
        _ => Err(Error::malformed("is not a seat plan").with_hint("give a plan saved by bestplan seats")),
    }
}
