//! Warnings about positions that look mistyped or in other units, about crowded teams, and about what is
//! missing while routes run.

use super::resample::Resampler;
use super::teams::Team;
use super::trace::{Sighting, Trace};
use super::units::Units;
use crate::attack::model::{Cause, Clip, Moment, Origin, Pitch, Span, TICK, Track};
use crate::base::words::{count, list};
use crate::base::{Note, NoteKind, Phrase, Remedy, Setting, phrase};

/// Metres a second, with something to spare over the world's best.
pub(super) const FASTEST_RUN: f64 = 12.0;
const PLAYERS_A_SIDE: usize = 11;

pub(super) fn odd_positions(traces: &[&Trace], resampler: &Resampler, origin: &Origin) -> Vec<Note> {
    let units = resampler.units;
    let mut warnings = Vec::new();
    // A drawn play may be on a board, which has times and no rows.
    let entry = |sighting: Sighting| {
        if resampler.is_drawn { format!("at {} s", sighting.time) } else { sighting.entry(origin) }
    };

    let how = phrase![
        format!("over {} m off the pitch; check these rows, ", Pitch::CLEARLY_OFF),
        Setting::Coords,
        " and ",
        Setting::Pitch,
    ];
    if let Some(warning) = name_odd_players(how, traces, origin, entry, |player| first_off_pitch(player, units)) {
        let say_coords = Remedy::new(phrase!["say what the numbers mean with ", Setting::Coords]);
        let say_pitch = Remedy::new(phrase!["give the size of the pitch with ", Setting::Pitch]);
        warnings.push(warning.with_remedy(say_coords).with_remedy(say_pitch));
    }

    // Tracking jumps and loses people all the time, but in a drawn play such things are slips of the hand.
    if resampler.is_drawn {
        let how = "faster than anyone can run".into();
        warnings.extend(name_odd_players(how, traces, origin, entry, |player| first_too_fast(player, units)));

        let first_times = traces.iter().filter_map(|trace| trace.sightings.first()).map(|first| first.time);
        let start = first_times.fold(f64::MAX, f64::min);
        let how = "given only once, and late; check the name".into();
        warnings.extend(name_odd_players(how, traces, origin, entry, |player| lone_and_late(player, start)));
    } else {
        warnings.extend(clock_too_slow(traces, units, origin));
    }
    warnings
}

/// One warning for all the players in whom `find` finds an odd sighting. Its place is the first of those.
fn name_odd_players(
    how: Phrase,
    traces: &[&Trace],
    origin: &Origin,
    entry: impl Fn(Sighting) -> String,
    find: impl Fn(&Trace) -> Option<Sighting>,
) -> Option<Note> {
    let players = traces.iter().filter(|trace| !trace.is_ball());
    let odd: Vec<(&Trace, Sighting)> = players.filter_map(|&player| Some((player, find(player)?))).collect();
    let &(_, first_sighting) = odd.first()?;
    let entries = odd.iter().map(|(player, sighting)| format!("{} ({})", player.who.label(), entry(*sighting)));
    let warning = Note::new(NoteKind::OddPositions, phrase![how, ": ", list(entries)])
        .with_people(odd.iter().map(|(player, _)| &player.who.name))
        .located(first_sighting.location(origin));
    Some(warning)
}

fn first_off_pitch(player: &Trace, units: Units) -> Option<Sighting> {
    let is_off = |sighting: &Sighting| !units.pitch().contains(units.to_metres(sighting.at), Pitch::CLEARLY_OFF);
    player.sightings.iter().copied().find(is_off)
}

fn is_too_fast(step: &[Sighting], units: Units) -> bool {
    units.to_metres(step[1].at).distance(units.to_metres(step[0].at)) / (step[1].time - step[0].time) > FASTEST_RUN
}

fn first_too_fast(player: &Trace, units: Units) -> Option<Sighting> {
    player.sightings.windows(2).find(|step| is_too_fast(step, units)).map(|step| step[1])
}

/// Times that are really minutes or days make most steps too fast, which no faults of tracking do.
fn clock_too_slow(traces: &[&Trace], units: Units, origin: &Origin) -> Option<Note> {
    let steps = traces.iter().filter(|trace| !trace.is_ball()).flat_map(|player| player.sightings.windows(2));
    let moves = steps.filter(|step| step[0].at != step[1].at);
    if 2 * moves.clone().filter(|step| is_too_fast(step, units)).count() <= moves.count() {
        return None;
    }
    let text = "the players move faster than anyone can run; check the unit of the times, or the frames a second";
    Some(Note::new(NoteKind::OddPositions, text).located(origin.location()))
}

