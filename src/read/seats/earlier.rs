//! An earlier seat plan, saved as JSON or as a table.

use crate::base::{Error, Result};
use crate::plan::Plan;
use crate::read::TableReader;
use crate::read::table::Content;
use crate::seats::{Place, Problem, Student};
use std::io::Read;

/// What an earlier seat plan gives to the next one.
pub(crate) struct Earlier {
    /// Each with the place that they had.
    pub students: Vec<Student>,
    /// The problem and its seed, from a JSON plan.
    pub problem: Option<(Problem, Option<u64>)>,
}

impl TableReader<'_> {
    pub(crate) fn earlier(&mut self, file: &str) -> Result<Earlier> {
        let document = self.document(file)?;
        let (head, rest) = match document.content {
            Content::Text(head, rest) if head.trim_ascii_start().starts_with(b"{") => (head, rest),
            _ => return Ok(Earlier { students: self.seated(document)?, problem: None }),
        };
        let read = Plan::read(head.as_slice().chain(rest.unwrap_or_else(|| Box::new(std::io::empty()))));
        let Plan::Seats(plan) = read.map_err(|error| error.in_file(file))? else {
            return Err(Error::new("is not a seat plan")
                .with_hint("give a plan saved by bestplan seats")
                .in_file(file));
        };
        let mut students = plan.problem.students().to_vec();
        let listed = |given: &crate::seats::Assignment| Student {
            id: given.id.clone(),
            name: given.name.clone(),
            email: given.email.clone(),
            ..Student::default()
        };
        let listed: Vec<Student> = plan.assignments.iter().map(listed).collect();
        for ((known, new), given) in
            super::roster::recognise(&listed, &students).into_iter().zip(listed).zip(plan.assignments)
        {
            let at = known.unwrap_or(students.len());
            students.extend(known.is_none().then_some(new));
            students[at].earlier = Some(Place { room: given.room, seat: given.seat, version: given.version });
        }
        Ok(Earlier { students, problem: Some((plan.problem, plan.seed)) })
    }
}
