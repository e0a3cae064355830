//! The three problems, by name and number.

/// One of the three problems.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Problem {
    /// Baseball: the best batting order
    #[cfg_attr(feature = "cli", value(name = "17281", alias = "baseball"))]
    Baseball,
    /// Cheating: the most students in a room (also 11014)
    #[cfg_attr(feature = "cli", value(name = "1014", aliases = ["11014", "cheating"]))]
    Cheating,
    /// Counterattack: the easiest way to a goal
    #[cfg_attr(feature = "cli", value(name = "3976", alias = "counterattack"))]
    Counterattack,
}

impl Problem {
    pub(super) fn number(self) -> u32 {
        match self {
            Self::Baseball => 17281,
            Self::Cheating => 1014,
            Self::Counterattack => 3976,
        }
    }
}
