//! All of a team's players, whether or not they bat, found by name.

use super::player::Player;
use crate::base::words::{fold, quote, suggest};
use crate::base::{Error, Result, Setting};
use index_vec::{IndexVec, define_index_type};
use rustc_hash::FxHashMap;

define_index_type! {
    /// A player, by place in the roster. Those who bat get a `BatterId` too.
    pub(super) struct PlayerId = usize;
}

pub(super) struct Roster {
    pub players: IndexVec<PlayerId, Player>,
    /// The names are folded.
    by_name: FxHashMap<String, PlayerId>,
}

impl Roster {
    /// Fails unless every player is sound and has a name of their own. Those `added` who are not among the players join
    /// as newcomers.
    pub(super) fn new(players: &[Player], added: &[String]) -> Result<Self> {
        let mut roster = Self { players: IndexVec::new(), by_name: FxHashMap::default() };
        for player in players {
            player.validate()?;
            let id = roster.players.push(player.clone());
            let namesake = roster.by_name.insert(fold(&player.name), id);
            if namesake.is_some() {
                let error = Error::ambiguous(format!("two players are called {}", quote(&player.name)));
                return Err(error.with_hint("tell them apart by more than case or accents, as by #2 after one name"));
            }
        }
        for name in added {
            let newcomer = Player::newcomer(name.trim());
            newcomer.validate().map_err(|error| error.for_setting(Setting::Add))?;
            roster.by_name.entry(fold(name)).or_insert_with(|| roster.players.push(newcomer));
        }
        Ok(roster)
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.players.iter().any(Player::has_numbers)
    }

    /// The player whom `setting` names.
    pub(super) fn find(&self, name: &str, setting: Setting) -> Result<PlayerId> {
        self.by_name.get(&fold(name)).copied().ok_or_else(|| {
            Error::not_found(format!("no player is called {}", quote(name)))
                .with_hint(suggest(name, self.players.iter().map(Player::name)))
                .for_setting(setting)
        })
    }

    pub(super) fn name(&self, player: PlayerId) -> &str {
        &self.players[player].name
    }
}
