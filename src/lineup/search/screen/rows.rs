//! How a half of a cycle is laid out for the screen, in single precision.
//!
//! A half has a row for each state that an inning may enter it in, and then one for each of its batters who may lead
//! an inning off. A row says what becomes of that inning. Its columns are:
//!
//! - from 0, the chance of each state after the half's last batter;
//! - from [`ENDS`], the chance that the inning ends in the half, by who leads off next, counted from its first batter;
//! - at [`RUNS`], the runs scored in the half.
//!
//! Under a run cap it also matters how many runs the inning has. With the state, the count of its batters so far tells
//! that. So the rows by state come in *layers*, one for each count. Without a cap there is one layer.

use crate::lineup::model::STATES;
use fearless_simd::{f32x8, prelude::*};
use index_vec::define_index_type;

pub(crate) const LANES: usize = 8;

pub(super) const ENDS: usize = STATES;
pub(super) const RUNS: usize = 39;
/// Five whole vectors.
pub(super) const COLUMNS: usize = 40;

/// All of a split's tails are kept at once, and this many batters have 720. The longest head then has 14, whose ends
/// just fit a row.
const LONGEST_TAIL: usize = 6;

/// How many of so many batters form the tail.
pub(crate) fn tail_length(size: usize) -> usize {
    (size / 2).min(LONGEST_TAIL)
}

define_index_type! {
    /// A tail's place in its block of eight.
    pub(crate) struct Lane = u8;
    DISABLE_MAX_INDEX_CHECK = true;
}

pub(super) type Row<T> = [T; COLUMNS];

/// One number of a head, or of eight tails.
pub(super) trait Cell: Copy {
    fn load<S: Simd>(&self, simd: S) -> f32x8<S>;
}

/// A head is the same in every lane.
impl Cell for f32 {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::splat(simd, *self)
    }
}

/// One number of eight tails.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Lanes(pub [f32; LANES]);

impl Cell for Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }
}

impl Lanes {
    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, value: f32x8<S>) {
        self.0 = value.to_array();
    }
}

/// A head, or eight tails.
#[derive(Clone, Copy)]
pub(crate) struct Half<'a, T> {
    pub(super) rows: &'a [Row<T>],
    /// For each state at its start, no fewer runs than the inning still brings.
    pub(super) ceiling: &'a [T; STATES],
    pub(super) layers: usize,
}

impl<T> Half<'_, T> {
    #[inline(always)]
    pub(super) fn batters(&self) -> usize {
        self.rows.len() - self.layers * STATES
    }

    /// The row of an inning that its batter at `place` leads off.
    #[inline(always)]
    pub(super) fn led_off_by(&self, place: usize) -> &Row<T> {
        &self.rows[self.layers * STATES + place]
    }

    /// The rows from those of an inning that has had so many `batters`, if one can.
    #[inline(always)]
    pub(super) fn entered_after(&self, batters: usize) -> Option<&[Row<T>]> {
        (batters < self.layers).then(|| &self.rows[batters * STATES..])
    }
}
