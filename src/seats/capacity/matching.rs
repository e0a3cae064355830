//! The most seats without a clash, when the clashes form a bipartite graph.
//!
//! Two clashing seats hold one student at most, so `k` disjoint clashing pairs cost `k` seats. By Kőnig's theorem the
//! largest such matching is all that is lost, which makes it both the method and the proof. In the row `A B C`, the
//! pair `A B` shows that three seats hold two students.
//!
//! The matching is found by push-relabel with global relabelling (Cherkassky, Goldberg, Martin, Setubal and Stolfi),
//! which copes with the long augmenting paths of a grid far better than Hopcroft-Karp.

use std::collections::VecDeque;

pub(in crate::seats) const NONE: u32 = u32::MAX;

/// Clashes in which every seat is on the left or the right side, and only clashes across.
pub(in crate::seats) trait Bipartite {
    /// One more than the largest seat number.
    fn size(&self) -> usize;
    fn left(&self) -> impl Iterator<Item = u32>;
    fn right(&self) -> impl Iterator<Item = u32>;
    fn clashes(&self, seat: u32) -> impl Iterator<Item = u32>;
}

pub(in crate::seats) struct Matching {
    /// Each seat's partner, or [`NONE`].
    pub mate: Vec<u32>,
    /// For a right seat, no more than the pairs on the shortest alternating path to a free one; [`NONE`] if no path.
    distance: Vec<u32>,
}

impl Matching {
    pub(in crate::seats) fn maximum(graph: &impl Bipartite) -> Self {
        let size = graph.size();
        let mut this = Self { mate: vec![NONE; size], distance: vec![0; size] };
        let mut free = VecDeque::new();
        for seat in graph.left() {
            match graph.clashes(seat).find(|&other| this.mate[other as usize] == NONE) {
                Some(other) => this.pair(seat, other),
                None => free.push_back(seat),
            }
        }
        let mut queue = Vec::new();
        loop {
            this.relabel(graph, &mut queue);
            if free.is_empty() {
                return this;
            }
            for _ in 0..=size / 4 {
                let Some(seat) = free.pop_front() else { break };
                free.extend(this.push(graph, seat));
            }
        }
    }

    fn pair(&mut self, left: u32, right: u32) {
        self.mate[left as usize] = right;
        self.mate[right as usize] = left;
    }

    /// Gives `seat` the partner nearest to a free one, and returns the seat that this leaves alone.
    fn push(&mut self, graph: &impl Bipartite, seat: u32) -> Option<u32> {
        let (mut nearest, mut least, mut second) = (NONE, NONE, NONE);
        for other in graph.clashes(seat) {
            let distance = self.distance[other as usize];
            second = second.min(distance.max(least));
            if distance < least {
                (nearest, least) = (other, distance);
            }
        }
        let evicted = *self.mate.get(nearest as usize)?;
        self.pair(seat, nearest);
        self.distance[nearest as usize] = second.saturating_add(1);
        *self.mate.get_mut(evicted as usize)? = NONE;
        Some(evicted)
    }

    /// Makes every distance exact, by a search outward from the free right seats.
    fn relabel(&mut self, graph: &impl Bipartite, queue: &mut Vec<u32>) {
        self.distance.fill(NONE);
        queue.clear();
        queue.extend(graph.right().filter(|&seat| self.mate[seat as usize] == NONE));
        queue.iter().for_each(|&seat| self.distance[seat as usize] = 0);
        let mut next = 0;
        while let Some(&seat) = queue.get(next) {
            next += 1;
            let further = self.distance[seat as usize] + 1;
            for other in graph.clashes(seat) {
                let mate = self.mate[other as usize];
                if let Some(distance @ &mut NONE) = self.distance.get_mut(mate as usize) {
                    *distance = further;
                    queue.push(mate);
                }
            }
        }
    }

    /// A largest set of seats without a clash: every free seat, and one of each pair.
    pub(in crate::seats) fn seats(&self, graph: &impl Bipartite) -> Vec<u32> {
        let reached = |seat: u32| self.distance.get(seat as usize).is_some_and(|&distance| distance != NONE);
        let left = graph.left().filter(|&seat| !reached(self.mate[seat as usize]));
        let mut seats: Vec<u32> = left.chain(graph.right().filter(|&seat| reached(seat))).collect();
        seats.sort_unstable();
        seats
    }

    pub(in crate::seats) fn pairs<'a>(&'a self, graph: &'a impl Bipartite) -> impl Iterator<Item = (u32, u32)> + 'a {
        graph.left().map(|seat| (seat, self.mate[seat as usize])).filter(|&(_, mate)| mate != NONE)
    }
}
