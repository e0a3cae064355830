//! Drops each state that another *dominates*: one that is worth as much, and rules out no seat that it leaves free.
//!
//! The kept states are stored sideways, 512 to a page: for each seat, a row with one bit for each state that leaves it
//! free. A state is dominated if the rows of its own free seats have a bit in common.
//!
//! All that uses vectors here is inlined always, so that it is compiled for the instructions that were picked.

use super::mask::Mask;
use super::state::{STATES_PER_LOOK, State};
use crate::base::Limits;
use fearless_simd::{prelude::*, u64x8};

/// One bit for each state of a page.
type Row = [u64; 8];
/// The states in a page.
const PAGE: usize = 512;
/// The rows that are combined between two tests for a bit in common.
const BATCH: usize = 8;

/// Of `states`, best first, those that no earlier one dominates; `None` when time is up.
#[inline(always)]
pub(super) fn undominated<S: Simd, const W: usize>(
    simd: S,
    states: &[State<W>],
    limits: &Limits,
) -> Option<Vec<State<W>>> {
    // A seat that every state leaves free tells none apart.
    let contested = states.iter().fold(Mask::EMPTY, |all, state| all.with(state.blocked));
    // The last row of a page marks the places in use. Every state has it, so it also pads the last batch.
    let in_use = contested.bits().last().map_or(0, |last| last + 1);
    let mut pages = Pages { rows: Vec::new(), height: in_use + 1 };
    let mut kept = Vec::new();
    let mut own_rows = Vec::new();
    for (seen, state) in states.iter().enumerate() {
        if seen.is_multiple_of(STATES_PER_LOOK) && limits.is_over() {
            return None;
        }
        own_rows.clear();
        own_rows.extend(contested.without(state.blocked).bits());
        own_rows.resize((own_rows.len() + 1).next_multiple_of(BATCH), in_use);
        if !pages.any_state_has(simd, &own_rows) {
            pages.insert(kept.len(), &own_rows);
            kept.push(*state);
        }
    }
    Some(kept)
}

struct Pages {
    rows: Vec<Row>,
    /// The rows in a page.
    height: usize,
}

impl Pages {
    #[inline(always)]
    fn any_state_has<S: Simd>(&self, simd: S, rows: &[usize]) -> bool {
        // A state that is dominated at all is most often so by one of nearly the same worth.
        for page in self.rows.chunks_exact(self.height).rev() {
            if have_a_bit_in_common(simd, page, rows) {
                return true;
            }
        }
        false
    }

    /// Records that the kept state with this number has `rows`.
    #[inline(always)]
    fn insert(&mut self, number: usize, rows: &[usize]) {
        let page_start = number / PAGE * self.height;
        let place = number % PAGE;
        self.rows.resize(page_start + self.height, Row::default());
        for &row in rows {
            self.rows[page_start + row][place / 64] |= 1 << (place % 64);
        }
    }
}

#[inline(always)]
fn have_a_bit_in_common<S: Simd>(simd: S, page: &[Row], rows: &[usize]) -> bool {
    let mut common = u64x8::splat(simd, u64::MAX);
    let (batches, _) = rows.as_chunks::<BATCH>();
    for batch in batches {
        for &row in batch {
            common &= u64x8::load_array_ref(simd, &page[row]);
        }
        if !common.simd_ne(0).any_true() {
            return false;
        }
    }
    true
}
