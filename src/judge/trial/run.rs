//! What a program did with one input.

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By itself, and with success.
    Finished,
    /// By itself, in the way that the text gives, such as `exit status 1`.
    Crashed(String),
    /// It was stopped when its time was over.
    TimedOut,
    /// It was stopped for printing far more than any answer takes.
    Flooded,
}

/// One run of a program that is being tested.
#[derive(Debug, Clone)]
pub struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    pub(super) errors: String,
}

impl Run {
    /// A run with its standard output, and its standard error or the end of that.
    pub fn new(ending: Ending, output: impl Into<String>, errors: impl Into<String>) -> Self {
        Self { ending, output: output.into(), errors: errors.into() }
    }
}
