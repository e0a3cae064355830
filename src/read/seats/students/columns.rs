//! The fields of each kind of table of students. Their headers are in `vocabulary/students.csv`.

use crate::base::Reading;
use crate::read::table::Schema;
use crate::read::vocabulary::STUDENTS;

const STUDENT_FIELDS: [&str; 11] =
    ["id", "login", "email", "name", "first", "last", "last2", "needs", "apart", "room", "seat"];

/// The fields whose headers the user names.
pub(super) const SUBJECT: &str = "mix";
pub(super) const SITTING: &str = "sittings";
/// The fields that hold wishes.
pub(super) const WISHES: [&str; 4] = ["needs", "apart", "room", "seat"];

/// Every table must say who each row is about.
const ANY_NAME: &str = "name|first|last|id|login|email";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Roster,
    /// A student may have several rows.
    Wishes,
    Plan,
}

/// The headers of those fields, where the exam has them.
#[derive(Clone, Copy)]
pub(crate) struct Headers<'a> {
    pub subject: Option<&'a str>,
    pub sitting: Option<&'a str>,
}

/// One kind of table of students.
pub(super) struct Columns<'a> {
    pub purpose: Purpose,
    fields: Vec<&'static str>,
    /// Headers that the user or the roster has given to fields.
    named: Vec<(&'static str, &'a str)>,
}

impl<'a> Columns<'a> {
    fn new(purpose: Purpose, own_fields: &[&'static str], headers: Headers<'a>) -> Self {
        let named = [(SUBJECT, headers.subject), (SITTING, headers.sitting)];
        let named: Vec<_> = named.into_iter().filter_map(|(field, header)| Some((field, header?))).collect();
        let fields = STUDENT_FIELDS.iter().chain(own_fields).chain(named.iter().map(|(field, _)| field));
        Self { purpose, fields: fields.copied().collect(), named }
    }

    pub(super) fn of_roster(headers: Headers<'a>) -> Self {
        Self::new(Purpose::Roster, &["role", "status"], headers)
    }

    /// It may say who is meant under the headers that the `roster` has, known or not.
    pub(super) fn of_wishes(headers: Headers<'a>, roster: Option<&'a Reading>) -> Self {
        let mut columns = Self::new(Purpose::Wishes, &[], headers);
        for (field, header) in roster.iter().flat_map(|roster| &roster.columns) {
            let field = ANY_NAME.split('|').find(|own| own == field);
            columns.named.extend(field.zip(header.as_deref()));
        }
        columns
    }

    pub(super) fn of_plan() -> Self {
        Self::new(Purpose::Plan, &["version"], Headers { subject: Some("subject"), sitting: Some("sitting") })
    }

    pub(super) fn schema(&self) -> Schema<'_> {
        let (what, required): (_, &[_]) = match (self.purpose, self.fields.contains(&SUBJECT)) {
            (Purpose::Roster, _) => ("a roster", &[ANY_NAME]),
            (Purpose::Wishes, false) => ("a table of needs", &[ANY_NAME, "needs|apart|room|seat"]),
            (Purpose::Wishes, true) => ("a table of needs", &[ANY_NAME, "needs|apart|room|seat|mix"]),
            (Purpose::Plan, _) => ("a seat plan", &[ANY_NAME, "seat"]),
        };
        let schema = Schema::new(what, &STUDENTS, &self.fields, required);
        Schema { named: &self.named, ..schema }
    }

    /// The same, but asking only that it say who each row is about.
    pub(super) fn schema_of_names(&self) -> Schema<'_> {
        Schema { required: &[ANY_NAME], ..self.schema() }
    }
}
