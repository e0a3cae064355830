//! Puts the parts together, and bounds with them what a shift of the masses is worth.

use super::average::Average;
use super::doubt::{Doubt, Sources};
use super::lone::{Shapes, lone_effects};
use super::tables::{Layout, Quad, Table};
use super::terms::{Assigned, Terms, ToCome};
use super::traits::TRAITS;
use super::usual::Usual;
use crate::base::Limits;
use crate::lineup::model::Cycle;
use crate::lineup::score::Game;
use fearless_simd::Level;

/// The most memory for the tables that the doubt is worked out from.
const MOST_BYTES: usize = 360 << 20;

pub(crate) struct Expansion {
    pub average: Average,
    pub usual: Usual,
    shapes: Shapes,
    doubt: Doubt,
    /// What rounding in double precision can take off a bound.
    pub margin: f64,
}

impl Expansion {
    /// `None` if the game is too large, or time runs out.
    pub(crate) fn new(game: &Game, level: Level, limits: &Limits) -> Option<Self> {
        let layout = Layout::new(game, level);
        let size = game.size();
        let fits = |tables: usize| tables.saturating_mul(layout.quads()) <= MOST_BYTES / size_of::<Quad>();
        let for_pairs = (size * TRAITS).pow(2);
        if !fits(for_pairs) {
            return None;
        }
        let average = Average::new(game, &Cycle::listed(size), layout, limits)?;
        let usual = Usual::new(&average);
        let lone_effects = lone_effects(&average);
        // Under a run cap the orders shrink too slowly for feedback.
        let tries_feedback = game.caps.runs.is_none() && fits(for_pairs + layout.rows * size * size);
        let sources = Sources { average: &average, lone_effects: &lone_effects, usual: usual.midway(), tries_feedback };
        let (doubt, (shapes, missed)) =
            limits.both(|| Doubt::new(&sources, limits), || Shapes::new(&average, &lone_effects));
        let mut doubt = doubt?;
        doubt.size.add(&missed);

        // No value is larger than this.
        let first_order: f64 = lone_effects.as_flattened().iter().map(Table::largest).sum();
        let all_steps: f64 = doubt.steps.clone().reach().numbers().sum();
        let largest = average.most_runs + first_order + all_steps + doubt.size.largest();
        let margin = margin(&average, largest);
        margin.is_finite().then_some(Self { average, usual, shapes, doubt, margin })
    }

    /// About how far the bound on one shift is above the truth, even if the whole order is known.
    pub(crate) fn usual_doubt(&self) -> f64 {
        self.doubt.usual(&self.average, self.usual.midway())
    }
}

/// No number has been through more roundings than a game's turns and a dot product take. Such an error is made at most
/// once in each turn to come, and the masses of all the shifts together are at most twice the turns.
fn margin(average: &Average, largest: f64) -> f64 {
    let roundings = average.going.len() * average.turn.longest_sum() + average.layout.quads();
    let error = f64::EPSILON * roundings as f64 * largest;
    error * average.most_turns * 2.0 * average.most_turns
}

/// Weighs one shift after another.
pub(crate) struct Weigher<'a> {
    expansion: &'a Expansion,
    shift: Table,
    /// The last shift is worth no more than `doubt` and a term for each batter at their lag.
    pub terms: Terms,
    pub doubt: f64,
}

impl<'a> Weigher<'a> {
    pub(crate) fn new(expansion: &'a Expansion) -> Self {
        Self { expansion, shift: expansion.average.zeros(), terms: Terms::default(), doubt: 0.0 }
    }

    /// The most that `masses` are worth beyond the `usual` ones.
    pub(crate) fn most(&mut self, masses: &Table, usual: &Table, to_come: ToCome) -> Assigned {
        let Expansion { average, shapes, doubt, .. } = self.expansion;
        self.shift.set_to_difference(masses, usual);
        shapes.weigh(&self.shift, &mut self.terms);
        self.doubt = doubt.most(average, &mut self.shift);
        let mut assigned = self.terms.assign(masses.level, to_come);
        assigned.most += self.doubt;
        assigned
    }
}
