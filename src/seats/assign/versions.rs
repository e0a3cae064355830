//! Deals the versions of the paper in one room: first so that touching seats differ, then evenly, then so that the
//! nearest students differ.
//!
//! The start is the best of some regular patterns and a colouring by backtracking. Local search then swaps two
//! versions along a Kempe chain, which cannot make touching seats alike, or between two students.

use crate::base::Random;
use crate::base::Result;
use crate::seats::capacity::graph::Graph;
use crate::seats::model::shape::Shape;

const TOUCHING: f64 = 1e4;
/// How far "near" goes, in spacings between the students.
const REACH: f64 = 2.3;

struct Dealer {
    /// For each student, the others nearby and what sharing a version with them costs.
    near: Vec<Vec<(usize, f64)>>,
    kept: Vec<Option<usize>>,
    /// How many of each version the room should have.
    targets: Vec<usize>,
    /// What one paper too many costs.
    uneven: f64,
}

/// Gives a version from 0 to each student of a room, who sits in `seats` and may have `kept` one. `totals` counts the
/// papers of each version so far, and is brought up to date. Also gives the touching pairs that share a version.
pub(in crate::seats) fn deal(
    shape: &Shape<'_>,
    seats: &[u32],
    kept: Vec<Option<usize>>,
    totals: &mut [usize],
    random: &mut Random,
) -> Result<(Vec<usize>, usize)> {
    let room = shape.room;
    let touch = shape.reach(crate::seats::model::Rule::Around);
    let sparseness = (room.seats.len() as f64 / seats.len().max(1) as f64).sqrt().min(4.0);
    let reach = (REACH * sparseness * touch / 1.4).max(touch);
    let mut occupied = vec![false; room.seats.len()];
    seats.iter().for_each(|&seat| occupied[seat as usize] = true);
    let graph =
        Graph::within(room, reach, |a, b| occupied[a] && occupied[b] && room.distance(a, b) <= reach)?.only(seats);
    let cost = |a: usize, b: usize| {
        let (a, b) = (seats[a] as usize, seats[b] as usize);
        f64::from(shape.touches(a, b)) * TOUCHING + (touch / room.distance(a, b).max(touch / 2.0)).powi(6) / 64.0
    };
    let near = graph
        .seats()
        .map(|a| graph.near(a).iter().map(|&b| (b as usize, cost(a as usize, b as usize))).collect())
        .collect();

    let versions = totals.len();
    let mut targets = vec![0; versions];
    kept.iter().flatten().for_each(|&version| targets[version] += 1);
    for _ in kept.iter().filter(|kept| kept.is_none()) {
        let least =
            (0..versions).min_by_key(|&version| (totals[version] + targets[version], targets[version])).unwrap_or(0);
        targets[least] += 1;
    }
    let mut dealer = Dealer { near, kept, targets, uneven: TOUCHING / 100.0 };

    let cell = |at: usize| {
        room.seats[seats[at] as usize].at.map_or([at, 0], |point| {
            [(point.x / shape.spacing.width).round().rem_euclid(5040.0) as usize, room.seats[seats[at] as usize].row]
        })
    };
    let pattern = |(across, step): (usize, usize)| {
        let version = |[x, y]: [usize; 2]| if step == 0 { x % 2 * 2 + y % 2 } else { x / across + step * y };
        (0..seats.len()).map(|at| dealer.kept[at].unwrap_or(version(cell(at)) % versions)).collect::<Vec<_>>()
    };
    let starts = [(1, 0), (1, 1), (2, 1), (1, 2), (2, 2), (1, 3)].map(pattern).into_iter().chain(dealer.colour());
    let mut dealt = starts.min_by(|a, b| dealer.cost(a).total_cmp(&dealer.cost(b))).unwrap_or_default();
    dealer.improve(&mut dealt, random);
    if dealer.alike(&dealt) > 0 {
        dealer.uneven = 100.0 * TOUCHING;
        dealer.improve(&mut dealt, random);
    }
    dealt.iter().for_each(|&version| totals[version] += 1);
    let alike = dealer.alike(&dealt);
    Ok((dealt, alike))
}

impl Dealer {
    fn touching(&self, student: usize) -> impl Iterator<Item = usize> {
        self.near[student].iter().filter(|&&(_, cost)| cost >= TOUCHING).map(|&(other, _)| other)
    }

