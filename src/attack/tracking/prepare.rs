//! A recording to a clip, step by step: units, clock, tracks, teams, direction, and where routes start.

use super::framing::{Framing, Known, Toward};
use super::recording::{Extent, Recording};
use super::resample::{Clock, Resampler};
use super::teams::{Sides, Teams};
use super::trace::Trace;
use super::units::Units;
use super::{direction, marks, possession, warnings};
use crate::attack::model::{Attacker, Clip, Defenders, Origin, Params, Span, Track};
use crate::base::{Error, Note, Result, Setting, phrase};

/// A clip that is ready to solve.
pub(crate) struct Prepared {
    pub clip: Clip,
    /// A sentence for each thing that was given or detected.
    pub detected: Vec<String>,
    pub warnings: Vec<Note>,
}

/// With `options_at`, the clip's span is that one moment.
pub(crate) fn prepare(
    recording: &Recording,
    framing: &Framing,
    options_at: Option<f64>,
    params: Params,
) -> Result<Prepared> {
    let origin = &recording.origin;
    let extent = recording.extent()?;
    let units = Units::detect(recording, framing)?;
    let cleaned = marks::without_parking(&traces_by_name(recording)?, units);
    let traces: Vec<&Trace> = cleaned.iter().map(AsRef::as_ref).collect();
    let clock = Clock::over(extent.times, options_at, origin)?;
    let resampler = Resampler::new(&traces, clock, units, params.longest_gap);
    let ball = resampler.ball_track(ball_trace(&traces, origin)?, &traces);
    let mut warnings = warnings::odd_positions(&traces, &resampler, origin);
    warnings.extend(marks::warnings(&traces, origin));

    let teams = Teams::gather(&traces, &resampler, origin, &mut warnings)?;
    let asked = clock.asked.map(|asked| asked.moment);
    let attacking = teams.attacking(framing.attack.as_deref(), &ball, asked, params.possession_range)?;
    let sides = teams.into_sides(attacking.value);
    for team in [&sides.attackers, &sides.defenders] {
        warnings.extend(warnings::crowded_team(team, &resampler, origin));
    }
    let toward = direction::detect(&sides, stance(&sides, &traces, extent, units), framing.toward, units.pitch())?;

    let team = sides.attackers.name.clone();
    let mut detected = vec![
        format!("Team {team} attacks, {}.", attacking.why),
        describe_direction(toward),
        units.describe(),
        describe_joining(&resampler, &params),
    ];
    detected.extend_from_slice(&recording.conventions.remarks);
    let mut clip = whole_clip(sides, ball, toward.value, &resampler, params, framing.defenders);
    narrow_to_possession(&mut clip, recording, &clock, &team)?;
    warn_of_gaps(&clip, &resampler, origin, &mut warnings);
    Ok(Prepared { clip, detected, warnings })
}

/// In order of name, so that the order of the rows changes nothing.
fn traces_by_name(recording: &Recording) -> Result<Vec<&Trace>> {
    for trace in &recording.traces {
        trace.check_repeats(&recording.origin)?;
    }
    let mut traces: Vec<&Trace> = recording.traces.iter().collect();
    traces.sort_by(|a, b| a.who.name.cmp(&b.who.name));
    Ok(traces)
}

fn ball_trace<'a>(traces: &[&'a Trace], origin: &Origin) -> Result<&'a Trace> {
    traces.iter().copied().find(|trace| trace.is_ball()).ok_or_else(|| {
        Error::invalid(origin.says("has no position for the ball")).with_hint(match origin {
            Origin::Files(_) => "add rows for a player called ball; in a drawn play, one at the start is enough",
            Origin::Values => "give the ball's samples; in a drawn play, one at the start is enough",
        })
    })
}

/// In a match, how many metres the defenders stand to the right of the attackers on average.
fn stance(sides: &Sides, traces: &[&Trace], extent: Extent, units: Units) -> Option<f64> {
    if !extent.is_of_a_match {
        return None;
    }
    let defenders = sides.defenders.mean_x(traces, extent.period);
    let attackers = sides.attackers.mean_x(traces, extent.period);
    Some((defenders - attackers) * units.x_scale())
}

fn describe_direction(toward: Known<Toward>) -> String {
    let side = match toward.value {
        Toward::Left => "left",
        Toward::Right => "right",
    };
    format!("It attacks to the {side}, {}.", toward.why)
}

fn describe_joining(resampler: &Resampler, params: &Params) -> String {
    if resampler.is_drawn {
        "Rows are waypoints, joined by straight runs.".into()
    } else {
        format!("Gaps of up to {} s are interpolated.", params.longest_gap)
    }
}

/// The whole window, turned to attack toward positive x. Its holder is still to be found.
fn whole_clip(
    sides: Sides,
    ball: Track,
    toward: Toward,
    resampler: &Resampler,
    params: Params,
    defending: Defenders,
) -> Clip {
    let mut clip = Clip {
        begins: resampler.clock.begins,
        pitch: resampler.units.pitch(),
        leftward: toward == Toward::Left,
        attackers: sides.attackers.players.into(),
        defenders: sides.defenders.players,
        ball,
        span: resampler.clock.span,
        holder: Attacker::new(0),
        params,
        defending,
        high_ball: Vec::new(),
        keepers: Vec::new(),
        real_passes: Vec::new(),
    };
    if clip.leftward {
        for player in clip.players_mut() {
            player.transform(|at| -at);
        }
        clip.ball.transform(|at| -at);
    }
    clip
}

/// Sets the clip's holder, and cuts its span down to the time in which routes can run.
fn narrow_to_possession(clip: &mut Clip, recording: &Recording, clock: &Clock, team: &str) -> Result<()> {
    let found = match clock.asked {
        Some(asked) => possession::at_moment(clip, asked.moment),
        None => possession::first_in_play(clip, |moment| recording.is_stopped_at(clock.time(moment))),
    };
    let Some(found) = found else {
        let error = Error::invalid(match clock.asked {
            Some(asked) => format!("the attackers ({team}) don't have the ball at {} s", asked.time),
            None => format!("the attackers ({team}) never have the ball in play in this window"),
        });
        let advice =
            phrase!["check ", Setting::Attack, " and the time, and that the ball is tracked at a player's feet"];
        return Err(error.with_advice(advice));
    };
    clip.holder = found.start.player;
    clip.span = Span::new(found.start.moment, found.last);
    Ok(())
}

fn warn_of_gaps(clip: &Clip, resampler: &Resampler, origin: &Origin, warnings: &mut Vec<Note>) {
    warnings.extend(warnings::missing_players(clip, origin));
    // A drawn play need not say where the ball goes.
    if !resampler.is_drawn {
        warnings.extend(warnings::lost_ball(clip, origin));
    }
    if resampler.clock.asked.is_none() && clip.span.count() == 1 {
        warnings.push(warnings::single_moment(clip, origin));
    }
}
