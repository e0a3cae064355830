//! The attacks of a match that start with a turnover.
//!
//! The stoppages cut each period into *stretches* of open play, and each stretch is a row of *spells*, in which one
//! team has the ball. The first spell of a stretch is a restart. Every other one starts with a turnover.
//!
//! | file | holds |
//! | --- | --- |
//! | `spell` | A spell, and lengths of time in frames |
//! | `stretches` | When the ball is in play |
//! | `labels` | Spells as the file gives them |
//! | `touches` | Who touches the ball, as the positions show it |
//! | `spells` | Spells from those touches |
//! | `windows` | The one rule for which spells count, and for their windows |

mod labels;
mod spell;
mod spells;
mod stretches;
mod touches;
mod windows;

pub(super) use windows::{LONGEST_WINDOW, SHORTEST_POSSESSION, Turnover};

use crate::attack::tracking::{PeriodSurvey, Survey};
use labels::Labels;

/// How it is known who has the ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The file says so.
    Labels,
    Positions,
    /// The file has labels, but they don't tell the two teams apart.
    PositionsDespiteLabels,
}

/// In the order of the match.
pub(super) fn find(survey: &Survey) -> (Vec<Turnover>, Evidence) {
    let labels = Labels::of(survey);
    let turnovers = survey.periods.iter().flat_map(|period| in_period(survey, period, labels.as_ref())).collect();
    let evidence = match labels {
        Some(_) => Evidence::Labels,
        None if survey.labels.is_empty() => Evidence::Positions,
        None => Evidence::PositionsDespiteLabels,
    };
    (turnovers, evidence)
}

fn in_period(survey: &Survey, period: &PeriodSurvey, labels: Option<&Labels>) -> Vec<Turnover> {
    let frames = &period.frames;
    // A file may label only one of its halves.
    let labels = labels.filter(|labels| labels.cover(frames));
    let won = stretches::of(frames, survey.pitch).into_iter().flat_map(|stretch| match labels {
        Some(labels) => labels.won_in(frames, stretch),
        None => spells::won_in(frames, stretch),
    });
    windows::of(survey, period, &won.collect::<Vec<_>>())
}
