//! The masses that are usual at a slot, given who has batted before it but not in what order.
//!
//! They are those of the average game, with each earlier batter's departure averaged over the earlier slots. No bound
//! rests on their being right. The nearer they are to an order's own, the closer its bound is.

use super::average::Average;
use super::tables::{Table, Turn};
use crate::lineup::model::{BatterId, Batters};
use index_vec::{IndexVec, index_vec};

pub(crate) struct Usual {
    /// By the slots that are past, from none to all: how often the average game meets each situation there.
    average: Vec<Table>,
    /// Likewise, what each batter adds by having one of those slots.
    added: Vec<IndexVec<BatterId, Table>>,
    /// By the number of slots at the end of the lap, what each batter adds at the first slot by having one of those and
    /// not an earlier one.
    added_by_ending: Vec<IndexVec<BatterId, Table>>,
}

impl Usual {
    pub(super) fn new(game: &Average) -> Self {
        let first_pitch = game.layout.first_pitch();
        let mut average = vec![game.over_laps(&first_pitch, game.laps(), Turn::push)];
        let mut added = vec![index_vec![game.zeros(); game.size()]];
        for past in 1..game.size() {
            let before = &average[past - 1];
            let add_slot = |(departure, earlier): (&Turn, &Table)| {
                let mut sum = departure.pushed(before);
                sum.add_times(&game.turn.pushed(earlier), (past - 1) as f64);
                sum.scale(1.0 / past as f64);
                sum
            };
            added.push(game.departures.iter().zip(&added[past - 1]).map(add_slot).collect());
            average.push(game.turn.pushed(before));
        }
        // The lap must close: what leaves the last slot is what meets the first, but for the game's start.
        let mut round_again = average[0].clone();
        round_again.add_times(&first_pitch, -1.0);
        average.push(round_again);
        added.push(added[0].clone());
        let added_by_ending = added_by_ending(game, &average);
        Self { average, added, added_by_ending }
    }

    pub(crate) fn after(&self, placed: Batters) -> Table {
        let mut masses = self.average[placed.len()].clone();
        for batter in placed.iter() {
            masses.add(&self.added[placed.len()][batter]);
        }
        masses
    }

    /// The masses at the first slot if the lap ends with the batters in `tail`, and those that then leave the last.
    pub(crate) fn round_the_lap(&self, tail: Batters) -> [Table; 2] {
        [0, self.average.len() - 1].map(|past| {
            let mut masses = self.average[past].clone();
            for batter in tail.iter() {
                masses.add(&self.added_by_ending[tail.len()][batter]);
            }
            masses
        })
    }

    /// [`Self::after`] for `placed` without each of `batters` in turn.
    pub(crate) fn before_each(&self, placed: Batters, batters: Batters, mut visit: impl FnMut(BatterId, &Table)) {
        let added = &self.added[placed.len() - 1];
        let mut with_all = self.average[placed.len() - 1].clone();
        for batter in placed.iter() {
            with_all.add(&added[batter]);
        }
        let mut masses = with_all.clone();
        for batter in batters.iter() {
            masses.set_to_difference(&with_all, &added[batter]);
            visit(batter, &masses);
        }
    }

    /// The average game's masses at the middle slot.
    pub(super) fn midway(&self) -> &Table {
        &self.average[self.average.len() / 2]
    }
}

fn added_by_ending(game: &Average, average: &[Table]) -> Vec<IndexVec<BatterId, Table>> {
    let size = game.size();
    let mut by_length = vec![IndexVec::new(); size];
    for departure in &game.departures {
        // By slot, what the batter's departure there leaves at the end of the lap.
        let at_end =
            |slot: usize| (slot + 1..size).fold(departure.pushed(&average[slot]), |now, _| game.turn.pushed(&now));
        let by_slot: Vec<Table> = (0..size).map(at_end).collect();
        for (length, added) in by_length.iter_mut().enumerate() {
            let mut sum = game.zeros();
            for (slot, left) in by_slot.iter().enumerate() {
                let share = if slot + length < size { -1.0 / (size - length) as f64 } else { 1.0 / length as f64 };
                sum.add_times(left, share);
            }
            added.push(sum);
        }
    }
    by_length
}
