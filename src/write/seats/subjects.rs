//! A short code for each subject, to fit on a seat. It is the same on every page of a plan.

use crate::seats::{Assignment, SeatPlan};
use std::collections::{BTreeMap, BTreeSet};

/// A name this short, such as `MATH101`, is its own code.
const LONGEST_CODE: usize = 8;
const MOST_INITIALS: usize = 4;
/// The letters of a name that is one long word.
const STEM: usize = 4;

pub(super) struct Subjects<'a> {
    codes: BTreeMap<&'a str, String>,
}

impl<'a> Subjects<'a> {
    pub(super) fn of(plan: &'a SeatPlan) -> Self {
        let names: BTreeSet<&str> = plan.assignments.iter().filter_map(|given| given.subject.as_deref()).collect();
        let is_short = |name: &&str| name.chars().count() <= LONGEST_CODE;
        let mut codes: BTreeMap<&str, String> = names.iter().copied().filter(is_short).map(|n| (n, n.into())).collect();
        let mut taken: BTreeSet<String> = codes.values().cloned().collect();
        let mut numbers: BTreeMap<String, usize> = BTreeMap::new();
        for name in names.into_iter().filter(|name| !is_short(name)) {
            let stem = abbreviation(name);
            let mut code = stem.clone();
            while !taken.insert(code.clone()) {
                let number = numbers.entry(stem.clone()).or_insert(1);
                *number += 1;
                code = format!("{stem}({number})");
            }
            codes.insert(name, code);
        }
        Self { codes }
    }

    pub(super) fn code(&self, subject: &str) -> &str {
        self.codes.get(subject).map_or("", String::as_str)
    }

    /// Empty unless subjects are mixed.
    pub(super) fn code_for(&self, given: &Assignment) -> &str {
        self.code(given.subject.as_deref().unwrap_or(""))
    }

    /// `EG Engineering Geology`, or a name that is its own code.
    pub(super) fn explained(&self, subject: &str) -> String {
        match self.code(subject) {
            "" => "no subject".to_owned(),
            code if code == subject => code.to_owned(),
            code => format!("{code}: {subject}"),
        }
    }
}

/// The course's own code if the name starts with one, or else its initials.
fn abbreviation(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_a_code = |word: &str| word.len() <= LONGEST_CODE && word.contains(|c: char| c.is_ascii_digit());
    match words[..] {
        [first, ..] if is_a_code(first) => first.to_owned(),
        [only] => only.chars().take(STEM).collect(),
        _ => {
            // "of" and "and" are left out, unless no word has a capital.
            let initials = words.iter().filter_map(|word| word.chars().next());
            let has_capitals = initials.clone().any(char::is_uppercase);
            let initials = initials.filter(|initial| !has_capitals || !initial.is_lowercase());
            initials.take(MOST_INITIALS).flat_map(char::to_uppercase).collect()
        }
    }
}
