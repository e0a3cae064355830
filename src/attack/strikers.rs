//! Two strikers who run in step, with given difficulties (Baekjoon 3976).

use super::route::sweep::{self, GOAL, Move, Sweep, Timeline};
use crate::base::{Error, Limits, Result};

/// The spot of the defender who plays the long pass. Striker `s` at point `p` is spot `1 + 2p + s`.
const DEFENDER_SPOT: u32 = 0;
/// The strikers are carriers 0 and 1.
const DEFENDER: u32 = 2;

/// One striker's difficulties.
#[derive(Debug, Clone, Copy)]
pub struct Striker<'a> {
    long_pass: u32,
    passes: &'a [u32],
    dribbles: &'a [u32],
    shot: u32,
}

impl<'a> Striker<'a> {
    /// Takes the long pass to the first point, the pass and the dribble from each point but the last, and the shot.
    pub fn new(long_pass: u32, passes: &'a [u32], dribbles: &'a [u32], shot: u32) -> Self {
        Self { long_pass, passes, dribbles, shot }
    }
}

/// A counterattack by two strikers.
///
/// ```
/// use bestplan::attack::{Striker, TwoStrikers};
/// let attack = TwoStrikers::new([Striker::new(2, &[1, 9], &[8, 8], 3), Striker::new(6, &[5, 1], &[7, 7], 9)])?;
/// assert_eq!(attack.least_difficulty(), 7);
/// assert_eq!(attack.best_route().carriers, [0, 1, 0]);
/// # Ok::<(), bestplan::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct TwoStrikers<'a>([Striker<'a>; 2]);

/// The easiest way to a goal.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrikerRoute {
    /// The total difficulty.
    pub difficulty: u64,
    /// Who holds the ball at each point: 0 or 1.
    pub carriers: Vec<u8>,
}

impl<'a> TwoStrikers<'a> {
    /// The most points that a striker may run through.
    pub const MOST_POINTS: usize = 15_000_000;

    /// Takes both strikers.
    ///
    /// # Errors
    /// If the four lists differ in length, or are too long.
    pub fn new(strikers: [Striker<'a>; 2]) -> Result<Self> {
        let steps = strikers[0].passes.len();
        if strikers.iter().any(|striker| striker.passes.len() != steps || striker.dribbles.len() != steps) {
            return Err(Error::invalid("both strikers need one pass and one dribble for each point but the last"));
        }
        if steps >= Self::MOST_POINTS {
            return Err(Error::too_large(format!("a counterattack has at most {} points", Self::MOST_POINTS)));
        }
        Ok(Self(strikers))
    }

    /// The least total difficulty. With no route to remember, the sweep is two running minima.
    pub fn least_difficulty(&self) -> u64 {
        let [one, two] = self.0;
        // The least difficulty from the point in hand to the goal, for each striker who may have the ball there.
        let mut from_one = u64::from(one.shot);
        let mut from_two = u64::from(two.shot);
        let points = one.passes.iter().zip(one.dribbles).zip(two.passes.iter().zip(two.dribbles));
        for ((&pass_one, &dribble_one), (&pass_two, &dribble_two)) in points.rev() {
            let earlier_one = (from_one + u64::from(dribble_one)).min(from_two + u64::from(pass_one));
            let earlier_two = (from_two + u64::from(dribble_two)).min(from_one + u64::from(pass_two));
            from_one = earlier_one;
            from_two = earlier_two;
        }
        (from_one + u64::from(one.long_pass)).min(from_two + u64::from(two.long_pass))
    }

    /// The least total difficulty, and who carries the ball.
    pub fn best_route(&self) -> StrikerRoute {
        let best = sweep::cheapest(self, None, 1, &Limits::default()).ok().and_then(|mut routes| routes.pop());
        let best = best.expect("a striker can always dribble and shoot, and MOST_POINTS fits the sweep");
        let after_long_pass = &best.moves[1..];
        let carriers = after_long_pass.iter().map(|taken| self.carrier(taken.spot) as u8).collect();
        StrikerRoute { difficulty: best.cost, carriers }
    }
}

#[inline]
fn spot_of(striker: u32, point: u32) -> u32 {
    1 + 2 * point + striker
}

#[inline]
fn move_to(to: u32, difficulty: u32, is_pass: bool) -> Move<u64> {
    Move { to, cost: difficulty.into(), is_pass, label: 0 }
}

impl Timeline for TwoStrikers<'_> {
    type Cost = u64;

    fn spots(&self) -> usize {
        let points = self.0[0].passes.len() + 1;
        1 + 2 * points
    }

    fn carrier(&self, spot: u32) -> u32 {
        if spot == DEFENDER_SPOT { DEFENDER } else { (spot - 1) % 2 }
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        if spot == DEFENDER_SPOT {
            for (receiver, striker) in (0..).zip(&self.0) {
                sweep.take(move_to(spot_of(receiver, 0), striker.long_pass, false));
            }
            return;
        }
        let carrier = self.carrier(spot);
        let point = (spot - 1) / 2;
        let striker = &self.0[carrier as usize];
        if point as usize == striker.passes.len() {
            sweep.take(move_to(GOAL, striker.shot, false));
            return;
        }
        sweep.take(move_to(spot_of(carrier, point + 1), striker.dribbles[point as usize], false));
        sweep.take(move_to(spot_of(1 - carrier, point + 1), striker.passes[point as usize], true));
    }
}
