//! Holds the screen, the proof and the bound to exact scores.

use super::best::{Effort, Found, best_orders_on};
use super::bound::upper_bound;
use super::leaders::{Leaders, Scored};
use super::screen::{Halves, LANES, Lane, Meeting, Screen, lowered, tail_length};
use crate::base::{Limits, Random, vectorized};
use crate::lineup::model::{Batter, BatterId, Cycle, Event, MOST_BATTERS, Pin, Position, Problem, Rates, Rules};
use crate::lineup::model::{RunningModel, Set, Stretch, walk};
use crate::lineup::score::{Game, Scorer};
use fearless_simd::Level;
use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

/// How far above the exact runs the screen's last bound may be, rounding aside, as a share of them.
const SLACK: f64 = 5e-4;
const TOP: usize = 10;

/// Random batters, for whom each kind of out is about `outs` times as common as each other event.
fn team(size: usize, outs: f64, running: RunningModel, random: &mut Random) -> Problem {
    let weight = |event| if matches!(event, Event::Strikeout | Event::OutInPlay) { outs } else { 1.0 };
    let batter = |number: usize| {
        let counts = Rates::from_fn(|event| (0.3 + random.unit()) * weight(event));
        Batter { name: number.to_string(), plate_appearances: 1, rates: counts.shrunk(counts, 0.0), group: None }
    };
    Problem {
        batters: (0..size).map(batter).collect(),
        innings: 5,
        running,
        shrink: 0.0,
        pins: Vec::new(),
        in_a_row: BTreeMap::new(),
        run_cap: None,
        home_run_cap: None,
        as_listed: false,
    }
}

/// The best the processor has, and what every processor has.
fn levels() -> [Level; 2] {
    [Level::new(), Level::baseline()]
}

fn shuffles(batters: &[BatterId], count: usize, random: &mut Random) -> Vec<Cycle> {
    let mut orders = vec![Cycle::of(batters); count];
    for order in &mut orders {
        random.shuffle(order);
    }
    orders
}

/// A few heads and tails of one split, summed up for the screen.
struct Sample<'a> {
    game: &'a Game,
    level: Level,
    heads: Vec<Cycle>,
    tails: Vec<Cycle>,
    halves: Halves,
    screen: Box<Screen>,
}

impl<'a> Sample<'a> {
    fn new(game: &'a Game, level: Level, random: &mut Random) -> Self {
        let listed = Cycle::listed(game.size());
        let (head, tail) = listed.split_at(game.size() - tail_length(game.size()));
        let heads = shuffles(head, 2, random);
        // One full block, and one with spare lanes.
        let tails = shuffles(tail, LANES + 1, random);

        let mut halves = Halves::new(game);
        let orders: Vec<&[BatterId]> = tails.iter().map(|tail| &tail[..]).collect();
        vectorized!(level, simd => halves.set_tails(simd, &orders));
        let orders: Vec<&[BatterId]> = heads.iter().map(|head| &head[..]).collect();
        assert!(vectorized!(level, simd => halves.set_heads(simd, &orders)));
        Self { game, level, heads, tails, halves, screen: Box::default() }
    }

    /// Whether the screen keeps one order, if the last of the leaders scores `runs`.
    fn keeps(&mut self, head: usize, tail: usize, lead_off: Position, runs: f64) -> bool {
        let meeting = Meeting {
            head: self.halves.head(head),
            tails: self.halves.tails(tail / LANES),
            innings: self.game.innings,
            by_outs: self.game.is_station,
            lead_offs: Set::only(lead_off),
            threshold: lowered(runs, self.game.innings),
        };
        let lanes = Set::only(Lane::new(tail % LANES));
        vectorized!(self.level, simd => self.screen.survivors(simd, &meeting, lanes)) == lanes
    }

