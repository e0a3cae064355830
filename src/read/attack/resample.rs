//! A recording to a clip: teams sorted out, gaps filled or left, and everything put on the model's clock and pitch.

use super::detect::{self, Framing, HOLDING_RANGE, Toward, YAxis};
use super::recording::{Recording, Sample, Trace};
use crate::attack::Params;
use crate::attack::clip::{Clip, Point, TICK, Track, between, minus, norm};
use crate::attack::possession::nearest;
use crate::base::words::{count, fold, list, quote};
use crate::base::{Error, Result, Setting};

/// Positions that are typically this many seconds apart, or more, are the waypoints of a drawn play.
const DRAWN_SPACING: f64 = 0.45;

/// The position at `time`, if samples lie on both sides within `longest_gap`.
fn position(samples: &[Sample], time: f64, longest_gap: f64) -> Option<Point> {
    let next = samples.partition_point(|sample| sample.time < time - 1e-6);
    let after = samples.get(next)?;
    if after.time < time + 1e-6 {
        return Some(after.at);
    }
    let before = samples.get(next.checked_sub(1)?).filter(|before| after.time - before.time <= longest_gap + 1e-6)?;
    Some(between(before.at, after.at, (time - before.time) / (after.time - before.time)))
}

fn is_official(team: &str) -> bool {
    ["referee", "referees", "ref", "official", "officials", "심판", "審判"].contains(&fold(team).as_str())
}

impl Recording {
    /// The clip, and a line for each thing that was detected.
    pub(crate) fn clip(
        mut self,
        framing: &Framing<'_>,
        params: Params,
        warnings: &mut Vec<String>,
    ) -> Result<(Clip, Vec<String>)> {
        let (period, [first, last]) = self.extent()?;
        let (coords, coords_why) = detect::coords(&self, framing)?;
        let y_down = framing.y.map_or(self.y_down, |y| y == YAxis::Down);
        self.traces.iter_mut().try_for_each(Trace::sort)?;
        self.traces.sort_by(|a, b| a.name.cmp(&b.name));

        let players = || self.traces.iter().filter(|trace| trace.team.is_some());
        let mut spacings: Vec<f64> =
            players().flat_map(|trace| trace.samples.windows(2).map(|pair| pair[1].time - pair[0].time)).collect();
        spacings.sort_by(f64::total_cmp);
        let is_drawn = spacings.get(spacings.len() / 2).is_none_or(|&usual| usual >= DRAWN_SPACING);
        // The clock runs through the moment asked about, or through the frame nearest to it at the ends of the file.
        let asked = framing.moment.map(|moment| moment.clamp(first, last));
        if let Some(moment) = framing.moment.filter(|moment| !(first - TICK..=last + TICK).contains(moment)) {
            return Err(Error::new(format!("has no frame at {moment} s"))
                .with_hint(format!("the nearest is at {} s", moment.clamp(first, last))));
        }
        let asked_moment = asked.map(|asked| ((asked - first) / TICK + 1e-6) as usize);
        let begins = asked.zip(asked_moment).map_or(first, |(asked, moment)| asked - moment as f64 * TICK);
        let moments = ((last - begins) / TICK + 1e-6) as usize + 1;
        let track = |trace: &Trace| {
            let ends = trace
                .samples
                .first()
                .zip(trace.samples.last())
                .filter(|_| is_drawn && (trace.team.is_some() || asked.is_some()));
            let at = |moment: usize| {
                // In a drawn play a player waits at their first and last waypoint.
                let time = begins + moment as f64 * TICK;
                let time = ends.map_or(time, |(first, last)| time.clamp(first.time, last.time));
                let [x, y] = coords.to_metres(
                    position(&trace.samples, time, if is_drawn { f64::INFINITY } else { params.longest_gap })?,
                    framing.pitch,
                );
                Some([x, if y_down { -y } else { y }])
            };
            Track { name: trace.name.clone(), shirt: trace.shirt.clone(), at: (0..moments).map(at).collect() }
        };
        let no_ball = || {
            Error::new("has no position for the ball")
                .with_hint("add rows for a player called ball; in a drawn play, one at the start is enough")
        };
        let mut ball = self.traces.iter().find(|trace| trace.team.is_none()).map(track).ok_or_else(no_ball)?;
        if let Some((given, carrier)) = self.carrier(|at| coords.to_metres(at, framing.pitch)).filter(|_| is_drawn) {
            let moment = asked_moment.unwrap_or(((given - begins) / TICK - 1e-6).ceil() as usize);
            ball.at =
                track(carrier).at.into_iter().enumerate().map(|(other, at)| at.filter(|_| other == moment)).collect();
        }
        warnings.extend(self.oddities(|at| coords.to_metres(at, framing.pitch), framing.pitch, is_drawn));
        let (mut teams, gap) = self.teams(period, track, warnings)?;
        let (attacking, team_why) = detect::attackers(&teams, &ball, framing, asked_moment, params.possession_range)?;
        teams.rotate_left(attacking);
        let [(team, mut attackers), (_, mut defenders)] = teams;
        let scale = coords.to_metres([1.0, 0.0], framing.pitch)[0] - coords.to_metres([0.0; 2], framing.pitch)[0];
        let (toward, toward_why) = detect::toward(
            &attackers,
            &defenders,
            gap.map(|gap| gap * scale * if attacking == 0 { 1.0 } else { -1.0 }),
            framing,
        )?;
        let leftward = toward == Toward::Left;
        for track in attackers.iter_mut().chain(&mut defenders).chain([&mut ball]).filter(|_| leftward) {
            track.at.iter_mut().flatten().for_each(|at| *at = at.map(|part| -part));
        }

        let mut clip = Clip {
            begins,
            pitch: framing.pitch,
            leftward,
            attackers,
            defenders,
            ball,
            span: [0; 2],
            holder: 0,
            params,
        };
        let found = match asked_moment {
            Some(moment) => nearest(&clip.attackers, &clip.ball, moment, HOLDING_RANGE)
                .filter(|&(_, distance)| nearest(&clip.defenders, &clip.ball, moment, distance - 1.0).is_none())
                .map(|(holder, _)| (clip.span, clip.holder) = ([moment; 2], holder))
                .is_some(),
            None => {
                let dead = self.dead_spells();
                clip.find_span(|moment| dead.iter().any(|spell| spell.contains(&(begins + moment as f64 * TICK))))
            }
        };
        if !found {
            let when = asked.map_or("never have the ball in play in this window".into(), |asked| {
                format!("don't have the ball at {asked} s")
            });
            return Err(Error::new(format!("the attackers ({team}) {when}"))
                .with_hint("check --attack and the time, and that the ball is tracked at a player's feet"));
        }
        warnings.extend(gaps(&clip, is_drawn));
        let is_instant = asked.is_none() && clip.span[0] == clip.span[1];
        warnings
            .extend(is_instant.then(|| {
                "there is only one moment, so the only route is a shot; --options-at rates the passes".into()
            }));
        let detected = vec![
            format!("Team {team} attacks, {team_why}."),
            format!("It attacks to the {}, {toward_why}.", if leftward { "left" } else { "right" }),
            format!(
                "Coordinates are {}, {coords_why}; y grows {}; the pitch is {} x {} m.",
                coords.describe(),
                if y_down { "down" } else { "up" },
                framing.pitch[0],
                framing.pitch[1]
            ),
            if is_drawn {
                "Rows are waypoints, joined by straight runs.".into()
            } else {
                format!("Gaps of up to {} s are interpolated.", clip.params.longest_gap)
            },
        ];
        Ok((clip, detected))
    }

