//! The chance that a pass, a dribble or a shot comes off. docs/chances.md sets the model out.
//!
//! | file | holds |
//! | --- | --- |
//! | `defence` | The defenders at one moment, their keeper and the offside line |
//! | `model` | A clip with its defence at each moment, and who may have the ball where |
//! | `press` | Who closes the carrier down |
//! | `lane` | Whether one defender gets to a pass |
//! | `sight` | How much of the goal one defender hides |
//! | `pass`, `dribble`, `shot` | The chance of each |
//! | `keep` | The value of a ball that is kept |
//! | `choice` | A pass, a dribble or a shot, and what comes of it |
//! | `reactions` | Where the defenders would have been on a whole route |

mod choice;
mod defence;
pub(crate) mod dribble;
pub(crate) mod keep;
mod lane;
mod model;
pub(crate) mod pass;
mod press;
mod reactions;
mod shot;
mod sight;

pub(crate) use choice::{Carry, Choice, Outcome};
pub(crate) use model::Model;
pub(crate) use pass::Height;
pub(crate) use press::Press;
pub(crate) use reactions::{Reaction, reactions};
pub(crate) use shot::Shot;
