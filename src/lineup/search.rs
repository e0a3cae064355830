//! Covers every order that keeps the rules, which is the proof.
//!
//! The work is split by which batters form the tail. The splits are taken in a shuffled order, so that the share done
//! foretells the time left, and a search that cannot finish is given up early.

use super::exact::{self, Cycle, Scorer};
use super::game::Game;
use super::halves::Halves;
use super::leaders::{Leaders, cycle_of};
use super::screen::{LANES, Meeting, Screen, lowered};
use super::walk::{Set, Stretch, members};
use crate::base::Limits;
use crate::base::Random;
use crate::base::vectorized;
use fearless_simd::Level;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// Heads are summed up this many at a time, which keeps them in cache.
const HEADS: usize = 60;
/// The time after which the pace is trusted, and the share of the time left that the search may plan to use.
const TRIAL: Duration = Duration::from_millis(700);
const PLANNED_SHARE: f64 = 0.8;

/// Some batters in order, and the shifts that they allow.
type Part = (Cycle, Set);

struct Search<'a> {
    game: &'a Game,
    leaders: &'a Leaders<'a>,
    limits: &'a Limits,
    level: Level,
    /// The batter at position 0 of every cycle.
    anchor: usize,
    split: usize,
    started: Duration,
    splits: usize,
    done: AtomicUsize,
    stopped: AtomicBool,
}

struct Worker<'a> {
    scorer: Scorer<'a>,
    screen: Box<Screen>,
    survivors: Vec<Cycle>,
    halves: Halves,
}

/// Offers `leaders` every order that could be among them. Says whether it got through all.
pub(super) fn exhaust(game: &Game, leaders: &Leaders<'_>, limits: &Limits, level: Level) -> bool {
    let (rules, size) = (leaders.rules, game.size());
    let anchor = (0..size).min_by_key(|&batter| rules.slots[batter].count_ones()).unwrap_or(0);
    let split = size - (size / 2).min(6);
    let mut tails: Vec<Set> = (0..rules.everyone())
        .filter(|set| set.count_ones() as usize == size - split && set >> anchor & 1 == 0)
        .collect();
    let (started, (done, stopped)) = (limits.now(), Default::default());
    let mut search = Search { game, leaders, limits, level, anchor, split, started, splits: 0, done, stopped };
    tails.retain(|&tail| rules.walk(search.tail(tail), &mut |_, _| Break(())).is_break());
    Random::new(0).shuffle(&mut tails);
    search.splits = tails.len();

    let idle: Mutex<Vec<Worker<'_>>> = Mutex::default();
    let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
    limits.map(&tails, |&tail| {
        if search.go_on().is_continue() {
            let spare = idle().pop();
            let mut worker = spare.unwrap_or_else(|| Worker::new(game));
            if search.cover(tail, &mut worker).is_continue() {
                limits.report((search.done.fetch_add(1, Relaxed) + 1) as f64 / tails.len() as f64);
            }
            idle().push(worker);
        }
    });
    for mut worker in idle().drain(..) {
        leaders.score(&mut worker.scorer, &worker.survivors);
    }
    search.done.load(Relaxed) == tails.len()
}

impl<'a> Worker<'a> {
    fn new(game: &'a Game) -> Self {
        Self { scorer: Scorer::new(game), screen: Box::default(), survivors: Vec::new(), halves: Halves::new(game) }
    }
}

