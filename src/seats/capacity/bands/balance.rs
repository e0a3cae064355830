//! Picks the shares, so that the two bands of a seat agree on whether it is taken.
//!
//! Each band draws one of its seatings at random, with a weight of `exp(sharpness * worth)`. Seat by seat, the shares
//! are moved until both bands give the same odds of that seat being taken. Each move lowers a smooth version of the
//! bound, which comes closer to the bound itself as the sharpness rises. Comparing only the bands' best seatings
//! would soon stall on ties.
//!
//! The odds come from the weight of all paths to a node and of all paths from it. A pass in one direction uses up the
//! weights that the pass in the other left, and leaves its own in their place.

use super::cut::{Bands, Place};
use super::diagram::Layer;
use super::outlook::Outlook;
use crate::base::Limits;
use crate::seats::capacity::graph::Node;
use index_vec::IndexVec;
use std::iter::zip;

/// A share stays within this of a half, so that no sum of shares overflows.
const LEEWAY: f64 = 1.5;
/// The sharpness of the first stage. That of the last grows with their number, as a high one moves shares slowly.
const FIRST_SHARPNESS: f64 = 4.0;
const SHARPNESS_PER_STAGE: f64 = 5.0;
/// With more, the weights of a deep band would leave the range of an `f64`.
const MOST_SHARPNESS: f64 = 64.0;

pub(crate) struct Balance {
    pub bands: Bands,
    /// The share of each seat that goes to the band of its own core.
    shares: IndexVec<Node, f64>,
    /// By band, layer and node. Only the ratios within a layer mean anything.
    weights: Vec<Vec<Vec<f64>>>,
}

#[derive(Clone, Copy)]
enum Way {
    Forward,
    Backward,
}

impl Balance {
    /// Starts from equal shares.
    pub(crate) fn new(bands: Bands) -> Self {
        let shares = bands.places.iter().map(|places| if places.lent.is_some() { 0.5 } else { 1.0 }).collect();
        let weights_of = |layers: &Vec<Layer>| {
            let sizes = layers.iter().map(|layer| layer.skip.len()).chain([1]);
            sizes.map(|size| vec![1.0; size]).collect()
        };
        let weights = bands.layers.iter().map(weights_of).collect();
        Self { bands, shares, weights }
    }

    /// Balances in `stages` of rising sharpness, or in as many of them as there is time for.
    pub(crate) fn settle(&mut self, stages: u64, limits: &Limits) {
        let last = (stages as f64 * SHARPNESS_PER_STAGE).min(MOST_SHARPNESS);
        for stage in (0..stages).take_while(|_| !limits.is_over()) {
            let progress = stage as f64 / (stages - 1).max(1) as f64;
            self.stage(FIRST_SHARPNESS * libm::pow(last / FIRST_SHARPNESS, progress));
        }
    }

    fn stage(&mut self, sharpness: f64) {
        let seats = self.shares.indices();
        // The weights that are there belong to another sharpness.
        for seat in seats.clone().rev() {
            self.pass(seat, sharpness, Way::Backward);
        }
        for seat in seats.clone() {
            self.even_out(seat, sharpness);
            self.pass(seat, sharpness, Way::Forward);
        }
        for seat in seats.rev() {
            self.even_out(seat, sharpness);
            self.pass(seat, sharpness, Way::Backward);
        }
    }

    /// The bounds that the shares give as they stand.
    pub(crate) fn outlook(&self) -> Outlook<'_> {
        Outlook::new(&self.bands, &self.shares)
    }

    fn even_out(&mut self, seat: Node, sharpness: f64) {
        let places = self.bands.places[seat];
        let Some(lent) = places.lent else { return };
        let lead = libm::log(self.odds(lent) / self.odds(places.own)) / sharpness;
        // Weights that have left the range of an `f64` tell nothing.
        if lead.is_finite() {
            self.shares[seat] = 0.5 + (lead / 2.0).clamp(-LEEWAY, LEEWAY);
        }
    }

    /// The odds that a band takes a seat, if its share of that seat were 0.
    fn odds(&self, Place { band, layer }: Place) -> f64 {
        let arcs = &self.bands.layers[band][layer];
        let before = &self.weights[band][layer];
        let after = &self.weights[band][layer + 1];
        let through = |arcs: &[u32]| zip(before, arcs).map(|(weight, &to)| weight * after[to as usize]).sum::<f64>();
        through(&arcs.take) / through(&arcs.skip)
    }

    /// Carries the weights past a seat, in each of its bands.
    fn pass(&mut self, seat: Node, sharpness: f64, way: Way) {
        let own = self.shares[seat];
        for (Place { band, layer }, share) in zip(self.bands.places[seat].all(), [own, 1.0 - own]) {
            let arcs = &self.bands.layers[band][layer];
            let (before, after) = self.weights[band].split_at_mut(layer + 1);
            let taking = libm::exp(sharpness * share);
            match way {
                Way::Forward => carry_forward(arcs, taking, &before[layer], &mut after[0]),
                Way::Backward => carry_backward(arcs, taking, &mut before[layer], &after[0]),
            }
        }
    }
}

/// Taking the seat multiplies a path's weight by `taking`. Dividing by node 0's keeps the weights from growing.
fn carry_forward(arcs: &Layer, taking: f64, before: &[f64], after: &mut [f64]) {
    let scale = before[0].recip();
    after.fill(0.0);
    for (arcs, factor) in [(&arcs.skip, scale), (&arcs.take, scale * taking)] {
        for (weight, &to) in zip(before, arcs) {
            after[to as usize] += weight * factor;
        }
    }
}

fn carry_backward(arcs: &Layer, taking: f64, before: &mut [f64], after: &[f64]) {
    let scale = after[0].recip();
    for (weight, &to) in zip(&mut *before, &arcs.skip) {
        *weight = after[to as usize] * scale;
    }
    for (weight, &to) in zip(before, &arcs.take) {
        *weight += after[to as usize] * (scale * taking);
    }
}
