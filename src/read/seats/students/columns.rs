//! The fields of a table of students, and the headers that course systems give them.

use crate::read::table::{Field, Schema};

const STUDENT_FIELDS: [Field; 10] = [
    Field::new(
        "id",
        "sis user id|student id|student number|student no|sid|id number|학번|수험번호|学籍番号|学生番号|受験番号|\
         matriculation number|matrikelnummer|roll number|roll no|candidate number|org defined id|id",
    ),
    Field::new("login", "sis login id|login id|login|username|user id|netid|uni|아이디|ログインID|ユーザー名"),
    Field::new("email", "email|email address|mail|student email|이메일|메일|メール|メールアドレス"),
    Field::new("name", "student name|full name|name|student|names|students|성명|이름|학생명|氏名|名前|学生氏名"),
    Field::new("first", "first name|given name|forename|vorname|prénom|名"),
    Field::new("last", "last name|surname|family name|nachname|nom|성|姓"),
    Field::new("needs", "needs|need|요청|요구사항|配慮"),
    Field::new("apart", "apart|분리|分離"),
    Field::new("room", "room|강의실|고사장|教室"),
    Field::new("seat", "seat|좌석|座席"),
];
const VERSION: Field = Field::new("version", "version|유형|版");

/// The field of subjects, whose header the user names.
pub(super) const SUBJECT: &str = "mix";
/// The fields that hold wishes.
pub(super) const WISHES: [&str; 4] = ["needs", "apart", "room", "seat"];

/// Every table must say who each row is about.
const ANY_NAME: &str = "name|first|last|id|login|email";

/// One kind of table of students.
pub(super) struct Columns {
    what: &'static str,
    fields: Vec<Field>,
    required: &'static [&'static str],
    /// Whether a student may have several rows.
    pub allows_repeats: bool,
}

impl Columns {
    pub(super) fn of_roster(subject_header: Option<&str>) -> Self {
        Self { what: "a roster", fields: fields(subject_header), required: &[ANY_NAME], allows_repeats: false }
    }

    pub(super) fn of_wishes(subject_header: Option<&str>) -> Self {
        let required = match subject_header {
            Some(_) => &[ANY_NAME, "needs|apart|room|seat|mix"],
            None => &[ANY_NAME, "needs|apart|room|seat"],
        };
        Self { what: "a table of needs", fields: fields(subject_header), required, allows_repeats: true }
    }

    pub(super) fn of_plan() -> Self {
        let fields = STUDENT_FIELDS.into_iter().chain([VERSION]).collect();
        Self { what: "a seat plan", fields, required: &[ANY_NAME, "seat"], allows_repeats: false }
    }

    pub(super) fn schema(&self) -> Schema<'_> {
        Schema { what: self.what, fields: &self.fields, required: self.required, section: None }
    }
}

fn fields(subject_header: Option<&str>) -> Vec<Field> {
    let subject = subject_header.map(|header| Field { name: SUBJECT, aliases: header.to_owned().into() });
    STUDENT_FIELDS.into_iter().chain(subject).collect()
}