    /// The two teams with their players in the window. With a long recording, also how far the second stands to the
    /// right of the first on average, in the file's units.
    #[expect(clippy::type_complexity, reason = "a pair of named lists, used once")]
    fn teams(
        &self,
        period: u32,
        track: impl Fn(&Trace) -> Track,
        warnings: &mut Vec<String>,
    ) -> Result<([(String, Vec<Track>); 2], Option<f64>)> {
        let (mut teams, mut sums) = (Vec::<(String, Vec<Track>)>::new(), [(0.0, 0); 2]);
        let (mut officials, mut absent, mut present) = (Vec::new(), Vec::new(), 0);
        for (trace, team) in self.traces.iter().filter_map(|trace| Some((trace, trace.team.as_ref()?))) {
            let placed = |error: Error| trace.origin.iter().fold(error, Error::located);
            let track = track(trace);
            let is_present = track.at.iter().any(Option::is_some);
            let known = teams.iter().position(|(name, _)| fold(name) == fold(team));
            if is_official(team) {
                officials.push(&trace.name);
                continue;
            } else if !is_present {
                absent.push(&trace.name);
            } else if team.is_empty() {
                return Err(placed(
                    Error::new(format!("{} has no team", quote(&trace.name)))
                        .with_hint("add a team column, or give --squads FILE with player,team"),
                )
                .for_setting(Setting::Squads));
            } else if known.is_none() && teams.len() == 2 {
                let error = Error::new(format!(
                    "has more than two teams: {}",
                    list(teams.iter().map(|(name, _)| name).chain([team]))
                ));
                return Err(placed(error.with_hint("correct the name; officials go in a team called referee")));
            } else {
                teams.extend(known.is_none().then(|| (team.clone(), Vec::new())));
                let at = known.unwrap_or(teams.len() - 1);
                teams[at].1.push(track);
                present += 1;
                if present > Clip::MOST_PLAYERS {
                    return Err(Error::new(format!(
                        "has more than {} players in the window, the limit",
                        Clip::MOST_PLAYERS
                    ))
                    .with_hint("shorten it with --from and --to"));
                }
            }
        }
        for trace in &self.traces {
            let team =
                teams.iter().position(|(name, _)| trace.team.as_ref().is_some_and(|team| fold(team) == fold(name)));
            team.zip(trace.sums.get(&period))
                .inspect(|&(team, (sum, count))| sums[team] = (sums[team].0 + sum, sums[team].1 + count));
        }
        warnings.extend((!officials.is_empty()).then(|| format!("left out as referees: {}", list(officials))));
        warnings.extend(
            (!absent.is_empty())
                .then(|| format!("left out as substitutes or off screen for the whole window: {}", list(absent))),
        );
        let teams: [_; 2] = teams.try_into().map_err(|teams: Vec<(String, Vec<Track>)>| {
            let error = Error::new(teams.first().map_or("has no players in the window".into(), |(name, _)| {
                format!("has only one team, {}", quote(name))
            }));
            error.with_hint("a route needs defenders: add their rows or their file, or give --squads")
        })?;
        let is_long = self.periods.get(&period).is_some_and(|[first, last]| last - first > Clip::LONGEST);
        let [first, second] = sums.map(|(sum, count)| sum / count.max(1) as f64);
        Ok((teams, is_long.then_some(second - first)))
    }

