//! The best routes to goal.
//!
//! | file | holds |
//! | --- | --- |
//! | `sweep` | The search, over any spots in order of time |
//! | `table` | A table of actions as such spots |
//! | `no_route` | Why a table has no route, as data |
//! | `positions/` | A clip as such spots |
//! | `decisions` | Choices in a clip, as the steps of a route |
//! | `played` | The route that was really taken |
//! | `stability` | Whether the best route survives noise |
//! | `options` | The passes and the shot at one moment |
//! | `reporter` | The words for no route, and for the warnings of a search |
//! | `solve` | All of these to a plan |

mod decisions;
mod no_route;
mod options;
mod played;
mod positions;
mod reporter;
mod solve;
mod stability;
pub(super) mod sweep;
mod table;

pub(super) use solve::{Wanted, plan_clip, plan_clip_once, plan_options, plan_table};