    /// Tries every lead-off, since each is a row of its own in the kernels.
    fn hold_to_exact_scores(&mut self, head: usize, block: usize) {
        let size = self.game.size();
        let tails = self.tails.iter().skip(block * LANES).take(LANES);
        let cycles: Vec<Cycle> = tails.map(|tail| self.heads[head].followed_by(tail)).collect();
        let mut scorer = Scorer::new(self.game);
        for (lead_off, exact) in scorer.score(&cycles).iter_enumerated() {
            let lane = (lead_off.index() + head) % cycles.len();
            let tail = block * LANES + lane;
            let runs = exact[lane];
            let rounding = runs - f64::from(lowered(runs, self.game.innings));
            let out_of_reach = runs * (1.0 + SLACK) + 2.0 * rounding;
            assert!(self.keeps(head, tail, lead_off, runs), "{size} batters: an order worth {runs} is lost");
            assert!(!self.keeps(head, tail, lead_off, out_of_reach), "{size} batters: the bound on {runs} is loose");
        }
    }
}

/// The sizes start where each half can bring three outs, and so has ceilings under every running model.
#[test]
fn every_kernel_of_the_screen_is_within_the_margin_of_the_exact_runs() {
    let mut random = Random::new(11);
    for size in 6..=MOST_BATTERS {
        for running in [RunningModel::Mlb, RunningModel::Slowpitch, RunningModel::Station] {
            // Short innings, and long ones that must be followed through many halves.
            for outs in [6.0, 1.2] {
                let game = Game::new(&team(size, outs, running.clone(), &mut random)).unwrap();
                for level in levels() {
                    let mut sample = Sample::new(&game, level, &mut random);
                    sample.hold_to_exact_scores(0, 1);
                    sample.hold_to_exact_scores(1, 0);
                }
            }
        }
    }
}

/// The best orders, by scoring every cycle that keeps the rules.
fn best_of_all(problem: &Problem, game: &Game) -> Vec<Scored> {
    let rules = Rules::of(problem);
    let first = BatterId::new(0);
    let after_first = Stretch {
        start: Position::new(1),
        length: rules.size() - 1,
        pool: rules.everyone().without(first),
        placed: Set::only(first),
        shifts: rules.every_slot(),
    };
    let mut cycles = Vec::new();
    _ = walk(&rules, after_first, &mut |order, _| {
        cycles.push(Cycle::of(&[first]).followed_by(order));
        Continue(())
    });
    let leaders = Leaders::new(&rules, TOP);
    leaders.score(&mut Scorer::new(game), &cycles);
    leaders.best()
}

/// Gives the best runs.
fn hold_the_proof_to_every_order(problem: &Problem, game: &Game) -> f64 {
    let expected = Found { orders: best_of_all(problem, game), is_proved: true };
    let effort = Effort { top: TOP, quick: false, seed: 0 };
    for level in levels() {
        let found = best_orders_on(level, problem, game, Cycle::listed(game.size()), effort, &Limits::default());
        assert_eq!(found, expected);
    }
    expected.orders[0].runs
}

#[test]
fn the_screen_loses_no_order_on_any_instruction_set_and_the_bound_holds() {
    let mut random = Random::new(5);
    for (size, outs, running) in [
        (8, 6.0, RunningModel::Mlb),
        (7, 1.2, RunningModel::Slowpitch),
        (7, 4.0, RunningModel::Station),
        (8, 1.0, RunningModel::Station),
        (5, 0.4, RunningModel::Mlb),
    ] {
        let problem = team(size, outs, running, &mut random);
        let game = Game::new(&problem).unwrap();
        let best = hold_the_proof_to_every_order(&problem, &game);
        let bound = upper_bound(&game, &Rules::of(&problem), 0.99 * best, &Limits::default());
        assert!((best..1.5 * best).contains(&bound));
    }
}

#[test]
fn the_proof_loses_no_order_of_a_large_team_whose_pins_leave_few() {
    let mut random = Random::new(13);
    for size in 10..=13 {
        for running in [RunningModel::Mlb, RunningModel::Station] {
            let mut problem = team(size, 4.0, running, &mut random);
            // Each batter stays within one place of their listed slot, so heads and tails trade batters.
            let pin = |slot: usize| Pin {
                name: (slot - 1).to_string(),
                first: (slot - 1).max(1),
                last: (slot + 1).min(size),
            };
            problem.pins = (1..=size).map(pin).collect();
            hold_the_proof_to_every_order(&problem, &Game::new(&problem).unwrap());
        }
    }
}
