//! What is asked and what is answered, with no scoring or searching.
//!
//! - [`index`]: the numbers of batters, slots and positions, and sets of them.
//! - [`cycle`]: batters in order.
//! - [`rates`]: the events that end a plate appearance, and how often a batter has each.
//! - [`state`]: the bases and outs, as one number.
//! - [`transition`]: one row of a table of how runners move.
//! - [`running`]: the running models, and the chances of plays that each comes to.
//! - [`problem`]: the batters and the league's rules, as a plan saves them.
//! - [`rules`]: the pins and the limits on groups, as sets that a search can test quickly.
//! - [`walk`](mod@walk): lists the orders that keep those rules.
//! - [`plan`]: the answer.

mod cycle;
mod index;
mod plan;
mod problem;
mod rates;
mod rules;
mod running;
mod state;
mod transition;
mod walk;

pub use plan::{LineupPlan, ScoredOrder};

pub(crate) use cycle::Cycle;
pub(crate) use index::{BatterId, Batters, FEWEST_BATTERS, MOST_BATTERS, Position, Set, Slot, Slots};
pub(crate) use problem::{Batter, MOST_INNINGS, Pin, Problem};
pub(crate) use rates::{Event, Rates};
pub(crate) use rules::{GroupLimit, Rules};
pub(crate) use running::{Play, Plays, RunningModel};
pub(crate) use state::{MOST_NOT_HOME, OVER, START, STATES, after_plain_out, bases_in, not_home, outs_in, state_of};
pub(crate) use transition::TransitionRow;
pub(crate) use walk::{Stretch, walk};
