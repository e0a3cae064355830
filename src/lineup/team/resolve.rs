//! From a [`Team`] as it was given to the problem that is solved.

use super::batters::{self, warn_of_newcomers};
use super::builder::Team;
use super::choice::Chosen;
use super::roster::Roster;
use super::rules::warn_of_uncounted;
use crate::base::{Error, Limits, Note, NoteKind, Result, Setting, phrase, within};
use crate::lineup::model::{FieldPosition, LineupPlan, Problem, Wheel};
use crate::lineup::solve::{Asked, solve};

const USUAL_BATTERS: usize = 9;
const MOST_SHRINK: f64 = 1e9;
const MOST_TOP: usize = 100_000;

impl Team {
    /// Finds the order with the most expected runs. Rules that clash are no error: the plan then says which they are.
    ///
    /// # Errors
    /// If a number is out of range, a name is unknown or used twice, too few or too many bat, or an inning would not
    /// end.
    pub fn solve(&self, limits: &Limits) -> Result<LineupPlan> {
        let (roster, chosen, mut warnings) = self.who_bats()?;
        let running = self.running.to_model()?;
        let shrink = within(Setting::Shrink, self.shrink, 0.0..=MOST_SHRINK)?;
        let (batters, prior) =
            batters::rated(&roster, &chosen, shrink, &running).map_err(|error| error.located(&self.source))?;
        let problem = self.with_rules(Problem { shrink, ..Problem::new(batters, running) }, &roster, &chosen)?;
        within(Setting::Top, self.effort.top, 1..=MOST_TOP)?;
        warnings.extend(warn_of_uncounted(&problem));
        warnings.extend(self.league.warn_of_idle_rule());
        if self.positions.is_some() && problem.positions.is_empty() {
            let words =
                phrase![Setting::Positions, " changes nothing without ", Setting::Field, " or ", Setting::Choose];
            warnings.push(Note::new(NoteKind::IdleSetting, words));
        }
        warnings.extend(warn_of_newcomers(&roster, &chosen, &self.choice.added));

        let asked = Asked { problem, choose: self.choice.best, effort: self.effort, prior };
        let mut plan = solve(asked, warnings, limits)?;
        let mut present = [chosen.batting.raw, chosen.left_out].concat();
        present.sort_unstable();
        for player in present.iter().map(|&player| &roster.players[player]) {
            if plan.problem.batter_called(&player.name).is_none() {
                plan.left_out.push(player.name.clone());
                plan.idle.extend((player.is_idle() && roster.has_numbers()).then(|| player.name.clone()));
            }
        }
        Ok(plan)
    }

    /// Fails as [`Self::solve`] would over the players, their groups and who bats.
    pub(crate) fn check_who_bats(&self) -> Result<()> {
        self.who_bats().map(drop)
    }

    fn who_bats(&self) -> Result<(Roster, Chosen, Vec<Note>)> {
        let mut roster = Roster::new(&self.players, &self.choice.added)?;
        for role in &self.roles {
            role.apply(&mut roster)?;
        }
        let warnings = self.groups.assign(&mut roster)?;
        let chosen = self.choice.resolve(&roster, USUAL_BATTERS.max(self.positions_to_fill().len()))?;
        Ok((roster, chosen, warnings))
    }

    fn positions_to_fill(&self) -> Vec<FieldPosition> {
        let usual = match (self.choice.best, &self.rotation) {
            (Some(_), _) => FieldPosition::WITH_DH,
            (None, Some(_)) => FieldPosition::BASEBALL,
            (None, None) => return Vec::new(),
        };
        self.positions.as_deref().unwrap_or(usual).to_vec()
    }

    fn with_rules(&self, mut problem: Problem, roster: &Roster, chosen: &Chosen) -> Result<Problem> {
        self.check_choosing()?;
        let players = self.choice.best.unwrap_or(problem.size());
        problem.as_listed = self.as_listed;
        problem.in_a_row = self.groups.resolve_limits(roster)?;
        problem.positions = self.positions_to_fill();
        let mut problem = self.league.apply(problem, roster, players)?;

        let wheel = problem.wheel.then(|| Wheel::of(&problem)).flatten();
        let slots = wheel.map_or(players + self.league.automatic_outs.len(), |wheel| wheel.slots());
        problem.pins = self.pins.iter().map(|pin| pin.resolve(roster, chosen, slots)).collect::<Result<_>>()?;
        if let Some(rotation) = &self.rotation {
            problem.field = Some(rotation.resolve(roster, chosen, &problem.positions, problem.innings)?);
        }
        Ok(problem)
    }

    fn check_choosing(&self) -> Result<()> {
        let Some(players) = self.choice.best else { return Ok(()) };
        let positions = self.positions.as_ref().map_or(0, Vec::len);
        let error = if self.as_listed {
            Error::invalid("players can't be both chosen and as listed")
                .with_advice(phrase!["leave out ", Setting::AsListed])
        } else if self.rotation.as_ref().is_some_and(|rotation| rotation.listed.is_some()) {
            Error::invalid("players can't be chosen for a rotation that is given")
                .with_advice(phrase!["name them with ", Setting::Player])
        } else if self.league.wheel {
            // The best choice would be one star against all the others, to bat in every other slot.
            let advice = phrase!["name them with ", Setting::Player, ", or choose under ", Setting::InARow];
            Error::invalid("the players of a wheel can't be chosen").with_advice(advice)
        } else if players < positions {
            Error::invalid(format!("{players} players cannot cover {positions} positions"))
                .with_advice(phrase!["choose more, or list fewer ", Setting::Positions])
        } else {
            return Ok(());
        };
        Err(error.for_setting(Setting::Choose))
    }
}
