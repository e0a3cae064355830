//! Covers every order that keeps the rules, which is the proof.
//!
//! The work is split by which batters form the tail. The splits are taken in a shuffled order, so that the share done
//! foretells the time left, and a search that cannot finish is given up early.

use super::exact::{self, Cycle, Scorer};
use super::game::Game;
use super::leaders::{Leaders, cycle_of};
use super::running::STATES;
use super::screen::{LANES, Lanes, Meeting, Screen, lowered};
use super::segment::{Builder, COLUMNS, RUNS, Row, Segment};
use super::walk::{Set, Stretch, members};
use crate::Limits;
use crate::random::Random;
use crate::vector::vectorized;
use fearless_simd::{Level, Simd};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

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
    started: Instant,
    splits: usize,
    done: AtomicUsize,
    stopped: AtomicBool,
}

struct Worker<'a> {
    scorer: Scorer<'a>,
    builders: [Builder; 2],
    screen: Box<Screen>,
    survivors: Vec<Cycle>,
    heads: Segment<f32>,
    tails: Segment<Lanes>,
    /// For each state, the most runs that any tail brings, and its greatest chance of outlasting one.
    tail_most: [[f32; 2]; STATES],
}

/// Offers `leaders` every order that could be among them. Says whether it got through all.
pub(super) fn exhaust(game: &Game, leaders: &Leaders<'_>, limits: &Limits, level: Level) -> bool {
    let (rules, size) = (leaders.rules, game.size());
    let anchor = (0..size).min_by_key(|&batter| rules.slots[batter].count_ones()).unwrap_or(0);
    let split = size - (size / 2).min(6);
    let mut tails: Vec<Set> = (0..rules.everyone())
        .filter(|set| set.count_ones() as usize == size - split && set >> anchor & 1 == 0)
        .collect();
    let (started, (done, stopped)) = (Instant::now(), Default::default());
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
        let (screen, survivors, heads, tails, tail_most) = Default::default();
        Self {
            scorer: Scorer::new(game),
            builders: [Builder::new(game), Builder::new(game)],
            screen,
            survivors,
            heads,
            tails,
            tail_most,
        }
    }
}

/// Raises `most` to a segment's runs and its chance of being outlasted, state by state.
fn raise<'a>(most: &mut [[f32; 2]; STATES], rows: impl IntoIterator<Item = &'a Row<f32>>) {
    for (most, row) in most.iter_mut().zip(rows) {
        *most = [most[0].max(row[RUNS]), most[1].max(row[..STATES].iter().sum())];
    }
}

impl Search<'_> {
    fn tail(&self, tail: Set) -> Stretch {
        let rules = self.leaders.rules;
        let (start, length) = (self.split, rules.size() - self.split);
        Stretch { start, length, pool: tail, placed: rules.everyone() ^ tail, shifts: rules.shifts(self.anchor, 0) }
    }

    fn go_on(&self) -> ControlFlow<()> {
        let (elapsed, done) = (self.started.elapsed(), self.done.load(Relaxed));
        let to_come = elapsed.as_secs_f64() * (self.splits - done) as f64
            / (done + rayon::current_num_threads().min(self.splits)) as f64;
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
        worker.tails.clear();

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
        let screened = !self.game.is_capped() && !heads.is_empty();
        let ceilings =
            screened.then(|| vectorized!(self.level, simd => self.sum_up(simd, heads, tails, worker))).flatten();
        let (head_rows, tail_rows) = (STATES + self.split, STATES + size - self.split);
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
                if let Some(ceilings) = ceilings.as_ref().filter(|_| lanes != 0) {
                    let meeting = Meeting {
                        head: &worker.heads[at * head_rows..][..head_rows],
                        ceiling: &ceilings[at],
                        tails: &worker.tails[block * tail_rows..][..tail_rows],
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

    /// Sums up the segments, and gives each head's ceiling on the rest of an inning. There is none if an inning can
    /// surely outlast a whole lap.
    #[inline(always)]
    fn sum_up<S: Simd>(
        &self,
        simd: S,
        heads: &[Part],
        tails: &[Part],
        worker: &mut Worker<'_>,
    ) -> Option<Vec<[f32; STATES]>> {
        let length = self.game.size() - self.split;
        if worker.tails.is_empty() {
            worker.tails.resize(tails.len().div_ceil(LANES) * (STATES + length), [Lanes::default(); COLUMNS]);
            worker.tail_most = Default::default();
            // The spare lanes of the last block repeat its last tail.
            for at in 0..tails.len().next_multiple_of(LANES) {
                let order = &tails[at.min(tails.len() - 1)].0[..length];
                raise(&mut worker.tail_most, worker.builders[1].build(simd, order));
                for (to, from) in
                    worker.tails[at / LANES * (STATES + length)..].iter_mut().zip(worker.builders[1].build(simd, order))
                {
                    to.iter_mut().zip(from).for_each(|(to, &from)| to.0[at % LANES] = from);
                }
            }
        }
        let mut head_most = Default::default();
        worker.heads.clear();
        for (order, _) in heads {
            let first = worker.heads.len();
            worker.heads.extend(worker.builders[0].build(simd, &order[..self.split]));
            raise(&mut head_most, &worker.heads[first..]);
        }
        let overall =
            |most: &[[f32; 2]; STATES]| [0, 1].map(|part| most.iter().map(|most| most[part]).fold(0.0, f32::max));
        let ([head_runs, head_outlasted], [tail_runs, tail_outlasted]) =
            (overall(&head_most), overall(&worker.tail_most));
        let lap = Some(head_outlasted * tail_outlasted).filter(|&lap| lap < 0.99)?;
        let from_head = 1.001 * (head_runs + head_outlasted * tail_runs) / (1.0 - lap);
        let from_tail = worker.tail_most.map(|[runs, outlasted]| runs + outlasted * from_head);
        let ceiling =
            |row: &Row<f32>| row[RUNS] + row.iter().zip(from_tail).map(|(chance, runs)| chance * runs).sum::<f32>();
        Some(
            worker
                .heads
                .chunks(STATES + self.split)
                .map(|rows| std::array::from_fn(|state| ceiling(&rows[state])))
                .collect(),
        )
    }
}