impl Search<'_> {
    fn tail(&self, tail: Set) -> Stretch {
        let rules = self.leaders.rules;
        let (start, length) = (self.split, rules.size() - self.split);
        Stretch { start, length, pool: tail, placed: rules.everyone() ^ tail, shifts: rules.shifts(self.anchor, 0) }
    }

    fn go_on(&self) -> ControlFlow<()> {
        let (elapsed, done) = (self.limits.now().saturating_sub(self.started), self.done.load(Relaxed));
        let to_come =
            elapsed.as_secs_f64() * (self.splits - done) as f64 / (done + self.limits.at_once(self.splits)) as f64;
        let hopeless =
            elapsed > TRIAL && elapsed < 4 * TRIAL && to_come > PLANNED_SHARE * self.limits.time_left().as_secs_f64();
        if self.stopped.fetch_or(hopeless || self.limits.is_over(), Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Covers every cycle whose tail is made of the batters in `tail`.
    fn cover(&self, tail: Set, worker: &mut Worker<'_>) -> ControlFlow<()> {
        let (rules, stretch) = (self.leaders.rules, self.tail(tail));
        let (mut tails, mut heads): (Vec<Part>, Vec<Part>) = Default::default();
        rules.walk(stretch, &mut |order, shifts| {
            tails.push((cycle_of(order.iter().copied()), shifts));
            Continue(())
        })?;
        tails.sort_unstable_by(|a, b| a.0.iter().rev().cmp(b.0.iter().rev()));
        if !self.game.is_capped() {
            let orders: Vec<&[u8]> = tails.iter().map(|tail| &tail.0[..stretch.length]).collect();
            vectorized!(self.level, simd => worker.halves.set_tails(simd, &orders));
        }

        let shifts = tails.iter().fold(0, |all, (_, shifts)| all | shifts);
        let rest = Stretch {
            start: 1,
            length: self.split - 1,
            pool: stretch.placed ^ 1 << self.anchor,
            placed: 1 << self.anchor,
            shifts,
        };
        rules.walk(rest, &mut |order, shifts| {
            heads.push((cycle_of([self.anchor as u8].iter().chain(order).copied()), shifts));
            if heads.len() == HEADS { self.meet(&mut heads, &tails, worker) } else { Continue(()) }
        })?;
        self.meet(&mut heads, &tails, worker)
    }

    fn join(&self, head: &Part, tail: &Part) -> Cycle {
        let mut cycle = head.0;
        let length = cycle.len() - self.split;
        cycle[self.split..].copy_from_slice(&tail.0[..length]);
        cycle
    }

    /// Meets each of `heads` with each of `tails`, and leaves `heads` empty.
    fn meet(&self, heads: &mut Vec<Part>, tails: &[Part], worker: &mut Worker<'_>) -> ControlFlow<()> {
        let (rules, size) = (self.leaders.rules, self.game.size());
        heads.sort_unstable_by(|a, b| a.0.iter().rev().cmp(b.0.iter().rev()));
        let orders: Vec<&[u8]> = heads.iter().map(|head| &head.0[..self.split]).collect();
        let screened = !self.game.is_capped()
            && !heads.is_empty()
            && vectorized!(self.level, simd => worker.halves.set_heads(simd, &orders));
        for (block, tails) in tails.chunks(LANES).enumerate() {
            self.go_on()?;
            for (at, head) in heads.iter().enumerate() {
                let (mut lanes, mut shifts) = (0, 0);
                for (lane, tail) in tails.iter().enumerate() {
                    if head.1 & tail.1 != 0
                        && (rules.groups.is_empty() || rules.keeps_groups(&self.join(head, tail)[..size]))
                    {
                        (lanes, shifts) = (lanes | 1 << lane, shifts | head.1 & tail.1);
                    }
                }
                if screened && lanes != 0 {
                    let meeting = Meeting {
                        head: worker.halves.head(at),
                        tails: worker.halves.tails(block),
                        innings: self.game.innings,
                        by_outs: self.game.is_station,
                        lead_offs: (shifts.reverse_bits() >> (31 - size) | shifts & 1) & rules.everyone(),
                        threshold: lowered(self.leaders.threshold(), self.game.innings),
                    };
                    lanes =
                        vectorized!(self.level, simd => worker.screen.survivors(simd, &meeting, lanes.into())) as Set;
                }
                worker.survivors.extend(members(lanes).map(|lane| self.join(head, &tails[lane])));
                if worker.survivors.len() >= exact::LANES {
                    let rest = worker.survivors.len() - exact::LANES;
                    self.leaders.score(&mut worker.scorer, &worker.survivors[rest..]);
                    worker.survivors.truncate(rest);
                    self.go_on()?;
                }
            }
        }
        heads.clear();
        Continue(())
    }
}
