//! Numbers as people and spreadsheets write them. `1,234` is read only where the file or the field settles it.

use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    NotANumber,
    Ambiguous,
}

/// Whether a cell stands for "no value".
pub(in crate::read) fn is_missing(cell: &str) -> bool {
    let marks = ["", "-", "--", "–", "—", "na", "n/a", "nan", "null", "none"];
    cell.len() <= 4 && marks.iter().any(|mark| cell.eq_ignore_ascii_case(mark))
}

/// A yes or a no, in the words that spreadsheets of several languages use.
pub(in crate::read) fn truth(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "true" | "yes" | "y" | "t" | "1" | "1.0" | "x" | "✓" | "wahr" | "vrai" | "예" | "○" => Some(true),
        "false" | "no" | "n" | "f" | "0" | "0.0" | "" | "-" | "falsch" | "faux" | "아니오" | "×" => Some(false),
        _ => None,
    }
}

/// The decimal mark that `cell` shows beyond doubt.
pub(super) fn decimal_mark(cell: &str) -> Option<char> {
    let mark = cell.chars().rev().find(|c| matches!(c, '.' | ','))?;
    let numeric = cell.bytes().all(|byte| byte.is_ascii_digit() || b"+-.,".contains(&byte));
    (numeric && cell.len() > 1 && cell.matches(mark).count() == 1 && !is_grouped(cell, mark)).then_some(mark)
}

fn is_grouped(text: &str, mark: char) -> bool {
    let mut groups = text.trim_start_matches(['-', '+']).split(mark);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first =
        groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && digits(first) && !first.starts_with('0'));
    first && text.contains(mark) && groups.all(|group| group.len() == 3 && digits(group))
}

/// Reads a number, given the file's decimal mark if that is known. A count cannot be 1.234, so there it is 1,234.
pub(super) fn parse(cell: &str, mark: Option<char>, is_count: bool) -> Result<f64, Fault> {
    let finite = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite()).ok_or(Fault::NotANumber);
    if let Ok(value) = finite(cell)
        && (mark != Some(',') && !is_count || !is_grouped(cell, '.'))
    {
        return Ok(value);
    }
    let text: String = cell.nfkc().map(|c| if c == '−' { '-' } else { c }).collect();
    if let Some(percent) = text.strip_suffix('%').filter(|rest| !rest.contains('%')) {
        return parse(percent.trim_end(), mark, false).map(|value| value / 100.0);
    }
    let Some(last) = text.chars().rev().find(|c| matches!(c, '.' | ',')) else { return finite(&ungroup(&text)?) };
    let is_decimal = match (is_grouped(&text, last), text.matches(last).count()) {
        (false, _) => true,
        (true, 2..) => false,
        _ if is_count && !text.ends_with("000") => false,
        _ if mark.is_some() => mark == Some(last),
        _ if last == '.' && !is_count => true,
        _ => return Err(Fault::Ambiguous),
    };
    match text.rsplit_once(last).filter(|_| is_decimal) {
        Some((whole, _)) if whole.contains(last) => Err(Fault::NotANumber),
        Some((whole, fraction)) => finite(&format!("{}.{fraction}", ungroup(whole)?)),
        None => finite(&ungroup(&text)?),
    }
}

fn ungroup(whole: &str) -> Result<String, Fault> {
    match whole.chars().find(|c| ".,' ’".contains(*c)) {
        Some(mark) if is_grouped(whole, mark) => Ok(whole.replace(mark, "")),
        Some(_) => Err(Fault::NotANumber),
        None => Ok(whole.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::{Fault::*, parse};

    #[test]
    fn numbers_are_read_as_written_or_refused() {
        for (cell, mark, is_count, value) in [
            ("12,5", None, false, Ok(12.5)),
            ("0,125", None, false, Ok(0.125)),
            ("1.234,5", None, false, Ok(1234.5)),
            ("1\u{a0}234,5", None, false, Ok(1234.5)),
            ("1,234.5", None, false, Ok(1234.5)),
            ("1,234", None, true, Ok(1234.0)),
            ("1.234", None, true, Ok(1234.0)),
            ("1.234", None, false, Ok(1.234)),
            ("1,234", Some(','), false, Ok(1.234)),
            ("1.234", Some(','), false, Ok(1234.0)),
            ("1,234", None, false, Err(Ambiguous)),
            ("12.000", None, true, Err(Ambiguous)),
            ("−１２", None, false, Ok(-12.0)),
            ("85 %", None, false, Ok(0.85)),
            ("1.2E+03", None, true, Ok(1200.0)),
            ("inf", None, false, Err(NotANumber)),
            ("1,2,3", None, false, Err(NotANumber)),
            ("1 2", None, false, Err(NotANumber)),
        ] {
            assert_eq!(parse(cell, mark, is_count), value, "{cell}");
        }
    }
}