    /// Where the ball is given only once: when, and the player who has it then and keeps it.
    fn carrier(&self, to_metres: impl Fn(Point) -> Point) -> Option<(f64, &Trace)> {
        let [ball] = self.traces.iter().find(|trace| trace.team.is_none())?.samples[..] else { return None };
        let distance = |trace: &Trace| {
            let mut samples = [&trace.early[..], &trace.samples].concat();
            samples.sort_by(|a, b| a.time.total_cmp(&b.time));
            let time = ball.time.clamp(samples.first()?.time, samples.last()?.time);
            Some(norm(minus(to_metres(position(&samples, time, f64::INFINITY)?), to_metres(ball.at))))
        };
        let players = self.traces.iter().filter(|trace| trace.team.as_deref().is_some_and(|team| !is_official(team)));
        let near =
            players.filter_map(|trace| Some((distance(trace).filter(|&distance| distance <= HOLDING_RANGE)?, trace)));
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, trace)| (ball.time, trace))
    }

    /// Warnings about rows that look mistyped, or in other units.
    fn oddities(&self, to_metres: impl Fn(Point) -> Point, pitch: [f64; 2], is_drawn: bool) -> Vec<String> {
        let rows = |is_odd: &dyn Fn(&[Sample], usize) -> bool| -> Vec<String> {
            let first = |trace: &Trace| {
                (0..trace.samples.len())
                    .find(|&at| is_odd(&trace.samples, at))
                    .map(|at| format!("{} (row {})", trace.name, trace.samples[at].row))
            };
            self.traces.iter().filter(|trace| trace.team.is_some()).filter_map(first).collect()
        };
        let speed = |[a, b]: [Sample; 2]| norm(minus(to_metres(b.at), to_metres(a.at))) / (b.time - a.time);
        let start = self
            .traces
            .iter()
            .filter_map(|trace| trace.samples.first())
            .map(|sample| sample.time)
            .fold(f64::MAX, f64::min);
        let odd = [
            (
                "over 3 m off the pitch; check these rows, --coords and --pitch",
                rows(&|samples, at| {
                    to_metres(samples[at].at)
                        .iter()
                        .zip(pitch)
                        .any(|(at, side)| at.abs() > side / 2.0 + Clip::CLEARLY_OFF)
                }),
            ),
            (
                "faster than anyone can run",
                rows(&|samples, at| is_drawn && at > 0 && speed([samples[at - 1], samples[at]]) > 12.0),
            ),
            (
                "given only once, and late; check the name",
                rows(&|samples, at| is_drawn && samples.len() == 1 && samples[at].time > start),
            ),
        ];
        odd.into_iter()
            .filter(|(_, rows)| !rows.is_empty())
            .map(|(how, rows)| format!("{how}: {}", list(rows)))
            .collect()
    }

    /// The times at which the file says that the ball is dead, for longer than a flicker.
    fn dead_spells(&self) -> Vec<std::ops::RangeInclusive<f64>> {
        let spells = self.ball_states.chunk_by(|a, b| a.1 == b.1).filter(|spell| spell[0].1);
        spells
            .map(|spell| spell[0].0..=spell[spell.len() - 1].0)
            .filter(|spell| spell.end() - spell.start() >= 3.0)
            .collect()
    }
}

/// Warnings about who and what is missing while routes run.
fn gaps(clip: &Clip, is_drawn: bool) -> impl Iterator<Item = String> {
    let missing = |track: &Track| (clip.span[0]..=clip.span[1]).filter(|&moment| track.get(moment).is_none()).count();
    let players: Vec<&String> = clip
        .attackers
        .iter()
        .chain(&clip.defenders)
        .filter(|track| missing(track) > 0)
        .map(|track| &track.name)
        .collect();
    let players = (!players.is_empty()).then(|| {
        format!(
            "{} missing for a while, and counted only while tracked: {}",
            count(players.len(), "player") + if players.len() == 1 { " is" } else { " are" },
            list(players)
        )
    });
    let lost = Some(missing(&clip.ball)).filter(|&moments| moments > 0 && !is_drawn);
    players.into_iter().chain(lost.map(|moments| {
        format!("the ball is lost for {:.1} s, so the played route may be incomplete", moments as f64 * TICK)
    }))
}
