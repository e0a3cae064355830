//! A recording to a clip, step by step: units, clock, tracks, teams, direction, and where routes start.

use super::framing::{Framing, Known, Toward};
use super::mending::{self, Joined};
use super::possession::{self, Attack, Setup, Story};
use super::recording::{Extent, Recording};
use super::resample::{Clock, Resampler};
use super::teams::{Sides, Teams};
use super::trace::Trace;
use super::units::Units;
use super::{direction, marks, warnings};
use crate::attack::model::{Attacker, Clip, Defenders, Ending, Moment, Origin, Params, Span, Track};
use crate::base::words::count;
use crate::base::{Error, Note, Result, Setting, phrase};

/// If nobody is tracked for more ticks than this, the players' places are a guess.
const LONGEST_BLINK: usize = 10;

/// A clip that is ready to solve.
pub(crate) struct Prepared {
    pub clip: Clip,
    /// When and why routes end; `None` for the options at one moment.
    pub ends: Option<Ending>,
    /// What was played, if the ball is tracked after the start.
    pub story: Option<Story>,
    /// The last moment before nobody is tracked for over a second, if routes go on after it.
    pub blackout: Option<Moment>,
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

    // Recorded defenders go with the tracks as they are, and one moment needs no player to be followed.
    let mends = framing.defenders == Defenders::Reacting && !resampler.is_drawn && clock.asked.is_none();
    let joined = if mends { mending::join_renamed(&traces, extent.times, units) } else { Joined::unchanged(&traces) };
    let players: Vec<&Trace> = joined.traces.iter().map(AsRef::as_ref).collect();
    let resampler = if mends { resampler.breaking_at_jumps() } else { resampler };
    let teams = Teams::gather(&players, &resampler, origin, &mut warnings)?;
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
    detected.extend(describe_renamings(joined.renamings));
    detected.extend_from_slice(&recording.conventions.remarks);
    let mut clip = whole_clip(sides, ball, toward.value, &resampler, params, framing.defenders);
    clip.high_ball = clock.span.moments().filter(|&moment| recording.is_ball_high(clock.time(moment))).collect();
    if let Some(asked) = clock.asked {
        let start = possession::at_moment(&clip, asked.moment)
            .ok_or_else(|| without_ball(format!("the attackers ({team}) don't have the ball at {} s", asked.time)))?;
        clip.holder = start.player;
        clip.span = Span::new(start.moment, start.moment);
        warnings.extend(warnings::missing_players(&clip, origin));
        return Ok(Prepared { clip, ends: None, story: None, blackout: None, detected, warnings });
    }

    let before_blackouts = before_long_blackouts(&clip);
    let blackouts = if mends { mending::bridge_blackouts(&mut clip) } else { Vec::new() };
    let setup = Setup { is_drawn: resampler.is_drawn, is_called_dead: |at| recording.is_stopped_at(clock.time(at)) };
    let attack = Attack::find(&clip, setup)
        .ok_or_else(|| without_ball(format!("the attackers ({team}) never have the ball in play in this window")))?;
    clip.holder = attack.start.player;
    clip.span = Span::new(attack.start.moment, attack.last);
    let blackout = before_blackouts.into_iter().find(|moment| (clip.span.first..clip.span.last).contains(moment));
    let ends = Ending { cause: attack.cause, time: clip.time(attack.last) };
    warnings.extend(warnings::missing_players(&clip, origin));
    if let Some(story) = attack.story.as_ref().filter(|_| mends) {
        mending::place_carriers(&mut clip, story);
    }
    // A drawn play need not say where the ball goes.
    if !resampler.is_drawn {
        warnings.extend(warnings::bridged_blackouts(&clip, &blackouts, origin));
        warnings.extend(warnings::lost_ball(&clip, origin));
    }
    warnings.extend(warnings::single_moment(&clip, ends.cause, origin));
    Ok(Prepared { clip, ends: Some(ends), story: attack.story, blackout, detected, warnings })
}

/// The last moment before each time of over a second in which nobody is tracked.
fn before_long_blackouts(clip: &Clip) -> Vec<Moment> {
    let is_tracked = |&moment: &Moment| clip.players().any(|player| player.get(moment).is_some());
    let tracked: Vec<Moment> = clip.span.moments().filter(is_tracked).collect();
    tracked.windows(2).filter(|pair| pair[1].since(pair[0]) > LONGEST_BLINK + 1).map(|pair| pair[0]).collect()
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
        Error::invalid(origin.says("has no position for the ball")).of_partial_input().with_hint(match origin {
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

fn describe_renamings(renamings: usize) -> Option<String> {
    (renamings > 0).then(|| format!("Players are followed through {} of name.", count(renamings, "change")))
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
    mending::tell_apart(&mut clip.attackers.raw);
    mending::tell_apart(&mut clip.defenders);
    if clip.leftward {
        for player in clip.players_mut() {
            player.transform(|at| -at);
        }
        clip.ball.transform(|at| -at);
    }
    clip
}

fn without_ball(message: String) -> Error {
    let advice = phrase!["check ", Setting::Attack, " and the time, and that the ball is tracked at a player's feet"];
    Error::invalid(message).with_advice(advice)
}
