//! What the format of a stream settles.

use crate::attack::model::{Length, Pitch};

#[derive(Debug, Clone, Default)]
pub(crate) struct Conventions {
    /// Why the coordinates should run from 0 to 100, as the end of a sentence.
    pub in_percent: Option<&'static str>,
    /// The unit that a header gives the coordinates.
    pub unit: Option<Length>,
    /// The unit that a header gives the ball's height.
    pub height_unit: Option<Length>,
    /// Whether y grows down in coordinates that count from a corner.
    pub corner_is_top_left: bool,
    pub pitch: Option<Pitch>,
    /// Sentences for the report on how the files were read.
    pub remarks: Vec<String>,
}