fn lone_and_late(player: &Trace, start: f64) -> Option<Sighting> {
    match player.sightings[..] {
        [only] if only.time > start => Some(only),
        _ => None,
    }
}

/// For a team that has too many in view at one moment. One who comes on as another goes off is no fault.
pub(super) fn crowded_team(team: &Team, resampler: &Resampler, origin: &Origin) -> Option<Note> {
    let in_view = |moment| team.players.iter().filter(move |player| player.get(moment).is_some());
    // Of equals `max_by_key` gives the last, so the moments go by backward.
    let fullest = resampler.clock.span.moments().rev().max_by_key(|&moment| in_view(moment).count())?;
    let names: Vec<&str> = in_view(fullest).map(|player| player.name.as_str()).collect();
    if names.len() <= PLAYERS_A_SIDE {
        return None;
    }
    let text = format!(
        "team {} has {} players at {:.1} s, and all are counted; look for substitutes, officials or one player \
         under two names: {}",
        team.name,
        names.len(),
        resampler.clock.time(fullest),
        list(in_view(fullest).map(Track::label)),
    );
    Some(Note::new(NoteKind::TooManyPlayers, text).with_people(names).located(origin.location()))
}

pub(super) fn missing_players(clip: &Clip, origin: &Origin) -> Option<Note> {
    let missing: Vec<&Track> = clip.players().filter(|player| !gaps(player, clip.span).is_empty()).collect();
    let verb = match missing.len() {
        0 => return None,
        1 => "is",
        _ => "are",
    };
    let players = count(missing.len(), "player");
    let labels = list(missing.iter().map(|player| player.label()));
    let text = format!("{players} {verb} missing for a while, and counted only while tracked: {labels}");
    let ids = missing.iter().map(|player| &player.name);
    Some(Note::new(NoteKind::TrackingGap, text).with_people(ids).located(origin.location()))
}

pub(super) fn bridged_blackouts(clip: &Clip, blackouts: &[Span], origin: &Origin) -> Option<Note> {
    let during_routes: Vec<Span> = blackouts.iter().copied().filter(|gap| clip.span.contains(gap.first)).collect();
    let when = times(clip, &during_routes)?;
    let text = format!("nobody is tracked {when}, so the players are taken to run straight on");
    Some(Note::new(NoteKind::TrackingGap, text).located(origin.location()))
}

pub(super) fn lost_ball(clip: &Clip, origin: &Origin) -> Option<Note> {
    let gaps = gaps(&clip.ball, clip.span);
    let when = times(clip, &gaps)?;
    let seconds = gaps.iter().map(|gap| gap.count()).sum::<usize>() as f64 * TICK;
    let text = format!("the ball is not tracked for {seconds:.1} s, {when}, so the played route may miss a touch");
    Some(Note::new(NoteKind::TrackingGap, text).located(origin.location()))
}

fn gaps(track: &Track, span: Span) -> Vec<Span> {
    let missing: Vec<Moment> = span.moments().filter(|&moment| track.get(moment).is_none()).collect();
    missing.chunk_by(|&a, &b| a + 1 == b).map(|gap| Span::new(gap[0], gap[gap.len() - 1])).collect()
}

fn times(clip: &Clip, spans: &[Span]) -> Option<String> {
    let each = spans.iter().map(|span| format!("from {:.1} to {:.1} s", clip.time(span.first), clip.time(span.last)));
    (!spans.is_empty()).then(|| list(each))
}

/// For a route through a clip that has no time for one.
pub(super) fn single_moment(clip: &Clip, cause: Cause, origin: &Origin) -> Option<Note> {
    if clip.span.count() > 1 {
        return None;
    }
    let why = match cause {
        Cause::Shot | Cause::Goal => "the real shot is struck at once",
        _ => "there is only one moment",
    };
    let text = phrase![why, ", so the only route is a shot; ", Setting::OptionsAt, " rates the passes"];
    let options = Phrase::set(Setting::OptionsAt, clip.time(clip.span.first));
    let note = Note::new(NoteKind::SingleMoment, text).located(origin.location());
    Some(note.with_remedy(Remedy::new(phrase!["rate the passes with ", options])))
}
