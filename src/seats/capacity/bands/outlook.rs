//! The most that each band can still gain from each of its nodes, in whole numbers.

use super::cut::{Bands, Place};
use super::diagram::Layer;
use crate::seats::capacity::graph::Node;
use index_vec::IndexSlice;
use std::iter::zip;

/// A number of seats, in parts of [`SEAT`]. It has room for a million seats with the largest share each.
pub(crate) type Worth = i32;
pub(crate) const SEAT: Worth = 1 << 10;

pub(crate) struct Outlook<'a> {
    bands: &'a Bands,
    /// By band, layer and node, what the best path from there is worth.
    ahead: Vec<Vec<Vec<Worth>>>,
}

impl<'a> Outlook<'a> {
    /// `shares` has the share of each seat that goes to the band of its own core.
    pub(crate) fn new(bands: &'a Bands, shares: &IndexSlice<Node, [f64]>) -> Self {
        let mut ahead: Vec<_> = bands.layers.iter().map(|layers| vec![vec![0]; layers.len() + 1]).collect();
        for (seat, places) in bands.places.iter_enumerated().rev() {
            let lent = places.lent.map_or(0, |_| ((1.0 - shares[seat]) * f64::from(SEAT)).round() as Worth);
            for (Place { band, layer }, share) in zip(places.all(), [SEAT - lent, lent]) {
                let arcs = &bands.layers[band][layer];
                let after = &ahead[band][layer + 1];
                let mut best: Vec<Worth> = arcs.skip.iter().map(|&to| after[to as usize]).collect();
                for (best, &to) in zip(&mut best, &arcs.take) {
                    *best = (*best).max(share + after[to as usize]);
                }
                ahead[band][layer] = best;
            }
        }
        Self { bands, ahead }
    }

    /// How many bands there are.
    pub(crate) fn bands(&self) -> usize {
        self.ahead.len()
    }

    /// No seating of the room is worth more.
    pub(crate) fn promise(&self) -> Worth {
        self.ahead.iter().map(|band| band[0][0]).sum()
    }

    /// The way of each band through `seats`, which follow each other and are no more than 32.
    pub(crate) fn legs(&self, seats: impl Iterator<Item = Node>) -> Vec<Leg<'_>> {
        let mut legs: Vec<Leg<'_>> = Vec::new();
        for (bit, seat) in seats.enumerate() {
            for Place { band, layer } in self.bands.places[seat].all() {
                let ahead = &self.ahead[band];
                let at = legs.iter().position(|leg| leg.band == band).unwrap_or(legs.len());
                if at == legs.len() {
                    legs.push(Leg { band, layers: Vec::new(), before: &ahead[layer], after: &[] });
                }
                legs[at].layers.push((1 << bit, &self.bands.layers[band][layer]));
                legs[at].after = &ahead[layer + 1];
            }
        }
        legs
    }
}

/// The layers of one band among a few seats.
pub(crate) struct Leg<'a> {
    pub band: usize,
    /// Each with the bit of its seat.
    layers: Vec<(u32, &'a Layer)>,
    before: &'a [Worth],
    after: &'a [Worth],
}

impl Leg<'_> {
    /// The node that the band comes to from `start`, if the seats with a bit in `taken` are taken.
    #[inline]
    pub(crate) fn end(&self, start: u32, taken: u32) -> u32 {
        self.layers.iter().fold(start, |node, &(bit, layer)| {
            let arcs = if taken & bit == 0 { &layer.skip } else { &layer.take };
            arcs[node as usize]
        })
    }

    /// How much less the band can gain after that than before.
    #[inline]
    pub(crate) fn fall(&self, start: u32, taken: u32) -> Worth {
        self.before[start as usize] - self.after[self.end(start, taken) as usize]
    }
}
