//! The most seats without a clash, when the clashes form a bipartite graph.
//!
//! Two clashing seats hold one student at most, so `k` disjoint clashing pairs cost `k` seats. By Kőnig's theorem the
//! largest such matching is all that is lost, which makes it both the method and the proof. In the row `A B C`, the
//! pair `A B` shows that three seats hold two students.
//!
//! The matching is found by push-relabel with global relabelling (Cherkassky, Goldberg, Martin, Setubal and Stolfi),
//! which copes with the long augmenting paths of a grid far better than Hopcroft-Karp.

use std::collections::VecDeque;

/// No seat, or no path. It lies past the end of every list, so the bounds check of a look-up also tests for it.
const NONE: u32 = u32::MAX;
/// Pushes leave the distances too low, so they are made exact again after one push for every so many seats.
const SEATS_PER_PUSH: usize = 4;

/// Clashes in which every seat is on the left or the right side, and only clashes across.
pub(super) trait Bipartite {
    /// One more than the largest seat number.
    fn size(&self) -> usize;
    fn left(&self) -> impl Iterator<Item = u32>;
    fn right(&self) -> impl Iterator<Item = u32>;
    fn clashes(&self, seat: u32) -> impl Iterator<Item = u32>;
}

pub(super) struct Matching {
    /// Each seat's partner, or [`NONE`].
    mate: Vec<u32>,
    /// For a right seat, no more than the pairs on the shortest alternating path to a free one; [`NONE`] if no path.
    distance: Vec<u32>,
}

impl Matching {
    pub(super) fn maximum(graph: &impl Bipartite) -> Self {
        let size = graph.size();
        let mut matching = Self { mate: vec![NONE; size], distance: vec![0; size] };
        let mut unpaired = matching.pair_greedily(graph);
        let mut queue = Vec::new();
        loop {
            // The last round ends here too, since `seats` needs exact distances.
            matching.relabel(graph, &mut queue);
            if unpaired.is_empty() {
                return matching;
            }
            for _ in 0..=size / SEATS_PER_PUSH {
                let Some(seat) = unpaired.pop_front() else { break };
                if let Some(evicted) = matching.push(graph, seat) {
                    unpaired.push_back(evicted);
                }
            }
        }
    }

    /// Gives each left seat the first partner that is free, and returns those that found none.
    fn pair_greedily(&mut self, graph: &impl Bipartite) -> VecDeque<u32> {
        let mut unpaired = VecDeque::new();
        for seat in graph.left() {
            match graph.clashes(seat).find(|&other| self.mate[other as usize] == NONE) {
                Some(other) => self.pair(seat, other),
                None => unpaired.push_back(seat),
            }
        }
        unpaired
    }

    fn pair(&mut self, left: u32, right: u32) {
        self.mate[left as usize] = right;
        self.mate[right as usize] = left;
    }

    /// Gives `seat` the partner nearest to a free one, and returns the seat that this leaves alone.
    fn push(&mut self, graph: &impl Bipartite, seat: u32) -> Option<u32> {
        let mut nearest = NONE;
        let mut least = NONE;
        let mut second_least = NONE;
        for other in graph.clashes(seat) {
            let distance = self.distance[other as usize];
            second_least = second_least.min(distance.max(least));
            if distance < least {
                nearest = other;
                least = distance;
            }
        }
        // A seat with no path to a free one will never have one, and stays unpaired.
        if nearest == NONE {
            return None;
        }
        let evicted = self.mate[nearest as usize];
        self.pair(seat, nearest);
        // A path from the new partner now leads through `seat` to its next best choice.
        self.distance[nearest as usize] = second_least.saturating_add(1);
        if evicted == NONE {
            return None;
        }
        self.mate[evicted as usize] = NONE;
        Some(evicted)
    }

    /// Makes every distance exact, by a search outward from the free right seats. `queue` is scratch space.
    fn relabel(&mut self, graph: &impl Bipartite, queue: &mut Vec<u32>) {
        self.distance.fill(NONE);
        queue.clear();
        queue.extend(graph.right().filter(|&seat| self.mate[seat as usize] == NONE));
        for &seat in queue.iter() {
            self.distance[seat as usize] = 0;
        }
        let mut next = 0;
        while let Some(&seat) = queue.get(next) {
            next += 1;
            let further = self.distance[seat as usize] + 1;
            for other in graph.clashes(seat) {
                let mate = self.mate[other as usize];
                if let Some(distance) = self.distance.get_mut(mate as usize)
                    && *distance == NONE
                {
                    *distance = further;
                    queue.push(mate);
                }
            }
        }
    }

    /// A largest set of seats without a clash: every free seat, and one of each pair. That is the right one if it has
    /// a path to a free seat, and else the left one.
    pub(super) fn seats(&self, graph: &impl Bipartite) -> Vec<u32> {
        let has_path = |seat: u32| self.distance.get(seat as usize).is_some_and(|&distance| distance != NONE);
        let left = graph.left().filter(|&seat| !has_path(self.mate[seat as usize]));
        let right = graph.right().filter(|&seat| has_path(seat));
        let mut seats: Vec<u32> = left.chain(right).collect();
        seats.sort_unstable();
        seats
    }

    /// The pairs, each with its left seat first.
    pub(super) fn pairs<'a>(&'a self, graph: &'a impl Bipartite) -> impl Iterator<Item = [u32; 2]> + 'a {
        graph.left().map(|seat| [seat, self.mate[seat as usize]]).filter(|&[_, mate]| mate != NONE)
    }
}
