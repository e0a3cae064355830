//! What a run of batters does to an inning, in single precision, for the screen.

use super::game::Game;
use super::running::{OVER, START, STATES};
use fearless_simd::{f32x8, prelude::*};

/// A row's columns: the state after the segment; then who leads off next, counted from the segment's first batter, if
/// the inning ends in it; and last the runs scored in it.
pub(super) const ENDS: usize = STATES;
pub(super) const RUNS: usize = 39;
pub(super) const COLUMNS: usize = 40;

pub(super) type Row<T> = [T; COLUMNS];

/// One batter's turn from one state, with the running before it.
#[derive(Default, Clone)]
struct Turn {
    onward: Vec<(usize, f32)>,
    runs: f32,
    /// The chance that the inning ends with this batter still up, and with the next one up.
    ends: [f32; 2],
}

pub(super) struct Builder {
    turns: Vec<Vec<Turn>>,
    /// The last order, and for each of its positions the rows of the segment from there on.
    order: Vec<u8>,
    suffixes: Vec<[Row<f32>; STATES]>,
}

/// The rows with `OUTS` outs, of a batter's `turns` at position `at` and then the `later` batters. Outs never fall, so
/// the columns with fewer stay zero.
#[inline(always)]
fn prepend<S: Simd, const OUTS: usize>(
    simd: S,
    turns: &[Turn; 8],
    later: &[Row<f32>; STATES],
    rows: &mut [Row<f32>; 8],
    at: usize,
) {
    for (row, turn) in rows.iter_mut().zip(turns) {
        let mut sums = [f32x8::splat(simd, 0.0); COLUMNS / 8];
        for &(to, chance) in &turn.onward {
            for (sum, onward) in sums[OUTS..].iter_mut().zip(&later[to].as_chunks::<8>().0[OUTS..]) {
                *sum = f32x8::load_array_ref(simd, onward).mul_add(chance, *sum);
            }
        }
        for (sum, columns) in sums[OUTS..].iter().zip(&mut row.as_chunks_mut::<8>().0[OUTS..]) {
            sum.store_array(columns);
        }
        row[ENDS + at] += turn.ends[0];
        row[ENDS + at + 1] += turn.ends[1];
        row[RUNS] += turn.runs;
    }
}

impl Builder {
    pub(super) fn new(game: &Game) -> Self {
        let batter = |chances: &Vec<f64>| {
            // Columns: the states, the two kinds of end, and the runs.
            let mut rows = [[0.0; STATES + 3]; STATES];
            for state in (0..STATES).rev() {
                let mut row = [0.0; STATES + 3];
                for edge in game.from[state].clone() {
                    row[if game.edges[edge].to == OVER { OVER + 1 } else { game.edges[edge].to }] += chances[edge];
                    row[STATES + 2] += chances[edge] * game.edges[edge].runs as f64;
                }
                for play in &game.between[state] {
                    match rows.get(play.to) {
                        Some(onward) => {
                            row.iter_mut().zip(onward).for_each(|(sum, onward)| *sum += play.chance * onward)
                        }
                        None => row[OVER] += play.chance,
                    }
                    row[STATES + 2] += play.chance * play.runs as f64;
                }
                rows[state] = row;
            }
            let turn = |row: [f64; STATES + 3]| Turn {
                onward: (0..STATES).filter(|&to| row[to] > 0.0).map(|to| (to, row[to] as f32)).collect(),
                runs: row[STATES + 2] as f32,
                ends: [row[OVER] as f32, row[OVER + 1] as f32],
            };
            rows.map(turn).to_vec()
        };
        Self { turns: game.chances.iter().map(batter).collect(), order: Vec::new(), suffixes: Vec::new() }
    }

    /// Sums up `order`, and gives a row for each state that an inning may enter it in. What it shares at its end with
    /// the last order is not worked out again.
    #[inline(always)]
    pub(super) fn build<S: Simd>(&mut self, simd: S, order: &[u8]) -> &[Row<f32>; STATES] {
        if self.order.len() != order.len() {
            let through = std::array::from_fn(|state| std::array::from_fn(|column| f32::from(column == state)));
            (self.order, self.suffixes) = (vec![u8::MAX; order.len()], vec![through; order.len() + 1]);
        }
        let changed = order.iter().zip(&self.order).rposition(|(new, old)| new != old).map_or(0, |last| last + 1);
        for at in (0..changed).rev() {
            let (own, later) = self.suffixes[at..].split_at_mut(1);
            let (rows, turns) = (own[0].as_chunks_mut::<8>().0, self.turns[usize::from(order[at])].as_chunks::<8>().0);
            prepend::<S, 0>(simd, &turns[0], &later[0], &mut rows[0], at);
            prepend::<S, 1>(simd, &turns[1], &later[0], &mut rows[1], at);
            prepend::<S, 2>(simd, &turns[2], &later[0], &mut rows[2], at);
        }
        self.order.copy_from_slice(order);
        &self.suffixes[0]
    }

    /// The last order's rows: those by state, and then one for each batter who may lead off.
    pub(super) fn rows(&self) -> impl Iterator<Item = &Row<f32>> {
        self.suffixes[0].iter().chain(self.suffixes[..self.order.len()].iter().map(|rows| &rows[START]))
    }
}
