//! Who has the ball when, and so where routes start and end, and what was played.
//!
//! | file | holds |
//! | --- | --- |
//! | `frame` | Who has the ball, judged by one moment |
//! | `in_play` | When the ball is in play, and whether it left by the goal |
//! | `contacts` | Who has the ball over a whole clip: the likeliest sequence of holders |
//! | `kick` | Whether the ball left a player as a shot, and whom a lost pass was for |
//! | `attack` | When routes start, and when and why they end |
//! | `story` | What was played in that time, as far as it can be followed |

mod attack;
mod contacts;
mod frame;
mod in_play;
mod kick;
mod story;

pub(crate) use kick::SHOT_RANGE;
pub(crate) use story::{Finish, Spell, Story};

pub(super) use attack::{Attack, Setup};
pub(super) use frame::{HOLDING_RANGE, at_moment, holder, holder_in_frame};
