//! The chance that a pass, a dribble or a shot comes off. docs/attack.md sets the model out.
//!
//! | file | holds |
//! | --- | --- |
//! | `defence` | The defenders at one moment, their keeper and the offside line |
//! | `model` | A clip with its defence at each moment, and who may have the ball where |
//! | `lane` | Whether one defender gets to a pass |
//! | `pass`, `dribble`, `shot` | The chance of each |
//! | `choice` | Any of those three, and what comes of it |

mod choice;
mod defence;
pub(crate) mod dribble;
mod lane;
mod model;
pub(crate) mod pass;
pub(crate) mod shot;

pub(crate) use choice::Choice;
pub(crate) use model::Model;
pub(crate) use pass::Height;
