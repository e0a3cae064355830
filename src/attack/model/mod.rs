//! What an attack is made of, and what its plan holds.
//!
//! | file | holds |
//! | --- | --- |
//! | `steps` | Steps and routes |
//! | `ending` | When and why they end |
//! | `actions` | A table of actions |
//! | `builder` | The rules that each row of such a table must keep |
//! | `geometry` | Points and the pitch |
//! | `moments` | The model's clock |
//! | `params` | The model's parameters |
//! | `clip` | Everyone's positions on that clock and pitch |
//! | `keepers` | Who keeps goal in a clip |
//! | `chances/` | The chance that a pass, a dribble or a shot in a clip comes off |
//! | `plan` | The plan, with the problem that it is saved with |
//! | `origin` | Whether a play came from files or from values, which messages must know |

mod actions;
mod builder;
pub(crate) mod chances;
mod clip;
mod ending;
mod geometry;
mod keepers;
mod moments;
mod origin;
mod params;
mod plan;
mod steps;

pub use ending::{Cause, Ending};
pub use params::Defenders;
pub use plan::{AttackPlan, Opening, Stability};
pub use steps::{Action, Route, Step};

pub(crate) use actions::{Actions, Party, Row};
pub(crate) use builder::{ActionsBuilder, BadAction, Measure};
pub(crate) use clip::{Attacker, Clip, Holding, RealPass, Track};
pub(crate) use geometry::{HALF_GOAL, Length, Pitch, Point};
pub(crate) use keepers::Keepers;
pub(crate) use moments::{Moment, Span, TICK};
pub(crate) use origin::Origin;
pub(crate) use params::{ParamChange, Params};
pub(crate) use plan::{Problem, Source};
pub(crate) use steps::{GOAL, START, Totals};
