//! Sorts the players of the window into two teams, and tells which of them attacks.

use super::framing::Known;
use super::possession::{holder, holder_in_frame};
use super::resample::Resampler;
use super::trace::{Identity, Mean, Role, Trace};
use crate::attack::model::{Clip, Moment, Origin, Track};
use crate::base::words::{fold, list, quote, suggest};
use crate::base::{Error, Note, NoteKind, Phrase, Result, Setting, phrase};

/// A team with one of these names attacks, even where no reader has given it a role.
const ATTACKING_NAMES: [&str; 7] = ["attack", "attackers", "attacking", "offense", "offence", "공격", "攻撃"];
/// Otherwise, the one that has the ball over this many times as long as the other.
const CLEAR_POSSESSION: usize = 2;

pub(super) struct Team {
    pub name: String,
    /// Those who are seen in the window.
    pub players: Vec<Track>,
    /// Whether its name says that it attacks.
    is_named_attack: bool,
}

impl Team {
    fn is_called(&self, name: &str) -> bool {
        fold(&self.name) == fold(name)
    }

    /// Where the team stands on average over a whole period, substitutes and all, in the recording's units.
    pub(super) fn mean_x(&self, traces: &[&Trace], period: u32) -> f64 {
        let mut mean = Mean::default();
        for trace in traces {
            if trace.who.team.as_ref().is_some_and(|team| self.is_called(team))
                && let Some(&own) = trace.mean_x.get(&period)
            {
                mean.merge(own);
            }
        }
        mean.value()
    }
}

/// The two teams, in the order of their first players' names.
pub(super) struct Teams {
    first: Team,
    second: Team,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Which {
    First,
    Second,
}

/// The two teams, once their parts are known.
pub(super) struct Sides {
    pub attackers: Team,
    pub defenders: Team,
}

impl Teams {
    /// Warns of everyone who is left out.
    pub(super) fn gather(
        traces: &[&Trace],
        resampler: &Resampler,
        origin: &Origin,
        warnings: &mut Vec<Note>,
    ) -> Result<Self> {
        let mut teams = Vec::new();
        let mut officials = Vec::new();
        let mut absent = Vec::new();
        for trace in traces {
            let Some(team) = &trace.who.team else { continue };
            if trace.is_official() {
                officials.push(&trace.who);
                continue;
            }
            let track = resampler.track(trace);
            if track.known().next().is_none() {
                absent.push(&trace.who);
                continue;
            }
            enlist(&mut teams, team, trace.who.role, track, origin)
                .map_err(|error| error.located(&trace.who.location))?;
            check_size(&teams, origin)?;
        }
        warnings.extend(left_out("referees", officials, origin));
        warnings.extend(left_out("substitutes or off screen for the whole window", absent, origin));
        match <[Team; 2]>::try_from(teams) {
            Ok([first, second]) => Ok(Self { first, second }),
            Err(teams) => Err(too_few_teams(teams.first(), origin)),
        }
    }

    /// Which team attacks: the one that is `given`, or is named so, or has the ball. With a moment that is `asked`
    /// about, only that moment counts.
    pub(super) fn attacking(
        &self,
        given: Option<&str>,
        ball: &Track,
        asked: Option<Moment>,
        possession_range: f64,
    ) -> Result<Known<Which>> {
        if let Some(given) = given {
            return self.find(|team| team.is_called(given)).map(Known::given).ok_or_else(|| {
                let error = Error::not_found(format!("there is no team {}", quote(given)));
                error.with_hint(suggest(given, self.names())).with_choices(self.names()).for_setting(Setting::Attack)
            });
        }
        if let Some(team) = self.find(|team| team.is_named_attack) {
            return Ok(Known::new(team, "by its name"));
        }
        let holders: Vec<Which> = match asked {
            Some(moment) => Vec::from_iter(holder_in_frame(self.players(), ball, moment)),
            None => {
                ball.at.indices().filter_map(|moment| holder(self.players(), ball, moment, possession_range)).collect()
            }
        };
        self.mostly_in_possession(&holders).map(|team| Known::new(team, "since it has the ball"))
    }

