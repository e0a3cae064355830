//! Small helpers for messages and for matching what people type.

use unicode_normalization::UnicodeNormalization;

/// `1234567` as `1,234,567`.
pub(crate) fn thousands(number: impl std::fmt::Display) -> String {
    let mut text = number.to_string();
    for at in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// `1 seat`, `1,200 seats`, `2 passes`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = match (number, noun.ends_with('s')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{} {noun}{ending}", thousands(number))
}

/// `a, b and c`, or the first few of a long list.
pub(crate) fn list(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    list_parts(items.into_iter().map(|item| item.to_string()).collect()).concat()
}

/// The items of a [`list`], and the words between them.
pub(super) fn list_parts<T: From<String>>(mut items: Vec<T>) -> Vec<T> {
    const SHOWN: usize = 12;
    if items.len() > SHOWN + 1 {
        items[SHOWN] = format!("{} more", thousands(items.len() - SHOWN)).into();
        items.truncate(SHOWN + 1);
    }
    let last = items.len().saturating_sub(1);
    let mut parts = Vec::new();
    for (at, item) in items.into_iter().enumerate() {
        if at > 0 {
            parts.push(String::from(if at == last { " and " } else { ", " }).into());
        }
        parts.push(item);
    }
    parts
}

/// A user's text in quotes, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("\"{}{}\"", printable(&shown), if shown.len() < text.len() { "…" } else { "" })
}

/// The text on one line, with nothing that a terminal would act on or XML would refuse.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c }).collect()
}

/// A key that sorts as people do: without case, and with `A-9` before `A-10`.
pub(crate) fn natural(text: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in fold(text).as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            // Of two numbers the longer is the larger, once the zeros in front are gone.
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', u8::try_from(digits.len()).unwrap_or(u8::MAX)]);
            key.extend(digits);
        } else {
            key.extend(run);
        }
    }
    key
}

/// The text without case, accents, width variants or extra spaces. Kana and Hangul keep their marks.
pub(crate) fn fold(text: &str) -> String {
    let unmarked = || text.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).flat_map(char::to_lowercase);
    let letter = |c: char| match c {
        '’' | '‘' => '\'',
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        other => other,
    };
    let plain = if text.is_ascii() { text.to_ascii_lowercase() } else { unmarked().map(letter).nfc().collect() };
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A hint for a name that is not among `known`: the nearest one, or else the list.
pub(crate) fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match likeliest(typed, &known) {
        Some(name) => format!("did you mean {}?", quote(name)),
        None if known.is_empty() => "there are none to choose from".into(),
        None => format!("choose from {}", list(known)),
    }
}

/// The name that `typed` may be a slip for.
pub(crate) fn likeliest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = fold(typed);
    // A typed name may be just a first or a last one.
    let likeness = |name: &str| {
        let name = fold(name);
        let parts = name.split(' ').chain([name.as_str()]);
        parts.map(|part| strsim::normalized_damerau_levenshtein(&typed, part)).fold(0.0, f64::max)
    };
    let (likeness, name) = known.iter().rev().map(|&name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= 0.6).then_some(name)
}

/// `A`, `B`, … `Z`, `AA`: the name of a row of seats or a column of cells, counted from 0.
pub(crate) fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}

/// The words of a name in alphabetical order, so that `Reed, Ada` and `Ada Reed` are the same.
pub(crate) fn name_words(name: &str) -> Vec<String> {
    let mut words: Vec<String> =
        fold(name).split([' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect();
    words.sort_unstable();
    words
}
