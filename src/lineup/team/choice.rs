//! Who bats: those who are named, or else those with the most plate appearances.

use super::given::Given;
use super::roster::{PlayerId, Roster};
use crate::base::words::count;
use crate::base::{Error, Phrase, Result, Setting, phrase};
use crate::lineup::model::{BatterId, FEWEST_BATTERS, MOST_BATTERS};
use index_vec::IndexVec;

const USUAL_BATTERS: usize = 9;

/// What the caller said about who bats.
#[derive(Debug, Clone, Default)]
pub(super) struct Choice {
    /// In the listed order. If there are any, `how_many` has no say.
    pub named: Vec<String>,
    pub absent: Vec<String>,
    pub how_many: HowMany,
}

#[derive(Debug, Clone, Default)]
pub(super) enum HowMany {
    /// Nine, or all if there are fewer.
    #[default]
    Usual,
    All,
    Exactly(Given<usize>),
}

/// What that comes to.
pub(super) struct Chosen {
    /// In the listed order.
    pub batting: IndexVec<BatterId, PlayerId>,
    /// Those who are there but don't bat.
    pub left_out: Vec<PlayerId>,
}

impl Choice {
    pub(super) fn resolve(&self, roster: &Roster) -> Result<Chosen> {
        let named = find_all(roster, &self.named, Setting::Player)?;
        let absent = find_all(roster, &self.absent, Setting::Without)?;
        check_named_once(roster, &named)?;

        let is_present = |player: &PlayerId| !absent.contains(player);
        let present: Vec<PlayerId> = roster.players.indices().filter(is_present).collect();
        let batting: Vec<PlayerId> = if named.is_empty() {
            with_most_plate_appearances(roster, &present, self.how_many.of(present.len())?)
        } else {
            named.into_iter().filter(is_present).collect()
        };
        check_size(batting.len())?;

        let left_out = present.into_iter().filter(|player| !batting.contains(player)).collect();
        Ok(Chosen { batting: batting.into(), left_out })
    }
}

impl HowMany {
    fn of(&self, present: usize) -> Result<usize> {
        match self {
            Self::Usual => Ok(present.min(USUAL_BATTERS)),
            Self::All => Ok(present),
            Self::Exactly(wanted) => wanted.value_if(|&wanted| wanted <= present).copied().ok_or_else(|| {
                Error::invalid(format!("cannot choose {} of {}", wanted.quoted(), count(present, "player")))
                    .with_hint("give a smaller number, or all")
                    .for_setting(Setting::Batters)
            }),
        }
    }
}

fn find_all(roster: &Roster, names: &[String], setting: Setting) -> Result<Vec<PlayerId>> {
    names.iter().map(|name| roster.find(name, setting)).collect()
}

fn check_named_once(roster: &Roster, named: &[PlayerId]) -> Result<()> {
    for (place, &player) in named.iter().enumerate() {
        if named[..place].contains(&player) {
            let error = Error::invalid(format!("{} is named twice", roster.name(player)));
            return Err(error.with_hint("a namesake is NAME#2").for_setting(Setting::Player));
        }
    }
    Ok(())
}

/// In the roster's order, which also settles ties.
fn with_most_plate_appearances(roster: &Roster, present: &[PlayerId], wanted: usize) -> Vec<PlayerId> {
    let appearances = |player: PlayerId| roster.players[player].plate_appearances();
    let mut batting = present.to_vec();
    batting.sort_by(|&one, &other| appearances(other).total_cmp(&appearances(one)));
    batting.truncate(wanted);
    batting.sort_unstable();
    batting
}

fn check_size(batters: usize) -> Result<()> {
    if (FEWEST_BATTERS..=MOST_BATTERS).contains(&batters) {
        return Ok(());
    }
    let error = Error::invalid(format!("a lineup has {FEWEST_BATTERS} to {MOST_BATTERS} batters, not {batters}"));
    let by_number = Phrase::set(Setting::Batters, "N");
    Err(error.with_advice(phrase!["choose them with ", by_number, ", ", Setting::Player, " or ", Setting::Team]))
}