    pub(super) fn into_sides(self, attacking: Which) -> Sides {
        match attacking {
            Which::First => Sides { attackers: self.first, defenders: self.second },
            Which::Second => Sides { attackers: self.second, defenders: self.first },
        }
    }

    fn mostly_in_possession(&self, holders: &[Which]) -> Result<Which> {
        if holders.is_empty() {
            let error = Error::invalid("no player is at the ball");
            return Err(error.with_hint("choose a time at which the ball is tracked at someone's feet"));
        }
        let first = holders.iter().filter(|&&team| team == Which::First).count();
        let second = holders.len() - first;
        if first > CLEAR_POSSESSION * second {
            return Ok(Which::First);
        }
        if second > CLEAR_POSSESSION * first {
            return Ok(Which::Second);
        }
        let advice = phrase!["name the attackers with ", Setting::Attack, "; the teams are ", list(self.names())];
        let error = Error::ambiguous("both teams have the ball for a while").with_choices(self.names());
        Err(error.with_advice(advice).for_setting(Setting::Attack))
    }

    fn each(&self) -> impl Iterator<Item = (Which, &Team)> {
        [(Which::First, &self.first), (Which::Second, &self.second)].into_iter()
    }

    fn find(&self, is_wanted: impl Fn(&Team) -> bool) -> Option<Which> {
        self.each().find(|(_, team)| is_wanted(team)).map(|(which, _)| which)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.each().map(|(_, team)| team.name.as_str())
    }

    fn players(&self) -> impl Iterator<Item = (Which, &Track)> {
        self.each().flat_map(|(which, team)| team.players.iter().map(move |player| (which, player)))
    }
}

/// Adds a player to the team with this name.
fn enlist(teams: &mut Vec<Team>, name: &str, role: Option<Role>, player: Track, origin: &Origin) -> Result<()> {
    if name.is_empty() {
        let advice = phrase!["add a team column, or give ", Phrase::set(Setting::Squads, "FILE"), " with player,team"];
        let error = Error::invalid(format!("{} has no team", quote(&player.name)));
        return Err(error.with_advice(advice).for_setting(Setting::Squads));
    }
    if let Some(team) = teams.iter_mut().find(|team| team.is_called(name)) {
        team.players.push(player);
        return Ok(());
    }
    let is_named_attack = role == Some(Role::Attacker) || ATTACKING_NAMES.contains(&fold(name).as_str());
    teams.push(Team { name: name.to_owned(), players: vec![player], is_named_attack });
    if teams.len() > 2 {
        let names = list(teams.iter().map(|team| &team.name));
        let error = Error::invalid(origin.says(format!("has more than two teams: {names}")));
        return Err(error.with_hint("correct the name; officials go in a team called referee"));
    }
    Ok(())
}

fn check_size(teams: &[Team], origin: &Origin) -> Result<()> {
    if teams.iter().map(|team| team.players.len()).sum::<usize>() <= Clip::MOST_PLAYERS {
        return Ok(());
    }
    let message = origin.says(format!("has more than {} players in the window, the limit", Clip::MOST_PLAYERS));
    Err(Error::too_large(message).with_advice(phrase!["shorten it with ", Setting::From, " and ", Setting::To]))
}

fn too_few_teams(only: Option<&Team>, origin: &Origin) -> Error {
    let error = match only {
        Some(team) => {
            Error::invalid(origin.says(format!("has only one team, {}", quote(&team.name)))).of_partial_input()
        }
        None => Error::invalid(origin.says("has no players in the window")),
    };
    match origin {
        Origin::Files(_) => error
            .with_advice(phrase!["a route needs defenders: add their rows or their file, or give ", Setting::Squads]),
        Origin::Values => error.with_hint("a route needs defenders: add the players of both teams"),
    }
}

fn left_out(as_what: &str, people: Vec<&Identity>, origin: &Origin) -> Option<Note> {
    if people.is_empty() {
        return None;
    }
    let text = format!("left out as {as_what}: {}", list(people.iter().map(|who| who.label())));
    Some(
        Note::new(NoteKind::PlayersLeftOut, text)
            .with_people(people.iter().map(|who| &who.name))
            .located(origin.location()),
    )
}
