//! Compares output as the judge does, and tells a wrong number from a near miss.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Mismatch {
    Nothing,
    /// The right characters, with other blanks or line breaks between them.
    Spacing,
    /// `Case #1:` where the number alone is wanted.
    UnwantedLabel,
    /// This line, where `Case #1: 4` is wanted.
    MissingLabel(String),
    /// This line is not just a whole number.
    Text(String),
    Count {
        expected: usize,
        got: usize,
    },
    /// The first case that differs, counted from 0.
    Number {
        case: usize,
        expected: String,
        got: String,
    },
}

/// The judge ignores blanks at the end of a line, and empty lines at the end.
fn lines(text: &str) -> Vec<&str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end).collect()
}

fn without_blanks(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}

fn is_whole_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// How `output` differs from `answers`, if the judge would mind.
pub(super) fn compare(answers: &str, output: &str) -> Option<Mismatch> {
    let expected = lines(answers);
    let got = lines(output);
    if got == expected {
        return None;
    }
    if got.is_empty() {
        return Some(Mismatch::Nothing);
    }
    if without_blanks(output) == without_blanks(answers) {
        return Some(Mismatch::Spacing);
    }
    let is_labelled = answers.starts_with("Case #");
    let mut numbers = Vec::new();
    for line in got.iter().map(|line| line.trim_ascii_start()).filter(|line| !line.is_empty()) {
        let label = if is_labelled { format!("Case #{}: ", numbers.len() + 1) } else { String::new() };
        match line.strip_prefix(&label) {
            None => return Some(Mismatch::MissingLabel(line.into())),
            Some(number) if is_whole_number(number) => numbers.push(number),
            Some(_) if !is_labelled && line.starts_with("Case #") => return Some(Mismatch::UnwantedLabel),
            Some(_) => return Some(Mismatch::Text(line.into())),
        }
    }
    if numbers.len() != expected.len() {
        return Some(Mismatch::Count { expected: expected.len(), got: numbers.len() });
    }
    let right_numbers = expected.iter().filter_map(|line| line.rsplit(' ').next());
    let difference = right_numbers.zip(numbers).enumerate().find(|(_, (expected, got))| expected != got);
    Some(match difference {
        Some((case, (expected, got))) => Mismatch::Number { case, expected: expected.into(), got: got.into() },
        None => Mismatch::Spacing,
    })
}