    fn alike(&self, dealt: &[usize]) -> usize {
        (0..dealt.len()).map(|a| self.touching(a).filter(|&b| a < b && dealt[a] == dealt[b]).count()).sum()
    }

    fn local(&self, dealt: &[usize], student: usize) -> f64 {
        self.near[student].iter().filter(|&&(other, _)| dealt[other] == dealt[student]).map(|&(_, cost)| cost).sum()
    }

    fn counts(&self, dealt: &[usize]) -> Vec<usize> {
        let mut counts = vec![0; self.targets.len()];
        dealt.iter().for_each(|&version| counts[version] += 1);
        counts
    }

    fn cost(&self, dealt: &[usize]) -> f64 {
        let surplus: usize =
            self.counts(dealt).iter().zip(&self.targets).map(|(count, target)| count.saturating_sub(*target)).sum();
        (0..dealt.len()).map(|student| self.local(dealt, student)).sum::<f64>() / 2.0 + surplus as f64 * self.uneven
    }

    /// Versions with no touching pair alike, by backtracking outward from student to student, within a fixed effort.
    fn colour(&self) -> Option<Vec<usize>> {
        let (students, versions) = (self.kept.len(), self.targets.len());
        let (mut order, mut seen) = (Vec::new(), vec![false; students]);
        for first in 0..students {
            let mut next = order.len();
            order.extend((!std::mem::replace(&mut seen[first], true)).then_some(first));
            while let Some(&student) = order.get(next) {
                order.extend(self.touching(student).filter(|&other| !std::mem::replace(&mut seen[other], true)));
                next += 1;
            }
        }
        order.retain(|&student| self.kept[student].is_none());
        let (mut dealt, mut tried, mut depth) = (self.kept.clone(), vec![0; students], 0);
        for _ in 0..100 * students + 10_000 {
            let Some(&student) = order.get(depth) else { return dealt.into_iter().collect() };
            dealt[student] = (tried[student]..versions)
                .find(|&version| self.touching(student).all(|other| dealt[other] != Some(version)));
            tried[student] = dealt[student].map_or(0, |version| version + 1);
            depth = if dealt[student].is_some() { depth + 1 } else { depth.checked_sub(1)? };
        }
        None
    }

    fn improve(&self, dealt: &mut [usize], random: &mut Random) {
        let free: Vec<usize> = (0..dealt.len()).filter(|&student| self.kept[student].is_none()).collect();
        let (mut counts, mut chain) = (self.counts(dealt), Vec::new());
        let rounds = if free.is_empty() { 0 } else { 60 * free.len() + 2_000 };
        for round in 0..rounds {
            let student = free[random.below(free.len())];
            let partner = free[random.below(free.len())];
            let pair = [dealt[student], if round % 3 == 0 { random.below(counts.len()) } else { dealt[partner] }];
            if pair[0] == pair[1] {
                continue;
            }
            chain.clear();
            chain.push(student);
            if round % 3 != 0 {
                chain.push(partner);
            }
            let mut next = if round % 2 == 0 { 0 } else { chain.len() };
            while let Some(&member) = chain.get(next).filter(|_| chain.len() < 64) {
                for other in self.touching(member).filter(|&other| pair.contains(&dealt[other])) {
                    if !chain.contains(&other) {
                        chain.push(other);
                    }
                }
                next += 1;
            }
            if chain.iter().any(|&member| self.kept[member].is_some()) {
                continue;
            }
            let mut swap = |dealt: &mut [usize]| {
                let surplus = |counts: &[usize]| {
                    pair.iter().map(|&version| counts[version].saturating_sub(self.targets[version])).sum::<usize>()
                        as f64
                };
                let mut change = -self.uneven * surplus(&counts);
                for &member in &chain {
                    change -= self.local(dealt, member);
                    counts[dealt[member]] -= 1;
                    dealt[member] = pair[0] + pair[1] - dealt[member];
                    counts[dealt[member]] += 1;
                    change += self.local(dealt, member);
                }
                change + self.uneven * surplus(&counts)
            };
            // Early on, the nearness may get a little worse, so that the search can cross to a more even deal.
            if swap(dealt) > 2.0 * (1.0 - 2.0 * round as f64 / rounds as f64).max(0.0).powi(4) {
                swap(dealt);
            }
        }
    }
}
