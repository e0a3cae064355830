//! Two strikers who run in step, with given difficulties (Baekjoon 3976).

use super::route::{self, GOAL, Move, Sweep, Timeline};
use crate::base::{Error, Limits, Result};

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

    /// # Errors
    /// If the four lists differ in length, or are too long.
    pub fn new(strikers: [Striker<'a>; 2]) -> Result<Self> {
        let steps = strikers[0].passes.len();
        if strikers.iter().any(|striker| striker.passes.len() != steps || striker.dribbles.len() != steps) {
            return Err(Error::new("both strikers need one pass and one dribble for each point but the last"));
        }
        if steps >= Self::MOST_POINTS {
            return Err(Error::new(format!("a counterattack has at most {} points", Self::MOST_POINTS)));
        }
        Ok(Self(strikers))
    }

    /// The least total difficulty. With no route to remember, the sweep is two running minima.
    pub fn least_difficulty(&self) -> u64 {
        let [one, two] = self.0;
        let (mut first, mut second) = (u64::from(one.shot), u64::from(two.shot));
        let steps = one.passes.iter().zip(one.dribbles).zip(two.passes.iter().zip(two.dribbles));
        for ((&pass_one, &dribble_one), (&pass_two, &dribble_two)) in steps.rev() {
            (first, second) = (
                (first + u64::from(dribble_one)).min(second + u64::from(pass_one)),
                (second + u64::from(dribble_two)).min(first + u64::from(pass_two)),
            );
        }
        (first + u64::from(one.long_pass)).min(second + u64::from(two.long_pass))
    }

    /// The least total difficulty, and who carries the ball.
    pub fn best_route(&self) -> StrikerRoute {
        let route = route::cheapest(self, None, 1, &Limits::default()).ok().and_then(|mut routes| routes.pop());
        let route = route.expect("a striker can always dribble and shoot, and MOST_POINTS fits the sweep");
        let carriers = route.moves[1..].iter().map(|&(spot, _)| self.carrier(spot) as u8).collect();
        StrikerRoute { difficulty: route.cost, carriers }
    }
}

/// Spot 0 is the defender. Striker `s` at point `p` is spot `1 + 2p + s`.
impl Timeline for TwoStrikers<'_> {
    type Cost = u64;

    fn spots(&self) -> usize {
        2 * self.0[0].passes.len() + 3
    }

    fn carrier(&self, spot: u32) -> u32 {
        spot.checked_sub(1).map_or(2, |spot| spot % 2)
    }

    fn moves(&self, spot: u32, sweep: &mut Sweep<'_, Self>) {
        let mut go = |to: u32, cost: u32, pass: bool| sweep.take(Move { to, cost: cost.into(), pass, name: 0 });
        let Some(index) = spot.checked_sub(1) else {
            go(1, self.0[0].long_pass, false);
            return go(2, self.0[1].long_pass, false);
        };
        let (striker, point) = (&self.0[index as usize % 2], index as usize / 2);
        if point == striker.passes.len() {
            return go(GOAL, striker.shot, false);
        }
        go(spot + 2, striker.dribbles[point], false);
        go((index ^ 1) + 3, striker.passes[point], true);
    }
}
