//! Walks batting orders under pins and group limits.
//!
//! An order is a cycle and a *shift*: the batter at position `p` of the cycle bats in slot `(p + shift) % size`.
//! One cycle stands for all its shifts, which the run model scores together. The walk carries the set of shifts
//! that the pins still allow, and leaves a branch when none is left. With three batters and B pinned to slot 0,
//! the cycle A B C keeps only shift 2. A walk that starts with shift 0 alone lists plain orders.

use std::ops::ControlFlow;

/// A set of batters, slots or shifts, one bit each.
pub(super) type Set = u32;

pub(super) const MOST_BATTERS: usize = 20;

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

#[derive(Debug, Clone)]
pub(super) struct Rules {
    /// The slots that each batter may take.
    pub slots: Vec<Set>,
    /// Each limited group, with the most of it that may bat in a row.
    pub groups: Vec<(Set, usize)>,
    /// For each batter, the interchangeable batters that the walk places first.
    pub elder_twins: Vec<Set>,
}

/// A run of positions to fill.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stretch {
    pub start: usize,
    pub length: usize,
    /// The batters to choose from.
    pub pool: Set,
    /// The batters that stand before `start`.
    pub placed: Set,
    pub shifts: Set,
}

impl Stretch {
    /// Every slot, as plain orders.
    pub(super) fn whole(rules: &Rules) -> Self {
        Self { start: 0, length: rules.size(), pool: rules.everyone(), placed: 0, shifts: 1 }
    }
}

impl Rules {
    pub(super) fn free(size: usize) -> Self {
        Self { slots: vec![(1 << size) - 1; size], groups: Vec::new(), elder_twins: vec![0; size] }
    }

    pub(super) fn size(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn everyone(&self) -> Set {
        (1 << self.size()) - 1
    }

    /// The shifts under which `batter` may stand at `position`.
    pub(super) fn shifts(&self, batter: usize, position: usize) -> Set {
        let slots = u64::from(self.slots[batter]);
        ((slots | slots << self.size()) >> position) as Set & self.everyone()
    }

    /// The shifts under which a whole cycle keeps every rule.
    pub(super) fn shifts_of(&self, cycle: &[u8]) -> Set {
        if !self.keeps_groups(cycle) {
            return 0;
        }
        cycle.iter().enumerate().fold(self.everyone(), |left, (at, &batter)| left & self.shifts(batter.into(), at))
    }

    /// Whether no group has too many in a row, counting round from the last position to the first.
    pub(super) fn keeps_groups(&self, cycle: &[u8]) -> bool {
        self.groups.iter().all(|&(group, most)| {
            let places = cycle.iter().rev().fold(0u64, |bits, &batter| bits << 1 | u64::from(group >> batter & 1));
            let twice = places | places << cycle.len();
            (0..most).fold(twice, |run, _| run & run >> 1) == 0
        })
    }

    /// Whether `batter` would be one too many of a group after `before`.
    pub(super) fn crowds(&self, before: &[u8], batter: usize) -> bool {
        self.groups.iter().any(|&(group, most)| {
            group >> batter & 1 == 1
                && before.iter().rev().take_while(|&&other| group >> other & 1 == 1).count() >= most
        })
    }

    /// Calls `visit` with each way to fill `stretch` and the shifts that it leaves, in lexicographic order.
    pub(super) fn walk(
        &self,
        stretch: Stretch,
        visit: &mut impl FnMut(&[u8], Set) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.extend(stretch, &mut [0; MOST_BATTERS], 0, visit)
    }

    fn extend(
        &self,
        mut left: Stretch,
        line: &mut [u8; MOST_BATTERS],
        depth: usize,
        visit: &mut impl FnMut(&[u8], Set) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if depth == left.length {
            return visit(&line[..depth], left.shifts);
        }
        // Where the whole pool must be placed, a pinned batter needs one of the positions that are left.
        if left.pool.count_ones() as usize == left.length - depth {
            for batter in members(left.pool).filter(|&batter| self.slots[batter] != self.everyone()) {
                left.shifts &= (depth..left.length).fold(0, |any, at| any | self.shifts(batter, left.start + at));
            }
        }
        for batter in members(left.pool) {
            let shifts = left.shifts & self.shifts(batter, left.start + depth);
            if shifts != 0 && self.elder_twins[batter] & !left.placed == 0 && !self.crowds(&line[..depth], batter) {
                line[depth] = batter as u8;
                let next = Stretch { pool: left.pool ^ 1 << batter, placed: left.placed | 1 << batter, shifts, ..left };
                self.extend(next, line, depth + 1, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}
