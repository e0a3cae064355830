//! One batter's turn as a sparse matrix: the plate appearance, and then any running before the next one.

use super::layout::Layout;
use super::table::{Quad, Table};
use crate::base::vectorized;
use crate::lineup::score::Game;
use fearless_simd::{f64x4, prelude::*};

/// The chance of going from each row to each other, or the difference between two batters' chances.
pub(crate) struct Turn {
    layout: Layout,
    /// By the row that is left.
    pulling: Matrix,
    /// By the row that is reached.
    pushing: Matrix,
}

/// For each row of a product, the rows that it is a sum of.
struct Matrix {
    lengths: Vec<usize>,
    terms: Vec<Term>,
}

#[derive(Clone, Copy)]
struct Term {
    /// Where the row starts in its table.
    quad: u32,
    chance: f64,
}

/// All the ways that a turn can go, whoever bats.
pub(crate) struct Ways {
    layout: Layout,
    /// By the row that is left, in order of the row that is reached.
    ways: Vec<Vec<Way>>,
}

/// An edge of the chain, and the share of its chance that leads to one row with so many runs.
#[derive(Clone, Copy)]
struct Way {
    to: usize,
    runs: usize,
    edge: usize,
    share: f64,
}

impl Ways {
    pub(crate) fn new(game: &Game, layout: Layout) -> Self {
        let mut ways = vec![Vec::new(); layout.rows];
        for (row, ways) in ways.iter_mut().enumerate() {
            game.turns(row, |edge, share, step| {
                ways.push(Way { to: layout.row_of(step.to), runs: step.runs, edge, share })
            });
            ways.sort_by_key(|way| way.to);
        }
        Self { layout, ways }
    }

    /// The turn of a batter with these `chances` by edge.
    pub(crate) fn turn(&self, chances: &[f64]) -> Turn {
        let Layout { rows, ends, width, .. } = self.layout;
        let mut pulling = vec![Vec::new(); rows];
        let mut pushing = vec![Vec::new(); rows + ends];
        for (from, ways) in self.ways.iter().enumerate() {
            for ways in ways.chunk_by(|one, other| one.to == other.to) {
                let chance = ways.iter().map(|way| way.share * chances[way.edge]).sum();
                pulling[from].push(Term { quad: (ways[0].to * width) as u32, chance });
                pushing[ways[0].to].push(Term { quad: (from * width) as u32, chance });
            }
        }
        Turn { layout: self.layout, pulling: Matrix::new(&pulling), pushing: Matrix::new(&pushing) }
    }

    /// The runs in that turn.
    pub(crate) fn runs(&self, chances: &[f64]) -> Table {
        self.layout.values(|row| self.ways[row].iter().map(|way| way.share * chances[way.edge] * way.runs as f64).sum())
    }
}

impl Turn {
    /// Sets the values `before` the turn from those `after` it. The turn's own runs are left out.
    pub(crate) fn pull(&self, after: &Table, before: &mut Table) {
        self.pulling.multiply(self.layout.width, after, before);
        self.layout.fill_ends(before);
    }

    /// Sets the masses `after` the turn from those `before` it.
    pub(crate) fn push(&self, before: &Table, after: &mut Table) {
        self.pushing.multiply(self.layout.width, before, after);
        self.layout.start_next_innings(after);
    }

    pub(crate) fn pulled(&self, after: &Table) -> Table {
        let mut before = self.layout.zeros();
        self.pull(after, &mut before);
        before
    }

    pub(crate) fn pushed(&self, before: &Table) -> Table {
        let mut after = self.layout.zeros();
        self.push(before, &mut after);
        after
    }

    /// For each row, the rows that [`Self::pull`] sums and their chances.
    pub(crate) fn sums(&self) -> Vec<Vec<(usize, f64)>> {
        let mut terms = self.pulling.terms.iter().map(|term| (term.quad as usize / self.layout.width, term.chance));
        self.pulling.lengths.iter().map(|&length| terms.by_ref().take(length).collect()).collect()
    }

    /// The most terms in one sum.
    pub(crate) fn longest_sum(&self) -> usize {
        self.pulling.lengths.iter().chain(&self.pushing.lengths).copied().max().unwrap_or(0)
    }
}

impl Matrix {
    fn new(rows: &[Vec<Term>]) -> Self {
        Self { lengths: rows.iter().map(Vec::len).collect(), terms: rows.concat() }
    }

    fn multiply(&self, width: usize, table: &Table, product: &mut Table) {
        // Up to twelve innings go in one pass, which reads each term once.
        for first in (0..width).step_by(3) {
            let from = &table.quads[first..];
            let to = &mut product.quads[first..];
            vectorized!(table.level, simd => match width - first {
                1 => self.multiply_columns::<_, 1>(simd, width, from, to),
                2 => self.multiply_columns::<_, 2>(simd, width, from, to),
                _ => self.multiply_columns::<_, 3>(simd, width, from, to),
            });
        }
    }

    /// The first `QUADS` of each row.
    #[inline(always)]
    fn multiply_columns<S: Simd, const QUADS: usize>(&self, simd: S, width: usize, from: &[Quad], to: &mut [Quad]) {
        let mut rest = &self.terms[..];
        for (&length, row) in self.lengths.iter().zip(to.chunks_mut(width)) {
            let terms;
            (terms, rest) = rest.split_at(length);
            let mut sums = [f64x4::splat(simd, 0.0); QUADS];
            for term in terms {
                let quads = &from[term.quad as usize..term.quad as usize + QUADS];
                for (sum, quad) in sums.iter_mut().zip(quads) {
                    *sum = quad.load(simd).mul_add(term.chance, *sum);
                }
            }
            for (quad, sum) in row[..QUADS].iter_mut().zip(sums) {
                quad.set(sum);
            }
        }
    }
}
