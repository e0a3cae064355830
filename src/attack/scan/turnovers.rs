//! The turnovers of a match.

use crate::attack::tracking::{Frame, PeriodSurvey, Side, Survey};

/// An attack that starts with a turnover, and its window.
pub(super) struct Turnover {
    pub period: u32,
    pub from: f64,
    pub to: f64,
    pub team: String,
}

pub(super) fn find(survey: &Survey) -> Vec<Turnover> {
    survey.periods.iter().flat_map(|period| in_period(survey, period)).collect()
}

fn in_period(survey: &Survey, period: &PeriodSurvey) -> Vec<Turnover> {
    let side_at = |frame: &Frame| {
        let is_at_ball = |side: &Side| frame.nearest[side.index()].is_some_and(|near| near.distance < 1.0);
        survey.teams.indices().find(is_at_ball)
    };
    let mut changes: Vec<(usize, Side)> =
        period.frames.iter().enumerate().filter_map(|(index, frame)| Some((index, side_at(frame)?))).collect();
    changes.dedup_by_key(|(_, side)| *side);
    let spells = changes.windows(2).skip(1).filter(|pair| pair[1].0 - pair[0].0 >= 40);
    let turnover = |pair: &[(usize, Side)]| Turnover {
        period: period.period,
        from: period.time(pair[0].0),
        to: period.time(pair[1].0.min(pair[0].0 + 150)),
        team: survey.teams[pair[0].1].clone(),
    };
    spells.map(turnover).collect()
}
