//! Words that name settings, and how the command line puts them.

use super::setting::Setting;
use crate::base::words::list_parts;
use serde::Serialize;
use std::fmt;

/// Words with settings among them, which each front end names in its own way. It displays with flags, and two
/// phrases that display alike are equal.
///
/// ```
/// use bestplan::request::{Request, SeatsRequest};
/// use bestplan::Limits;
/// use std::collections::BTreeMap;
///
/// let files = BTreeMap::from([("lab.txt", "..\n"), ("class.txt", "Ada\nBo\n")]);
/// let mut request = SeatsRequest::default();
/// request.rooms = vec!["lab.txt".into()];
/// request.roster = Some("class.txt".into());
/// let plan = request.run(&files, &Limits::default())?;
///
/// let phrase = &plan.notes().reason.as_ref().unwrap().phrase;
/// assert!(phrase.to_string().starts_with("2 don't fit; 1 do, or 2 with --rule none;"));
/// let for_python = phrase.worded(|setting, value| format!("{}={:?}", setting.flag(), value.unwrap_or("")));
/// assert!(for_python.starts_with("2 don't fit; 1 do, or 2 with rule=\"none\";"));
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Default, Serialize)]
pub struct Phrase(Vec<Part>);

#[derive(Debug, Clone, Serialize)]
#[serde(untagged)]
enum Part {
    Words(String),
    Setting {
        #[serde(rename = "flag")]
        setting: Setting,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<String>,
    },
}

/// Joins words, settings and other phrases, as in `phrase!["lower ", Setting::Apart, ", or add a room"]`.
macro_rules! phrase {
    ($($part:expr),+ $(,)?) => {
        $crate::base::Phrase::default()$(.then($part))+
    };
}

pub(crate) use phrase;

impl Phrase {
    /// The text, with `name` called for each setting and the value, if any, that goes with it.
    pub fn worded(&self, mut name: impl FnMut(Setting, Option<&str>) -> String) -> String {
        let mut text = String::new();
        for part in &self.0 {
            match part {
                Part::Words(words) => text += words,
                Part::Setting { setting, value } => text += &name(*setting, value.as_deref()),
            }
        }
        text
    }

    /// The settings that it names, in order.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.0.iter().filter_map(|part| match part {
            Part::Words(_) => None,
            Part::Setting { setting, .. } => Some(*setting),
        })
    }

    /// A setting with a value, such as the rule `none`.
    pub(crate) fn set(setting: Setting, value: impl fmt::Display) -> Self {
        Self(vec![Part::Setting { setting, value: Some(value.to_string()) }])
    }

    /// The phrase that displays as `text`, which is all that a saved plan keeps of it.
    pub(crate) fn of_saved(text: &str) -> Self {
        let mut pieces = text.split("--");
        let mut phrase = Self::from(pieces.next().unwrap_or(""));
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_lowercase() && c != '-').unwrap_or(piece.len());
            phrase = match Setting::of_flag(&piece[..end]) {
                Some(setting) => match value_at_start(setting, &piece[end..]) {
                    Some(value) => phrase.then(Self::set(setting, value)).then(&piece[end + 1 + value.len()..]),
                    None => phrase.then(setting).then(&piece[end..]),
                },
                None => phrase.then("--").then(piece),
            };
        }
        phrase
    }

    /// A saved text for a picture or a page, whose reader may never have seen the command line.
    pub(crate) fn without_flags(text: &str) -> String {
        Self::of_saved(text).worded(|setting, value| {
            let name = setting.flag().replace('-', " ");
            match value.filter(|value| !is_placeholder(value)) {
                Some(value) => format!("“{name}: {value}”"),
                None => format!("the “{name}” setting"),
            }
        })
    }

    pub(crate) fn then(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// `a, b and c`, or the first few of a long list.
    pub(crate) fn list(phrases: impl IntoIterator<Item = Self>) -> Self {
        list_parts(phrases.into_iter().collect()).into_iter().fold(Self::default(), Self::then)
    }

    /// The phrases with `between` between each two.
    pub(crate) fn join(phrases: impl IntoIterator<Item = Self>, between: &str) -> Self {
        phrases.into_iter().reduce(|joined, next| joined.then(between).then(next)).unwrap_or_default()
    }
}

/// The value, if the words that follow a flag begin with one.
fn value_at_start(setting: Setting, after: &str) -> Option<&str> {
    let clause = after.strip_prefix(' ')?.split([';', ',', ')']).next()?.trim_end_matches('.');
    let word = clause.split(' ').next()?.trim_end_matches('.');
    let is_value = word.contains('=')
        || is_placeholder(word)
        || word.starts_with(|c: char| c.is_ascii_digit())
        || setting == Setting::Rule && !["", "and", "or"].contains(&word);
    // A header may be several words.
    let names_header = setting == Setting::Column && !word.ends_with('=') && !is_placeholder(word);
    is_value.then_some(if names_header { clause } else { word })
}

fn is_placeholder(value: &str) -> bool {
    value.split('=').any(|part| ["HEADER", "FILE", "NAME", "COLUMN"].contains(&part))
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self(vec![Part::Words(words)])
    }
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl From<Setting> for Phrase {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Setting { setting, value: None }])
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|setting, value| match value {
            Some(value) => format!("--{} {value}", setting.flag()),
            None => format!("--{}", setting.flag()),
        }))
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Phrase {}
